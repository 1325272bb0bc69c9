// What this browser remembers. Where storage is off or full, it lasts as long as the page.

/** @import { Links, Summary } from "./messages.js" */

/**
 * A game that this browser has links to. Release 0.2.0 stored no `opened`. It and 0.3.0 stored no
 * `id`, and kept each link that a guest opened as a game of its own.
 * @typedef {object} RememberedGame
 * @property {string} [id] The table's, once the host has told it.
 * @property {Links["tokens"]} tokens By seat, where this browser knows them.
 * @property {Links["spectator"]} spectator
 * @property {number[]} here The seats of the people who play on this device.
 * @property {string} token The link that was opened last.
 * @property {string[]} [opened] Every link that has been opened in this browser.
 */
/** @typedef {{ name: string, pace: number, taught: string[], games: RememberedGame[] }} Memory */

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

/** @param {RememberedGame} game */
const openedTokens = ({ opened = [], token }) => [...opened, token];

/** Every token of a game that this browser knows. @param {RememberedGame} game */
export const tokensOf = (game) =>
  [game.spectator, ...game.tokens, ...openedTokens(game)].filter((token) => token !== null);

/**
 * The link that is this device's own, whichever others it has opened. A seat comes before watching.
 * @param {RememberedGame} game
 */
export function ownToken(game) {
  const { tokens, here, spectator, token } = game;
  if (here.length > 1) return spectator ?? token;
  const seat = tokens[here[0] ?? -1] ?? openedTokens(game).find((each) => tokens.includes(each));
  return seat ?? spectator ?? token;
}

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
  const opened = openedTokens(game).filter((token) => !isSharedLink(game, token));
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
 * Remember something of a game. It becomes one with all else that is remembered of the same game.
 * @param {RememberedGame} news
 */
export function rememberGame(news) {
  const isSame = (/** @type {RememberedGame} */ game) =>
    (!!game.id && game.id === news.id) || tokensOf(game).some((t) => tokensOf(news).includes(t));
  const games = recall("games");
  const whole = [...games.filter(isSame), news].reduce(merged);
  remember("games", [whole, ...games.filter((game) => !isSame(game))]);
}

/**
 * Remember that a link was opened, and what the host says that it opens. A guest's first seat at a
 * game is their own.
 * @param {string} token
 * @param {Summary} summary
 */
export function rememberLink(token, { id, seat, seats }) {
  const isNewSeat = seat !== null && !rememberedGame(token).tokens.includes(token);
  rememberGame({
    id,
    tokens: seats.map((_, each) => (each === seat ? token : null)),
    spectator: seat === null ? token : null,
    here: isNewSeat ? [seat] : [],
    token,
  });
}

/** @param {RememberedGame} older @param {RememberedGame} newer @returns {RememberedGame} */
function merged(older, newer) {
  const length = Math.max(older.tokens.length, newer.tokens.length);
  return {
    id: older.id ?? newer.id,
    tokens: Array.from({ length }, (_, seat) => older.tokens[seat] ?? newer.tokens[seat] ?? null),
    spectator: older.spectator ?? newer.spectator,
    here: older.here.length ? older.here : newer.here,
    token: newer.token,
    opened: [...new Set([older, newer].flatMap(openedTokens))],
  };
}

/** Forget every link to the game that this one opens. @param {string} token */
export function forgetGame(token) {
  const others = recall("games").filter((game) => !tokensOf(game).includes(token));
  remember("games", others);
}
