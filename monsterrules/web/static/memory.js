// What this browser remembers. Where storage is off or full, it lasts as long as the page.

/** @import { Links } from "./messages.js" */

/**
 * A game that this browser has links to. Release 0.2.0 stored all of it but `opened`.
 * @typedef {object} RememberedGame
 * @property {Links["tokens"]} tokens By seat, if this browser began the game.
 * @property {Links["spectator"]} spectator
 * @property {number[]} here The seats of the people who play on this device.
 * @property {string} token The link that was opened last.
 * @property {string[]} [opened] Every link that has been opened in this browser.
 */
/** @typedef {{ name: string, pace: number, taught: string[], games: RememberedGame[] }} Memory */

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

/** Every token of a game that this browser knows. @param {RememberedGame} game */
export const tokensOf = (game) =>
  [game.token, game.spectator, ...game.tokens, ...(game.opened ?? [])].filter((t) => t !== null);

/**
 * The link that is this device's own, whichever others it has opened.
 * @param {RememberedGame} game
 */
export const ownToken = ({ tokens, here, spectator, token }) =>
  (here.length === 1 ? tokens[here[0] ?? -1] : spectator) ?? token;

/**
 * Whether a link opens the table for several people who take turns at this device.
 * @param {RememberedGame} game
 * @param {string} token
 */
export const isSharedLink = ({ tokens, here, spectator }, token) =>
  here.length > 1 && (token === spectator || here.includes(tokens.indexOf(token)));

/**
 * The links for the lobby to list: the device's own, and any other that it has opened.
 * @param {RememberedGame} game
 */
export function listedTokens(game) {
  const opened = [...(game.opened ?? []), game.token].filter((t) => !isSharedLink(game, t));
  return [...new Set([ownToken(game), ...opened])];
}

/**
 * What is remembered of a link's game, which may be only the link.
 * @param {string} token
 * @returns {RememberedGame}
 */
export function rememberedGame(token) {
  const known = recall("games").find((game) => tokensOf(game).includes(token));
  return known ?? { tokens: [], spectator: null, here: [], token };
}

/**
 * Remember that a link was opened, and put its game first in the list.
 * @param {string} token
 * @param {Partial<RememberedGame>} [news] What else has been learnt of the game.
 */
export function rememberLink(token, news) {
  const known = rememberedGame(token);
  const opened = [...new Set([...(known.opened ?? []), known.token, token])];
  forgetGame(token);
  remember("games", [{ ...known, ...news, token, opened }, ...recall("games")].slice(0, MAX_GAMES));
}

/** Forget every link to the game that this one opens. @param {string} token */
export function forgetGame(token) {
  const others = recall("games").filter((game) => !tokensOf(game).includes(token));
  remember("games", others);
}
