// The transport with no server: the library runs in a worker, and the page stores its tables.

const KEY_PREFIX = "monsterrules.table.";

/** @type {import("./host.js").Transport} */
export const browser = {
  hasLinks: false,
  waiting: "Waking the monsters… The first visit fetches Python, which takes a moment.",
  address: (token) => location.pathname + (token ? `#${token}` : ""),
  token: () => location.hash.slice(1) || null,

  connect(listener) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @param {string} trouble */
    const stop = (trouble) => {
      worker.terminate();
      listener.down(trouble);
    };
    worker.onerror = () => stop("Python could not be started in this browser.");
    worker.onmessage = (
      /** @type {MessageEvent<import("./worker.js").WorkerMessage>} */ { data },
    ) => {
      if ("text" in data) listener.receive(data.text);
      else if ("stored" in data) store(data.id, data.stored);
      else if (data.failure) stop(`Python could not be started in this browser: ${data.failure}`);
      else listener.up();
    };
    worker.postMessage(JSON.stringify(stored()));

    // Two tabs would each write over the other's moves, so only the newest one may play.
    const tabs = new BroadcastChannel(KEY_PREFIX);
    tabs.onmessage = () => stop("The games are now open in another tab. Reload to play here.");
    tabs.postMessage("opened");
    return (text) => worker.postMessage(text);
  },
};

function stored() {
  try {
    const tables = Object.entries(localStorage).filter(([key]) => key.startsWith(KEY_PREFIX));
    return Object.fromEntries(tables.map(([key, text]) => [key.slice(KEY_PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** @param {string} id @param {string} text */
function store(id, text) {
  try {
    if (text) localStorage.setItem(KEY_PREFIX + id, text);
    else localStorage.removeItem(KEY_PREFIX + id);
  } catch {
    const trouble = document.getElementById("trouble");
    trouble?.replaceChildren(
      "This browser cannot save the game. It will last until you leave the page.",
    );
  }
}
