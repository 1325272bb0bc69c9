// The players' monsters and hands, and the two piles.

import { icon, portrait } from "../../art.js";
import { showDialog } from "../../dialog.js";
import { classes, counted, h } from "../../dom.js";
import { playerPanel, seatsFromMine } from "../players.js";
import { cardFace, cardPicture, figure } from "./cards.js";
import { SLOTS } from "./parts.js";

/** @import { Context } from "../game.js" */
/** @import { CreatedView } from "../../messages.js" */

/** @param {CreatedView} view @param {Context} context */
export function layout(view, context) {
  const panels = seatsFromMine(context).map((seat) => tablePanel(seat, view, context));
  const ownHand = context.seat !== null && hand(view, context);
  return h(
    "div",
    { class: "layout" },
    h("div", { class: "tables", "data-scene": true }, panels),
    h("div", { class: "hand-and-piles" }, piles(view, context), ownHand),
  );
}

/**
 * Divide a table's parts into those that its figure wears, one for each slot, and the spare ones.
 * The monster with the most parts comes first.
 * @param {string[]} parts
 * @param {CreatedView} view
 * @param {Context} context
 */
function arrange(parts, { version, options }, { about: { faces } }) {
  const monsterOf = (/** @type {string | undefined} */ part) => faces[part ?? ""]?.monster;
  const count = (/** @type {string} */ part) =>
    parts.filter((other) => monsterOf(other) === monsterOf(part)).length;
  const sorted = [...parts].sort().sort((a, b) => count(b) - count(a));
  // Where matching monsters are built side by side, a mixed figure would look further on than it is.
  const apart = version === "B" && options.challenge_building === "several";
  const wearable = sorted.filter((part) => !apart || monsterOf(part) === monsterOf(sorted[0]));
  const worn = new Map(
    Object.keys(SLOTS).map((slot) => [slot, wearable.find((part) => faces[part]?.slot === slot)]),
  );
  return { worn, spare: sorted.filter((part) => worn.get(faces[part]?.slot ?? "") !== part) };
}

/** @param {number} seat @param {CreatedView} view @param {Context} context */
function tablePanel(seat, view, context) {
  const { worn, spare } = arrange(view.tables[seat] ?? [], view, context);
  const mine = seat === context.seat;

  /** @param {string | undefined} part @param {string} [style] */
  function partButton(part, style) {
    if (!part) return null;
    const label = `${context.name(seat)}’s ${context.title(part)}`;
    const piece = { style, "data-key": part, "data-piece": part, "data-from": `hand ${seat}` };
    const control = context.control({ target: part }, label, "part");
    return h("button", { ...control, ...piece }, cardPicture(part, context.about.faces));
  }

  const size = view.hand_sizes[seat] ?? 0;
  const backs = h(
    "div",
    {
      class: "backs",
      role: "img",
      "aria-label": `${counted(size, "card")} in hand`,
      "data-piece": `hand ${seat}`,
    },
    Array.from({ length: size }, () => h("i")),
  );
  const score = `${context.scores[seat]}/${Object.keys(SLOTS).length}`;
  return playerPanel(seat, view, context, {
    score: h("span", { class: "score", title: "The parts that count" }, score),
    content: [
      h(
        "div",
        { class: classes("figures", view.outcome?.winners.includes(seat) && "alive") },
        figure((slot, style) => partButton(worn.get(slot), style)),
        !mine && backs,
      ),
      spare.length > 0 &&
        h(
          "div",
          { class: "spare", "data-key": "spare" },
          spare.map((part) => partButton(part)),
        ),
    ],
  });
}

/** @param {CreatedView} view @param {Context} context */
function hand({ hand }, context) {
  const cards = hand.map((card, index) => {
    const copy = hand.slice(0, index).filter((other) => other === card).length;
    const key = copy ? `${card} ${copy}` : card;
    const piece = { "data-key": key, "data-piece": key, "data-from": "draw pile" };
    return cardFace("button", card, context.about.faces, {
      ...context.control({ card }, context.title(card), "card"),
      ...piece,
    });
  });
  return h(
    "div",
    {
      class: "hand",
      role: "group",
      "aria-label": "Your hand",
      "data-piece": `hand ${context.seat}`,
      "data-together": true,
      tabindex: -1,
    },
    cards,
  );
}

/** @param {CreatedView} view @param {Context} context */
function piles({ draw_pile_size, discards, top_discard }, { about: { faces }, showing }) {
  const showDiscards = () =>
    showDialog("The discards", [
      h(
        "div",
        { class: "discards" },
        discards.map((card) => cardFace("span", card, faces)),
      ),
    ]);
  const from = showing && "seat" in showing ? `hand ${showing.seat}` : null;
  const key = `discard ${discards.length}`;
  const top = {
    type: "button",
    onclick: showDiscards,
    "aria-label": "Look at the discards",
    "data-key": key,
    "data-piece": key,
    "data-from": from,
  };
  return h(
    "div",
    { class: "piles" },
    h(
      "div",
      {},
      h("span", { class: "card back", "data-piece": "draw pile" }, portrait("gremlin", "#a6e84a")),
      h("small", {}, `${draw_pile_size} to draw`),
    ),
    h(
      "div",
      {},
      top_discard
        ? cardFace("button", top_discard, faces, top)
        : h("span", { class: "card none" }, icon("bin")),
      h("small", {}, "Discards"),
    ),
  );
}
