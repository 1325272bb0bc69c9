import { created } from "./created/game.js";
import { pocket } from "./pocket/game.js";

/** @type {Record<import("../messages.js").GameName, import("./game.js").Game>} */
export const GAMES = { pocket, created };
