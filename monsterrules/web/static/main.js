// Connects to the host, and shows the screen that the address names.

import { portrait } from "./art.js";
import { closeDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { guardInput } from "./guard.js";
import { browser } from "./host/browser.js";
import { Host, problemOf } from "./host/host.js";
import { server } from "./host/server.js";
import { watchInput } from "./input.js";
import { identifyLinks } from "./lobby/links.js";
import { showLobby } from "./lobby/lobby.js";
import { isSharedLink, ownToken, rememberedGame, rememberGame, rememberLink } from "./memory.js";
import { TableScreen } from "./table/table.js";

/** @import { Links } from "./messages.js" */

/**
 * What every screen is given.
 * @typedef {object} App
 * @property {Host} host
 * @property {(token: string | null, replace?: boolean) => Promise<void>} go
 *   Open a link's table, or with null the lobby.
 * @property {(links: Links, here: number[], seat?: number | null) => Promise<void>} join
 *   Remember a new table's links, and open it. `here` has the seats that play on this device.
 * @property {(seat: number) => Promise<void>} identify
 *   On a shared device, show the table to the player who says that this seat is theirs.
 * @property {(title: string, screen: HTMLElement) => void} show
 */

const transport = document.body.dataset.host === "browser" ? browser : server;
/** @type {TableScreen | null} */
let table = null;
/** How many screens have been asked for. A reply for any but the last is dropped. */
let navigations = 0;

/** @type {App} */
const app = {
  host: new Host(transport, onConnection),
  go(token, replace = false) {
    history[replace ? "replaceState" : "pushState"](null, "", transport.address(token));
    return showAddress();
  },
  join(links, here, seat) {
    const token = links.tokens[seat ?? here[0] ?? -1] ?? links.spectator ?? "";
    rememberGame({ ...links, here, token });
    return app.go(token, history.state !== null); // in place of a form that has been sent
  },
  identify: showAddress,
  show(title, screen) {
    document.title = title;
    document.getElementById("screen")?.replaceChildren(screen);
    scrollTo(0, 0);
    // The manual's own page keeps the focus until its frame is used.
    if (document.hasFocus()) screen.querySelector("h1")?.focus({ preventScroll: true });
  },
};

/** @param {string} trouble What is wrong with the connection, or "" once it is up. */
function onConnection(trouble) {
  const banner = document.getElementById("trouble");
  if (banner && banner.textContent !== trouble) banner.textContent = trouble;
  if (trouble) table?.hideSecrets();
  else if (table || !document.querySelector("form")) showAddress(); // a form keeps what was typed
}

/** @param {number} [identified] On a shared device, the seat whose player has the screen. */
async function showAddress(identified) {
  const [token, navigation] = [transport.token(), ++navigations];
  const isWanted = () => navigation === navigations;
  table?.leave();
  table = null;
  try {
    if (identified === undefined) await identifyLinks(app.host);
    if (!isWanted()) return;
    if (token === null) await showLobby(app, isWanted);
    else await showTable(token, identified, isWanted);
  } catch (error) {
    const { text, no_such_link } = problemOf(error);
    if (!isWanted()) return;
    closeDialog();
    const advice = no_such_link ? " Check that you have all of it, or ask for it again." : "";
    const home = button("Go to the games", () => app.go(null), { class: "primary" });
    notice(no_such_link ? "No game here" : "The game cannot be opened", text + advice, home);
  }
}

/** @param {string} token @param {number | undefined} identified @param {() => boolean} isWanted */
async function showTable(token, identified, isWanted) {
  const game = rememberedGame(token);
  const shared = isSharedLink(game, token);
  // A shared device's address is the spectator's, so that it shows no hand even with no memory.
  if (shared && token !== ownToken(game))
    history.replaceState(null, "", transport.address(ownToken(game)));
  const seatToken = shared ? game.tokens[identified ?? game.here[0] ?? -1] : null;
  const { about, page } = await app.host.ask("sit", { token: seatToken ?? token });
  if (!isWanted()) return;
  closeDialog();
  rememberLink(seatToken ?? token, about);
  const device = {
    remembered: rememberedGame(token),
    shared,
    identified: identified !== undefined,
  };
  table = new TableScreen(app, about, page, device);
}

/** @param {string} title @param {string} text @param {Node} [action] */
function notice(title, text, action) {
  const words = [h("h1", { tabindex: -1 }, title), h("p", {}, text)];
  app.show(title, h("main", { class: "notice" }, portrait(title), words, action));
}

watchInput();
guardInput();
addEventListener("popstate", () => showAddress());
// A phone that is locked may be picked up by somebody else.
document.addEventListener("visibilitychange", () => document.hidden && table?.hideSecrets());
notice("Monster games", transport.waiting);
