// Runs monsterrules/web/in_browser.py under Pyodide. The manual's build puts both beside `static`.

/** @typedef {{ text: string } | { id: string, kept: string } | { failure: string | null }} News */

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @param {string} tables */
async function start(tables) {
  const site = new URL("../../", import.meta.url);
  const [python, library] = await Promise.all([
    import(`${site}pyodide/pyodide.mjs`).then((pyodide) => pyodide.loadPyodide()),
    fetch(`${site}library.zip`).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(library, "zip");
  const visit = python.pyimport("monsterrules.web.in_browser").start(
    tables,
    (/** @type {string} */ id, /** @type {string} */ kept) => tell({ id, kept }),
    (/** @type {string} */ text) => tell({ text }),
  );
  onmessage = async ({ data }) => await visit.receive(data);
}

onmessage = ({ data }) =>
  start(data).then(
    () => tell({ failure: null }),
    (error) => tell({ failure: `${error}` }),
  );
