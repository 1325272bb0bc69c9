// The faces of cards, and the figure that a table's parts make.

import { h } from "../../dom.js";
import {
  igorPicture,
  lookOf,
  partPicture,
  scientistPicture,
  slotPicture,
  SLOTS,
  wildPicture,
} from "./parts.js";

/** @import { Attributes, Child } from "../../dom.js" */
/** @import { About } from "../../messages.js" */

/** @param {string} monster @param {About["faces"]} faces */
function lookInDeck(monster, faces) {
  const deck = new Set(Object.values(faces).flatMap((face) => face.monster ?? []));
  return lookOf(monster, [...deck]);
}

/** @param {string} card @param {About["faces"]} faces */
export function cardPicture(card, faces) {
  const { monster, slot } = faces[card] ?? {};
  if (monster && slot) return partPicture(slot, lookInDeck(monster, faces));
  return slot ? igorPicture() : card === "wild" ? wildPicture() : scientistPicture();
}

/**
 * @param {"button" | "span"} tag
 * @param {string} card
 * @param {About["faces"]} faces
 * @param {Attributes} [attributes]
 */
export function cardFace(tag, card, faces, attributes = {}) {
  const face = faces[card] ?? { title: card };
  const paper = face.monster ? `hsl(${lookInDeck(face.monster, faces).hue} 100% 86%)` : "#fff8e7";
  const wanted =
    face.slot && !face.monster && h("span", { class: "wanted" }, slotPicture(face.slot));
  return h(
    tag,
    { class: "card", ...attributes, style: `--paper: ${paper}` },
    cardPicture(card, faces),
    wanted,
    h("span", {}, face.title),
  );
}

/**
 * @param {(slot: string, style: string) => Child} partAt What fills a slot, given its place.
 */
export function figure(partAt) {
  const parts = Object.entries(SLOTS).map(([slot, [, x, y, width, height]]) => {
    const style = `left: ${x / 2}%; top: ${y / 2.4}%; width: ${width / 2}%; height: ${height / 2.4}%`;
    return partAt(slot, style) || h("span", { class: "part", style }, partPicture(slot));
  });
  return h("div", { class: "figure" }, parts);
}

/** A figure to look at. @param {string[]} monsters Whose part is in each slot. */
export function sampleFigure(monsters) {
  const slots = Object.keys(SLOTS);
  return figure((slot, style) =>
    h(
      "span",
      { class: "part", style },
      partPicture(slot, lookOf(monsters[slots.indexOf(slot) % monsters.length] ?? "", monsters)),
    ),
  );
}
