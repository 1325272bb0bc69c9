// The transport with no server: the library runs in a worker, and the page stores its tables.

import { recall, rememberGame, tokensOf } from "../memory.js";
import { Refused } from "./host.js";

const KEY_PREFIX = "monsterrules.table.";
/** Characters of storage that must be free for a new game, so that it and the others can grow. */
const ROOM = 200_000;
const NO_ROOM =
  "This browser has no room for another game. To make room, delete one under “Your games” on the first page.";

/** @type {import("./host.js").Transport} */
export const browser = {
  hasLinks: false,
  waiting: "Waking the monsters… The first visit fetches Python, which takes a moment.",
  address: (token) => location.pathname + (token ? `#${token}` : ""),
  token: () => location.hash.slice(1) || null,

  checkRoom() {
    try {
      localStorage.setItem("monsterrules.room", " ".repeat(ROOM));
      localStorage.removeItem("monsterrules.room");
    } catch {
      // A browser that stores nothing at all can still play, and has no game to delete.
      if (Object.keys(stored()).length) throw new Refused({ text: NO_ROOM });
    }
  },

  connect(listener) {
    findLostGames();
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

/** List again each stored game whose links were forgotten, as releases up to 0.3.0 could do. */
function findLostGames() {
  const known = new Set(recall("games").flatMap(tokensOf));
  for (const [id, text] of Object.entries(stored())) {
    try {
      /** @type {{ tokens: string[], bots: (string | null)[] }} */
      const { tokens, bots } = JSON.parse(text);
      if (tokens.some((token) => known.has(token))) continue;
      const spectator = tokens.pop() ?? "";
      const here = [...bots.keys()].filter((seat) => !bots[seat]);
      const people = tokens.map((token, seat) => (here.includes(seat) ? token : null));
      rememberGame({
        id,
        tokens: people,
        spectator,
        here,
        token: people[here[0] ?? -1] ?? spectator,
      });
    } catch {
      // The host leaves a damaged table alone too.
    }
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
