// A battle, over the board: the two sides, their warriors, and who won.

import { icon, portrait } from "../../art.js";
import { classes, h } from "../../dom.js";
import { avatar } from "../players.js";

/** @import { Stage } from "../game.js" */
/** @import { PocketCard, PocketView } from "../../messages.js" */

const TERRITORIES = /** @type {const} */ (["volcano", "swamp", "ice", "city"]);
const PIPS = { weak: 1, normal: 2, strong: 3, superpower: 4 };

/** @param {PocketView} view @param {Stage} stage */
export function arena({ battle }, stage) {
  if (!battle) return null;
  const { challenger, defender, territory } = battle;
  const fought = stage.moment?.type === "Fought" ? stage.moment : null;
  const me = stage.about.seat;

  /** @param {number} seat @param {string} [name] @param {PocketCard} [card] */
  function side(seat, name, card) {
    const picked = battle?.picked.includes(seat);
    const own = seat === me && (picked ? battle?.pick : stage.selected?.card);
    const status = picked ? "Ready!" : seat === me ? "Pick a monster from your army" : "Choosing…";
    const waiting = h(
      "div",
      { class: classes("warrior", picked ? "sealed" : "empty") },
      own ? portrait(own) : h("strong", {}, "?"),
      h("span", {}, own ? stage.title(own) : status),
    );
    return h(
      "div",
      { class: classes("side", fought && (fought.winner === seat ? "won" : "lost")) },
      h("h3", {}, avatar(seat), h("bdi", {}, stage.name(seat))),
      name && card ? warrior(name, card, territory) : waiting,
    );
  }

  let heading = `A battle in the ${territory}!`;
  if (fought) {
    const mine = me === challenger || me === defender;
    heading = mine
      ? `You ${fought.winner === me ? "win" : "lose"} the battle!`
      : `${stage.name(fought.winner)} wins the battle!`;
  }
  const tied = fought && fought.attack[territory] === fought.defence[territory];
  return h(
    "div",
    { class: `arena ${territory}`, "data-key": "arena" },
    h("h2", {}, icon(territory), heading),
    side(challenger, fought?.attack_name, fought?.attack),
    h("span", { class: "versus" }, icon("swords")),
    side(defender, fought?.defence_name, fought?.defence),
    tied && h("p", {}, `A tie goes to ${stage.name(challenger)}, who started the battle.`),
  );
}

/** A card that has fought, with its ratings. @param {string} name @param {PocketCard} card @param {string} [where] */
export function warrior(name, card, where) {
  const ratings = TERRITORIES.map((territory) => {
    const rating = card[territory];
    const style = `--pips: ${rating ? PIPS[rating] : 0}`;
    return h(
      "li",
      { class: classes(territory, territory === where && "decides"), style, title: territory },
      icon(territory),
      h("span", { class: "unseen" }, territory),
      rating ?? "unknown",
    );
  });
  return h(
    "div",
    { class: "warrior shown", "data-key": name },
    portrait(name),
    h("strong", {}, card.title),
    h("ul", {}, ratings),
  );
}
