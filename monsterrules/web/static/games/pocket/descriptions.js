// The words for a space, a monster or a choice that a person is looking at.

import { icon } from "../../art.js";
import { listed } from "../../dom.js";
import { avatar } from "../players.js";
import { sampleSpace, seatsOn } from "./board.js";
import { loreOf, monsterPortrait } from "./monsters.js";

/** @import { Context, Description } from "../game.js" */
/** @import { Choice, PocketSpace, PocketView, Selection } from "../../messages.js" */

/**
 * Each kind of space: its name, and what it is for.
 * @type {Record<PocketSpace["kind"], [string, string]>}
 */
const SPACES = {
  plain: ["An empty space", ""],
  start: ["The start", "Every leader begins here."],
  mouth: ["A tunnel", ""],
  field: ["A force field", "The winner of a battle shelters on one."],
  transporter: ["A transporter", "Land on one to fetch a rival."],
};

/**
 * @param {Selection} selection
 * @param {PocketView} view
 * @param {Context} context
 * @returns {Description}
 */
export function describe({ card, target, rival, space }, view, context) {
  const found = view.board.spaces[space ?? ""];
  if (found) return describeSpace(found, view, context);
  const name = target ?? card;
  if (!name) {
    const seat = rival ?? 0;
    const army = listed((view.armies[seat] ?? []).map(context.title));
    const text = army ? `Their army is ${army}.` : "They have no army.";
    return { picture: avatar(seat), title: context.name(seat), text };
  }
  const owner = view.armies.findIndex((army) => army.includes(name));
  const whose = owner < 0 || owner === context.seat ? "" : `${context.name(owner)}’s `;
  const title = whose + context.title(name);
  return { picture: monsterPortrait(name), title, text: clue(name, context) };
}

/** @param {PocketSpace} space @param {PocketView} view @param {Context} context */
function describeSpace({ name, kind, territory, far_mouth }, view, context) {
  const card = view.board_cards[name];
  const [what, purpose] = SPACES[kind];
  const seats = seatsOn(name, view);
  const leaders = seats.map(context.name);
  const occupied = kind === "plain" && !card && seats.length > 0;
  const text = [
    card ? clue(card, context) : purpose,
    far_mouth && `Its other end is ${far_mouth}.`,
    seats.length && !occupied && `${listed(leaders)} ${seats.length > 1 ? "are" : "is"} here.`,
  ];
  return {
    picture: occupied ? avatar(seats[0] ?? 0) : sampleSpace(territory, kind, card),
    title: `${card ? context.title(card) : occupied ? listed(leaders) : what} (${[name, territory].filter(Boolean).join(", ")})`,
    text: text.filter(Boolean).join(" "),
  };
}

/**
 * What a player has to go by in guessing a monster's ratings. Our lore is written for our ratings,
 * so it would mislead with an owner's deck, even where the names are the same.
 * @param {string} card
 * @param {Context} context
 */
function clue(card, { about }) {
  switch (about.faces[card]?.ratings) {
    case "bundled":
      return loreOf(card) ?? "";
    case "random":
      return "Its ratings are drawn at random when it fights, so its name is no clue.";
    case "partly random":
      return "Its ratings are a secret. Any that the deck lacks are drawn at random.";
    default:
      return "Its ratings are a secret until it fights. Where does it sound strong?";
  }
}

/** @param {Choice} choice @param {Context} context */
export const startsBattle = (choice, context) =>
  context.preview(choice).some(({ type }) => type === "Challenged");

/**
 * The face of a choice's button.
 * @param {Choice} choice
 * @param {PocketView} view
 * @param {Context} context
 */
export function label(choice, view, context) {
  const { verb, rival, space, territory, target } = choice;
  const name = context.name(rival ?? -1);
  switch (verb) {
    case "move": {
      const events = context.preview(choice);
      const jumps = events.some((e) => e.type === "Moved" && e.route.some((step) => step.jumped));
      return [
        listed(
          [
            `Go to ${space}${jumps ? " by tunnel" : ""}`,
            target ? `get ${context.title(target)}` : "",
            context.leadsToBattle(choice) ? "battle" : "",
            events.some(({ type }) => type === "SpinsAgain") ? "spin again" : "",
          ].filter(Boolean),
        ),
      ];
    }
    case "challenge": {
      const where = territory ? ` in the ${territory}` : "";
      const words = startsBattle(choice, context)
        ? `Battle ${name}${where}`
        : `Fetch ${name}, with no battle`;
      return [avatar(rival ?? 0), words];
    }
    case "give":
      return [avatar(rival ?? 0), `Give it to ${name}`];
    case "take":
      return [`Take it from ${name}`];
    case "pick":
      return [icon("sword"), `Send it into battle in the ${view.battle?.territory}`];
    case "field":
      return [`Shelter on ${space}`];
    default:
      return [choice.label];
  }
}
