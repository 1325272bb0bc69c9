// Asks the host about the links that this browser remembers.

import { listedTokens, recall, rememberLink } from "../memory.js";

/** @import { Host } from "../host/host.js" */
/** @import { RememberedGame } from "../memory.js" */

const TOKENS_A_REQUEST = 50; // the most that the host looks up at once

/**
 * The form's offer, and a summary for each link that the lobby lists.
 * @param {Host} host
 * @param {RememberedGame[]} games
 */
export async function askLobby(host, games) {
  const tokens = games.flatMap(listedTokens);
  const lobby = await host.ask("lobby", { tokens: tokens.splice(0, TOKENS_A_REQUEST) });
  while (tokens.length) {
    const more = await host.ask("lobby", { tokens: tokens.splice(0, TOKENS_A_REQUEST) });
    Object.assign(lobby.games, more.games);
  }
  return lobby;
}

/**
 * Learn which game each link opens, where an earlier release did not store that.
 * @param {Host} host
 */
export async function identifyLinks(host) {
  const unknown = recall("games").filter((game) => !game.id);
  if (!unknown.length) return;
  const { games } = await askLobby(host, unknown.reverse()); // the oldest first
  for (const [token, summary] of Object.entries(games)) rememberLink(token, summary);
}
