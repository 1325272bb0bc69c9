// Starting a game, from the lobby or from the form.

import { problemOf } from "../host/host.js";

/** @import { App } from "../main.js" */
/** @import { NewGame, Problem } from "../messages.js" */

let starting = false;

/**
 * Ask the host for a new game, and open it. However long that takes, no second one is started.
 * @param {App} app
 * @param {HTMLElement} button It looks busy meanwhile.
 * @param {() => Promise<NewGame>} request
 * @param {number[]} here The seats that play on this device.
 * @returns {Promise<Problem | undefined>} Why the game could not be started, if it was refused.
 */
export async function startGame(app, button, request, here) {
  if (starting) return;
  starting = true;
  button.setAttribute("aria-busy", "true");
  try {
    app.host.transport.checkRoom?.();
    await app.join(await app.host.ask("open", await request()), here);
  } catch (error) {
    return problemOf(error);
  } finally {
    starting = false;
    button.removeAttribute("aria-busy");
  }
}
