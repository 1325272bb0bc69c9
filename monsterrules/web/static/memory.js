// What this browser remembers. Where storage is off or full, it lasts as long as the page.

/** @import { Links } from "./messages.js" */

/**
 * A game of this browser's. `token` is the link that it sat at last, and `here` has the seats of
 * the people who share the device.
 * @typedef {Links & { token: string, here: number[] }} Kept
 */
/** @typedef {{ name: string, pace: number, taught: string[], games: Kept[] }} Memory */

const MAX_GAMES = 50;

/** @type {Memory} */
const DEFAULTS = { name: "Hero", pace: 1, taught: [], games: [] };
/** @type {Partial<Memory>} */
const unstored = {};

/** @template {keyof Memory} K @param {K} key @returns {Memory[K]} */
export function recall(key) {
  try {
    const value = unstored[key] ?? JSON.parse(localStorage.getItem(`monsterrules.${key}`) ?? "");
    if (value.constructor === DEFAULTS[key].constructor) return value;
  } catch {
    // Nothing is stored, or nothing that can be read.
  }
  return DEFAULTS[key];
}

/** @template {keyof Memory} K @param {K} key @param {Memory[K]} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`monsterrules.${key}`, JSON.stringify(value));
    delete unstored[key];
  } catch {
    unstored[key] = value;
  }
}

/** @param {Kept} game */
export const tokensOf = (game) =>
  [game.token, game.spectator, ...game.tokens].filter((t) => t !== null);

/** @param {string} token @returns {Kept} */
export function keptGame(token) {
  const known = recall("games").find((game) => tokensOf(game).includes(token));
  return { tokens: [], spectator: null, here: [], ...known, token };
}

/** Put a game first in the list. @param {Kept} game */
export function keepGame(game) {
  forgetGame(game.token);
  remember("games", [game, ...recall("games")].slice(0, MAX_GAMES));
}

/** @param {string} token */
export function forgetGame(token) {
  const others = recall("games").filter((game) => !tokensOf(game).includes(token));
  remember("games", others);
}
