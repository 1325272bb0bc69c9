// A battle: the two sides, their warriors, and who won.

import { icon } from "../../art.js";
import { classes, h } from "../../dom.js";
import { avatar } from "../players.js";
import { monsterPortrait } from "./monsters.js";

/** @import { Context } from "../game.js" */
/** @import { PocketCard, PocketView } from "../../messages.js" */

export const TERRITORIES = /** @type {const} */ (["volcano", "swamp", "ice", "city"]);
const PIPS = { weak: 1, normal: 2, strong: 3, superpower: 4 };

/**
 * Whether the battle is drawn over the board, as it is when it is announced and when it is fought.
 * While warriors are picked it stands beside the armies, so that the board can still be looked at.
 * @param {Context} context
 */
export const coversBoard = ({ showing }) =>
  showing?.type === "Challenged" || showing?.type === "Fought";

/** @param {PocketView} view @param {Context} context */
export function arena({ battle }, context) {
  if (!battle) return null;
  const { challenger, defender, territory } = battle;
  const fought = context.showing?.type === "Fought" ? context.showing : null;
  const me = context.seat;

  /** @param {number} seat @param {string} [name] @param {PocketCard} [card] */
  function side(seat, name, card) {
    const picked = battle?.picked.includes(seat);
    const own = seat === me && (picked ? battle?.pick : context.selected?.card);
    const status = picked ? "Ready!" : seat === me ? "Your pick" : "Choosing…";
    const waiting = h(
      "div",
      { class: classes("warrior", picked ? "sealed" : "empty") },
      own ? monsterPortrait(own) : h("strong", {}, "?"),
      h("span", {}, own ? context.title(own) : status),
    );
    return h(
      "div",
      { class: classes("side", fought && (fought.winner === seat ? "won" : "lost")) },
      h("h3", {}, avatar(seat), h("bdi", {}, context.name(seat))),
      name && card ? warrior(name, card, territory) : waiting,
    );
  }

  let heading = `A battle in the ${territory}!`;
  if (fought) {
    const mine = me === challenger || me === defender;
    heading = mine
      ? `You ${fought.winner === me ? "win" : "lose"} the battle!`
      : `${context.name(fought.winner)} wins the battle!`;
  }
  const tied = fought && fought.attack[territory] === fought.defence[territory];
  return h(
    "div",
    { class: classes("arena", territory, !coversBoard(context) && "small"), "data-key": "arena" },
    h("h2", {}, icon(territory), heading),
    side(challenger, fought?.attack_name, fought?.attack),
    h("span", { class: "versus" }, icon("sword")),
    side(defender, fought?.defence_name, fought?.defence),
    tied && h("p", {}, `A tie goes to ${context.name(challenger)}, who started the battle.`),
  );
}

/**
 * A card that has fought, with its ratings.
 * @param {string} name
 * @param {PocketCard} card
 * @param {string} [where]
 */
export function warrior(name, card, where) {
  const ratings = TERRITORIES.map((territory) => {
    const rating = card[territory];
    const style = `--pips: ${rating ? PIPS[rating] : 0}`;
    return h(
      "li",
      { class: classes(territory, territory === where && "decides"), style },
      h("span", {}, territory),
      h("strong", {}, rating ?? "unknown"),
    );
  });
  return h(
    "div",
    { class: "warrior shown", "data-key": name },
    monsterPortrait(name),
    h("strong", {}, card.title),
    h("ul", {}, ratings),
  );
}
