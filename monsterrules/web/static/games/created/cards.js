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
/** @import { Face } from "../../messages.js" */

/** @param {string} card @param {Face} [face] */
export function cardPicture(card, { monster, slot } = { title: card }) {
  if (monster && slot) return partPicture(slot, monster);
  return slot ? igorPicture() : card === "wild" ? wildPicture() : scientistPicture();
}

/**
 * @param {"button" | "span"} tag
 * @param {string} card
 * @param {Face} [face]
 * @param {Attributes} [attributes]
 */
export function cardFace(tag, card, face = { title: card }, attributes = {}) {
  const paper = face.monster ? lookOf(face.monster).paper : "#fff8e7";
  const wanted =
    face.slot && !face.monster && h("span", { class: "wanted" }, slotPicture(face.slot));
  return h(
    tag,
    { class: "card", ...attributes, style: `--paper: ${paper}` },
    cardPicture(card, face),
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
      partPicture(slot, monsters[slots.indexOf(slot) % monsters.length]),
    ),
  );
}
