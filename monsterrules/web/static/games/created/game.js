// I've Created a Monster: its words, and how its events are shown.

import { icon } from "../../art.js";
import { counted, h } from "../../dom.js";
import { takeOut } from "../players.js";
import { cardPicture, sampleFigure } from "./cards.js";
import { layout } from "./layout.js";
import { igorPicture, scientistPicture, wildPicture } from "./parts.js";

/** @import { CreatedView, Face } from "../../messages.js" */

const MIXED = ["mummy", "wolfman", "swamp-creature", "zombie", "vampire", "wolfman"];

/** What a card is for. @param {string} card @param {Face} [face] */
function purpose(card, face) {
  if (face?.monster) return "A part for a monster.";
  if (face?.slot) return `He steals a rival’s ${face.slot.replace("-", " ")}.`;
  if (card === "wild") return "It steals a part from a rival.";
  return "Draw two more cards, and play extra cards this turn.";
}

/** @type {import("../game.js").Game<CreatedView>} */
export const created = {
  tagline: "Race to build a monster from six parts, and steal the ones you lack.",
  things: "a card or a part",
  point: "part",
  cover: () =>
    h(
      "div",
      { class: "crowd" },
      sampleFigure(["mummy"]),
      sampleFigure(MIXED),
      sampleFigure(["swamp-creature"]),
    ),
  aim: ({ version }) =>
    version === "A"
      ? "Be the first to build a monster from any six parts."
      : "Be the first to build a monster from matching parts.",

  terms:
    "Your table is the parts in front of you. A slot is the place for a head, a body or a limb.",

  lessons: ({ version }) => [
    [
      sampleFigure(version === "A" ? MIXED : ["vampire"]),
      "Draw a card, play a card",
      "Your card is drawn for you. Pick one from your hand to see what it can do. A monster needs a head, a body, two arms and two legs.",
    ],
    [igorPicture(), "Igor steals", "Each Igor takes one kind of part from a rival’s monster."],
    [wildPicture(), "A Wild steals anything", "It takes whichever kind of part you choose."],
    [scientistPicture(), "The Mad Scientist hurries", purpose("mad-scientist")],
    [
      h("span", { class: "prize" }, icon("bin")),
      "Nothing to play?",
      "Then throw away the card that you need least.",
    ],
  ],

  draw: layout,

  prompt(view, choices) {
    if (view.phase === "trim")
      return ["Too many cards", `Pick a card to throw away. You may keep ${view.hand_size}.`];
    const title =
      view.plays_left > 1 ? `Your turn: ${counted(view.plays_left, "card")} to play` : "Your turn";
    const stuck = choices.every((choice) => choice.verb === "discard");
    return [
      title,
      stuck
        ? "None of your cards can be played now. Pick one to throw away."
        : "Pick a card from your hand.",
    ];
  },

  describe({ card, target }, view, context) {
    const name = target ?? card ?? "";
    const [face, title] = [context.about.faces[name], context.title(name)];
    const picture = cardPicture(name, context.about.faces);
    const owner = view.tables.findIndex((table) => table.includes(name));
    const uses = context
      .choicesAt(target ? { target } : { card })
      .filter((c) => c.verb !== "discard");
    if (owner >= 0) {
      const text = uses.length
        ? "You can steal this part."
        : `It is on ${owner === context.seat ? "your" : "their"} table.`;
      return { picture, title: `${context.name(owner)}’s ${title}`, text };
    }
    const pick = uses.some((choice) => choice.target) ? " Pick the part that you want." : "";
    return { picture, title, text: purpose(name, face) + pick };
  },

  cost(choice, preview, choices) {
    for (const event of preview) {
      if (event.type === "Stole" && event.to === "discards")
        return "You have no room for it. Your rival loses it, but it is thrown away.";
      if (event.type === "Discarded" && event.origin === "table")
        return "The part that you have there will be thrown away.";
    }
    const hasUse = choices.some(({ card, verb }) => card === choice.card && verb !== "discard");
    return choice.verb === "discard" && hasUse ? "You could play this card instead." : null;
  },

  withoutSecrets: (view) => ({ ...view, hand: [] }),
  secretEvents: ["Drew"],
  scoringEvents: ["Placed", "Stole"],

  label({ verb, card, target, rival, label }, _, context) {
    if (target) {
      const thief = context.selected?.card ? "" : ` with ${context.title(card ?? "")}`;
      const whose = `${context.name(rival ?? -1)}’s ${context.title(target)}`;
      return [cardPicture(target, context.about.faces), `Steal ${whose}${thief}`];
    }
    if (verb === "discard") return [icon("bin"), "Throw it away"];
    return verb === "place"
      ? [cardPicture(card ?? "", context.about.faces), "Add it to my monster"]
      : [label];
  },

  *animate(event, view, me) {
    /** @param {number} seat @param {string | null} card @param {1 | -1} change */
    function changeHand(seat, card, change) {
      view.hand_sizes[seat] = (view.hand_sizes[seat] ?? 0) + change;
      if (seat !== me || !card) return;
      if (change > 0) view.hand = [...view.hand, card].sort();
      else takeOut(view.hand, card);
    }
    /** @param {string} card */
    const discard = (card) => view.discards.push((view.top_discard = card));

    switch (event.type) {
      case "Drew":
        view.draw_pile_size--;
        changeHand(event.seat, event.card, 1);
        return yield 650;
      case "Placed":
        changeHand(event.seat, event.part, -1);
        view.tables[event.seat]?.push(event.part);
        return yield event.seat === me ? 800 : 1400;
      case "Discarded":
        if (event.origin === "hand") changeHand(event.seat, event.card, -1);
        else takeOut(view.tables[event.seat], event.card);
        discard(event.card);
        return yield event.seat === me ? 650 : 1200;
      case "Stole":
        takeOut(view.tables[event.victim], event.part);
        if (event.to === "table") view.tables[event.seat]?.push(event.part);
        else if (event.to === "hand") changeHand(event.seat, event.part, 1);
        else discard(event.part);
        return yield 2000;
      case "Reshuffled":
        for (const card of event.cards) takeOut(view.discards, card);
        view.draw_pile_size += event.cards.length;
        if (!view.discards.length) view.top_discard = null;
        return yield 1400;
      case "Experimented":
      case "Resigned":
        return yield 1400;
    }
  },
};
