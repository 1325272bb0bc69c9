// Connects to the host, and shows the screen that the address names.

import { portrait } from "./art.js";
import { ignoreEchoes } from "./input.js";
import { closeDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { browser } from "./host/browser.js";
import { Host, problemOf } from "./host/host.js";
import { server } from "./host/server.js";
import { showLobby } from "./lobby/lobby.js";
import { keepGame } from "./memory.js";
import { Table } from "./table/table.js";

/** @import { Links } from "./messages.js" */

/**
 * What every screen is given.
 * @typedef {object} App
 * @property {Host} host
 * @property {(token: string | null, replace?: boolean) => void} go To a seat, or to the lobby.
 * @property {(links: Links, here: number[], seat?: number | null) => void} join Sit at a new table.
 * @property {(title: string, screen: HTMLElement) => void} show
 */

const transport = document.body.dataset.host === "browser" ? browser : server;
/** @type {Table | null} */
let table = null;
let visit = 0;

/** @type {App} */
const app = {
  host: new Host(transport, onConnection),
  go(token, replace = false) {
    history[replace ? "replaceState" : "pushState"](null, "", transport.address(token));
    return arrive();
  },
  join(links, here, seat = here[0]) {
    const token = links.tokens[seat ?? -1] ?? links.spectator ?? "";
    keepGame({ ...links, token, here });
    app.go(token, history.state !== null); // in place of a form that has been sent
  },
  show(title, screen) {
    document.title = title;
    document.getElementById("screen")?.replaceChildren(screen);
    scrollTo(0, 0);
    // The manual's own page keeps the focus until its frame is used.
    if (document.hasFocus()) screen.querySelector("h1")?.focus({ preventScroll: true });
  },
};

/** @param {string} trouble */
function onConnection(trouble) {
  const banner = document.getElementById("trouble");
  if (banner && banner.textContent !== trouble) banner.textContent = trouble;
  if (trouble) table?.draw();
  else if (table || !document.querySelector("form")) arrive(); // a form keeps what was typed
}

async function arrive() {
  const [token, mine] = [transport.token(), ++visit];
  table?.leave();
  table = null;
  try {
    if (token === null) {
      await showLobby(app, () => mine === visit);
      return closeDialog();
    }
    const { about, page } = await app.host.ask("sit", { token });
    if (mine !== visit) return;
    closeDialog();
    table = new Table(app, token, about, page);
  } catch (error) {
    const { text, no_such_link } = problemOf(error);
    if (mine !== visit) return;
    closeDialog();
    const advice = no_such_link ? " Check that you have all of it, or ask for it again." : "";
    const home = button("Go to the games", () => app.go(null), { class: "primary" });
    notice(no_such_link ? "No game here" : "The game cannot be opened", text + advice, home);
  }
}

/** @param {string} title @param {string} text @param {Node} [action] */
function notice(title, text, action) {
  const words = [h("h1", { tabindex: -1 }, title), h("p", {}, text)];
  app.show(title, h("main", { class: "notice" }, portrait(title), words, action));
}

ignoreEchoes();
addEventListener("popstate", arrive);
notice("Monster games", transport.waiting);
