// Each player's army and victory pile.

import { icon } from "../../art.js";
import { showDialog } from "../../dialog.js";
import { button, counted, h } from "../../dom.js";
import { playerPanel } from "../players.js";
import { warrior } from "./battle.js";
import { monsterPortrait } from "./monsters.js";

/** @import { Context } from "../game.js" */
/** @import { PocketView } from "../../messages.js" */

/** @param {number} seat @param {PocketView} view @param {Context} context */
export function armyPanel(seat, view, context) {
  const army = view.armies[seat] ?? [];
  const mine = seat === context.seat;
  const cards = [...army].sort().map((card) =>
    h(
      "button",
      {
        ...context.control(mine ? { card } : { target: card }, context.title(card), "card"),
        "data-key": card,
        "data-piece": card,
      },
      monsterPortrait(card),
      h("span", {}, context.title(card)),
    ),
  );
  const points = context.scores[seat] ?? 0;
  const score = button([icon("cup"), points], () => showRatings(view, context), {
    class: "score",
    "aria-label": `${context.name(seat)} has won ${counted(points, "card")}`,
  });
  const out = view.positions[seat] === null;
  const empty = h("p", {}, out ? "" : mine ? "No army. Land on a monster!" : "No army");
  return playerPanel(seat, view, context, {
    score,
    status: out ? !view.outcome && "out" : view.protected.includes(seat) && "protected",
    content: [
      h(
        "div",
        { class: "army", "data-together": true, tabindex: -1 },
        cards.length ? cards : empty,
      ),
    ],
  });
}

/**
 * The button for the ratings that battles have shown, once there are any.
 * @param {PocketView} view
 * @param {Context} context
 */
export function ratingsButton(view, context) {
  const count = Object.keys(view.revealed).length;
  const label = [icon("book"), `Ratings seen so far (${count})`];
  return (
    count > 0 &&
    button(label, () => showRatings(view, context), {
      class: "quiet ratings",
      "data-key": "ratings",
    })
  );
}

/**
 * Every card that has fought, with its ratings, under the player who won it.
 * @param {PocketView} view
 * @param {Context} context
 */
function showRatings({ victory_piles, revealed }, context) {
  const piles = victory_piles.flatMap((pile, seat) => {
    const cards = pile.map((name) => revealed[name] && warrior(name, revealed[name]));
    const heading = h("h3", {}, `${context.name(seat)} has won ${counted(pile.length, "card")}`);
    return pile.length ? [heading, h("div", { class: "won-cards" }, cards)] : [];
  });
  const none = h("p", {}, "No monster has fought yet. Its ratings are shown when it does.");
  showDialog("Ratings seen so far", piles.length ? piles : [none]);
}
