// Each player's army and victory pile.

import { icon, portrait } from "../../art.js";
import { showDialog } from "../../dialog.js";
import { button, counted, h } from "../../dom.js";
import { playerPanel } from "../players.js";
import { warrior } from "./battle.js";

/** @import { Stage } from "../game.js" */
/** @import { PocketView } from "../../messages.js" */

/** @param {number} seat @param {PocketView} view @param {Stage} stage */
export function armyPanel(seat, view, stage) {
  const [army = [], pile = []] = [view.armies[seat], view.victory_piles[seat]];
  const mine = seat === stage.about.seat;
  const cards = [...army].sort().map((card) =>
    h(
      "button",
      {
        ...stage.control(mine ? { card } : { target: card }, stage.title(card), "card"),
        "data-key": card,
        "data-piece": card,
      },
      portrait(card),
      h("span", {}, stage.title(card)),
    ),
  );
  const label = `${stage.name(seat)} has won ${counted(pile.length, "card")}`;
  const showPile = () => {
    const shown = pile.map((name) => view.revealed[name] && warrior(name, view.revealed[name]));
    showDialog(label, [
      h("div", { class: "won-cards" }, shown),
      !pile.length && h("p", {}, "Cards are won in battles."),
    ]);
  };
  const score = button([icon("cup"), pile.length], showPile, {
    class: "score",
    "aria-label": label,
    title: label,
  });
  const out = view.positions[seat] === null;
  const empty = h("p", {}, out ? "" : mine ? "No army. Land on a monster!" : "No army");
  return playerPanel(seat, view, stage, {
    score,
    status: out ? !view.outcome && "out" : view.protected.includes(seat) && "protected",
    content: [h("div", { class: "army", "data-together": true }, cards.length ? cards : empty)],
  });
}
