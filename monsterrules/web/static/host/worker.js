// Runs monsterrules/web/in_browser.py under Pyodide. The manual's build puts Pyodide and the library beside `static`.

/**
 * @typedef {{ text: string } | { id: string, stored: string } | { failure: string | null }} WorkerMessage
 */

/** @param {WorkerMessage} message */
const send = (message) => postMessage(message);

/** @param {string} tables */
async function start(tables) {
  const site = new URL("../../", import.meta.url);
  const [python, library] = await Promise.all([
    import(`${site}pyodide/pyodide.mjs`).then((pyodide) => pyodide.loadPyodide()),
    fetch(`${site}library.zip`).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(library, "zip");
  const session = python.pyimport("monsterrules.web.in_browser").start(
    tables,
    (/** @type {string} */ id, /** @type {string} */ stored) => send({ id, stored }),
    (/** @type {string} */ text) => send({ text }),
  );
  onmessage = async ({ data }) => await session.receive(data);
}

onmessage = ({ data }) =>
  start(data).then(
    () => send({ failure: null }),
    (error) => send({ failure: `${error}` }),
  );
