// The end of a game: who won, the scores, a rematch and the record.

import { icon } from "../art.js";
import { buttonRow, showDialog } from "../dialog.js";
import { button, classes, counted, h, listed } from "../dom.js";
import { avatar } from "../games/players.js";
import { tokensOf } from "../memory.js";

/** @import { Outcome } from "../messages.js" */
/** @import { Table } from "./table.js" */

/** @type {Record<Outcome["reason"], string>} */
const REASONS = {
  armies_spent:
    "The board is empty, and at most one army is left. Only the cards won in battles count.",
  monster_built: "The monster is finished. It’s alive!",
  stalemate: "The cards have run out.",
  resignation: "The game ended with a resignation.",
  limit: "The game went on so long that the table stopped it.",
};

/** @param {Table} table @param {Outcome} outcome */
export function verdict(table, { winners, reason }) {
  const names = listed(winners.map((seat) => table.name(seat)));
  const alone =
    winners[0] === table.about.seat && table.kept.here.length < 2 ? "You win!" : `${names} wins!`;
  const title = ["Nobody wins", alone][winners.length] ?? `${names} share the win!`;
  return { seat: winners[0], title, text: REASONS[reason] };
}

/** @param {Table} table @param {Outcome} outcome */
export function showScores(table, outcome) {
  const { title, text } = verdict(table, outcome);
  const won = (/** @type {number} */ seat) => outcome.winners.includes(seat);
  const rows = [...outcome.scores.entries()]
    .sort(([a, ofA], [b, ofB]) => +won(b) - +won(a) || ofB - ofA)
    .map(([seat, score]) =>
      h(
        "li",
        { class: classes(won(seat) && "winner") },
        avatar(seat),
        h(
          "strong",
          {},
          table.name(seat),
          table.playback.view.resigned.includes(seat) && " (resigned)",
        ),
        won(seat) && icon("cup"),
        h("span", {}, counted(score, table.game.point)),
      ),
    );
  const home = button([icon("home"), "All games"], () => table.app.go(null));
  const buttons = buttonRow(rematchButton(table), recordButton(table), home);
  return showDialog(
    title,
    [h("p", {}, text), h("ol", { class: "scores" }, rows), buttons],
    "ending",
  );
}

/** @param {Table} table */
export function endButtons(table) {
  const { outcome } = table.playback.view;
  return [
    rematchButton(table),
    button([icon("cup"), "Scores"], () => outcome && showScores(table, outcome)),
  ];
}

/** @param {Table} table */
function rematchButton(table) {
  const { app, about, kept } = table;
  const offered = table.playback.page.rematch;
  if (about.seat === null && !offered && !about.seats.every((seat) => seat.bot)) return null;
  const rematch = () =>
    table.attempt(async () =>
      app.join(await app.host.ask("rematch", { tokens: tokensOf(kept) }), kept.here, about.seat),
    );
  const label = offered ? "Join the rematch" : "Play again";
  return button([icon("again"), label], rematch, { class: "primary", autofocus: true });
}

/** @param {Table} table */
function recordButton(table) {
  async function download() {
    const href = URL.createObjectURL(
      new Blob([await table.app.host.ask("record", {})], { type: "text/plain" }),
    );
    h("a", { href, download: `${table.about.game}-${table.about.id.slice(0, 6)}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return button([icon("save"), "Save the record"], () => table.attempt(download));
}
