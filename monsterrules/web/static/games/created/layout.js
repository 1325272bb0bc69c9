// The players' monsters and hands, and the two piles.

import { icon, portrait } from "../../art.js";
import { showDialog } from "../../dialog.js";
import { classes, counted, h } from "../../dom.js";
import { playerPanel, seatsFromMine } from "../players.js";
import { cardFace, figure } from "./cards.js";
import { partPicture, SLOTS } from "./parts.js";

/** @import { Stage } from "../game.js" */
/** @import { CreatedView } from "../../messages.js" */

/** @param {CreatedView} view @param {Stage} stage */
export function laboratory(view, stage) {
  const panels = seatsFromMine(stage).map((seat) => bench(seat, view, stage));
  const playing = stage.about.seat !== null;
  return h(
    "div",
    { class: "layout" },
    h("div", { class: "benches", "data-scene": true }, panels),
    h("div", { class: "near" }, piles(view, stage), playing && hand(view, stage)),
  );
}

/** @param {number} seat @param {CreatedView} view @param {Stage} stage */
function bench(seat, view, stage) {
  const { box } = stage.about;
  const parts = view.tables[seat] ?? [];
  const mine = seat === stage.about.seat;

  /** @param {string[]} group @param {string} key */
  const build = (group, key) =>
    figure((slot, style) => {
      const part = group.find((card) => box[card]?.slot === slot);
      if (!part) return null;
      const control = stage.control(
        { target: part },
        `${stage.name(seat)}’s ${stage.title(part)}`,
        "part",
      );
      const piece = { style, "data-key": part, "data-piece": part, "data-from": `hand ${seat}` };
      return h("button", { ...control, ...piece }, partPicture(slot, box[part]?.monster));
    }, key);

  // Where a table may hold several monsters at once, each has a figure of its own.
  const apart =
    view.version === "B" && view.options.challenge_building === "several" && parts.length > 0;
  const groups = apart
    ? view.deck.monsters
        .map((monster) => ({
          monster,
          own: parts.filter((part) => box[part]?.monster === monster),
        }))
        .filter(({ own }) => own.length)
    : [{ monster: "all", own: parts }];
  const most = Math.max(...groups.map(({ own }) => own.length));
  const size = view.hand_sizes[seat] ?? 0;
  const backs = Array.from({ length: size }, () => h("i"));
  return playerPanel(seat, view, stage, {
    score: h("span", { class: "score", title: "Parts" }, `${most}/${Object.keys(SLOTS).length}`),
    content: [
      h(
        "div",
        {
          class: classes("figures", view.outcome?.winners.includes(seat) && "alive"),
          style: `--count: ${groups.length}`,
        },
        groups.map(({ monster, own }) => build(own, monster)),
      ),
      !mine &&
        h(
          "div",
          {
            class: "backs",
            role: "img",
            "aria-label": `${counted(size, "card")} in hand`,
            "data-piece": `hand ${seat}`,
          },
          backs,
        ),
    ],
  });
}

/** @param {CreatedView} view @param {Stage} stage */
function hand({ hand }, stage) {
  const cards = hand.map((card, index) => {
    const copy = hand.slice(0, index).filter((other) => other === card).length;
    const key = copy ? `${card} ${copy}` : card;
    const piece = { "data-key": key, "data-piece": key, "data-from": "draw pile" };
    return cardFace("button", card, stage.about.box[card], {
      ...stage.control({ card }, stage.title(card), "card"),
      ...piece,
    });
  });
  return h(
    "div",
    {
      class: "hand",
      role: "group",
      "aria-label": "Your hand",
      "data-piece": `hand ${stage.about.seat}`,
      "data-together": true,
    },
    cards,
  );
}

/** @param {CreatedView} view @param {Stage} stage */
function piles({ draw_pile_size, discards, top_discard }, { about: { box }, moment }) {
  const showDiscards = () =>
    showDialog("The discards", [
      h(
        "div",
        { class: "discards" },
        discards.map((card) => cardFace("span", card, box[card])),
      ),
    ]);
  const from = moment && "seat" in moment ? `hand ${moment.seat}` : null;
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
        ? cardFace("button", top_discard, box[top_discard], top)
        : h("span", { class: "card none" }, icon("bin")),
      h("small", {}, "Discards"),
    ),
  );
}
