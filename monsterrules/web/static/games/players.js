// How a player looks, in every game.

import { portrait } from "../art.js";
import { classes, h } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @import { Context } from "./game.js" */
/** @import { View } from "../messages.js" */

const COLOURS = ["#4db8ff", "#ff6b81", "#ffd23f", "#b98cff", "#4fe0b0", "#ff9f45"];
const FACES = ["hydra", "great-beast", "ogre", "kraken", "goblin", "roc"];

/** @param {number} seat */
export const seatColour = (seat) => `--seat: ${COLOURS[seat]}`;

/** @param {number} seat */
export const face = (seat) => portrait(FACES[seat] ?? "", COLOURS[seat]);

/** @param {number} seat */
export const avatar = (seat) => h("span", { class: "avatar", style: seatColour(seat) }, face(seat));

/**
 * A player's panel: their name and score, above what they have.
 * @param {number} seat
 * @param {View} view
 * @param {Context} context
 * @param {{ score: Child, status?: string | false, content: Child[] }} parts
 */
export function playerPanel(seat, view, context, { score, status, content }) {
  const mine = seat === context.seat;
  const who = mine ? "you" : context.about.seats[seat]?.bot && "bot";
  const tags = [who, view.resigned.includes(seat) ? "resigned" : status].filter(Boolean);
  const acts = context.showing ? view.turn === seat : view.to_act.includes(seat);
  const className = classes("player", mine && "mine", acts && "turn");
  const name = h("h2", {}, h("bdi", {}, context.name(seat)), " ", h("small", {}, tags.join(" · ")));
  // While a rival can be chosen, a button covers their name.
  const choose =
    context.choicesAt({ rival: seat }).length > 0 &&
    h("button", context.control({ rival: seat }, context.name(seat), "rival"));
  return h(
    "section",
    { class: className, style: seatColour(seat), "data-key": `seat ${seat}` },
    h("header", {}, avatar(seat), name, score, choose),
    content,
  );
}

/** The seats in their order of play, beginning with the viewer's. @param {Context} context */
export function seatsFromMine({ about }) {
  return about.seats.map((_, index) => (index + (about.seat ?? 0)) % about.seats.length);
}

/** Take one card out of a pile. @param {string[] | undefined} pile @param {string} card */
export function takeOut(pile, card) {
  if (pile?.includes(card)) pile.splice(pile.indexOf(card), 1);
}
