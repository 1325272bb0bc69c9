// The end of a game: who won, the scores, a rematch and the record.

import { icon } from "../art.js";
import { buttonRow, showDialog } from "../dialog.js";
import { button, classes, counted, h, listed } from "../dom.js";
import { avatar } from "../games/players.js";
import { tokensOf } from "../memory.js";
import { houseRules } from "./menu.js";

/** @import { Outcome } from "../messages.js" */
/** @import { TableScreen } from "./table.js" */

/** @type {Record<Outcome["reason"], string>} */
const REASONS = {
  armies_spent:
    "The board is empty, and at most one army is left. Only the cards won in battles count.",
  monster_built: "The monster is finished. It’s alive!",
  stalemate: "The cards have run out.",
  resignation: "The game ended with a resignation.",
  limit: "The game went on so long that the table stopped it.",
};

/**
 * Who won and why, and whether a rematch is waiting.
 * @param {TableScreen} table
 * @param {Outcome} outcome
 */
export function verdict(table, { winners, reason }) {
  const names = listed(winners.map(table.name));
  const alone = winners[0] === table.seat ? "You win!" : `${names} wins!`;
  const title = ["Nobody wins.", alone][winners.length] ?? `${names} share the win!`;
  const rematch = table.playback.page.rematch ? " A rematch has begun!" : "";
  return { winner: winners[0], title, text: REASONS[reason] + rematch };
}

/** Each seat with its score, the winners first. @param {Outcome} outcome */
const ranking = ({ scores, winners }) =>
  [...scores.entries()].sort(
    ([a, ofA], [b, ofB]) => +winners.includes(b) - +winners.includes(a) || ofB - ofA,
  );

/** @param {TableScreen} table @param {Outcome} outcome */
export function showScores(table, outcome) {
  const { title, text } = verdict(table, outcome);
  const won = (/** @type {number} */ seat) => outcome.winners.includes(seat);
  const rows = ranking(outcome).map(([seat, score]) =>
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
  // A house rule may explain why the highest score did not win.
  const best = Math.max(...outcome.scores);
  const surprising =
    outcome.winners.length > 0 && outcome.scores.some((s, seat) => s === best && !won(seat));
  const home = button([icon("home"), "All games"], () => table.app.go(null));
  const buttons = buttonRow(rematchButton(table), recordButton(table), home);
  return showDialog(
    title,
    [
      h("p", { tabindex: -1, autofocus: true }, text), // so that a late Enter presses nothing
      h("ol", { class: "scores" }, rows),
      surprising && houseRules(table),
      buttons,
    ],
    "ending",
  );
}

/** @param {TableScreen} table */
export function endButtons(table) {
  const { outcome } = table.playback.view;
  return [
    rematchButton(table),
    button([icon("cup"), "Scores"], () => outcome && showScores(table, outcome)),
  ];
}

/** @param {TableScreen} table */
function rematchButton(table) {
  const { app, about, remembered } = table;
  const offered = table.playback.page.rematch;
  if (about.seat === null && !offered && !about.seats.every((seat) => seat.bot)) return null;
  async function join() {
    if (!offered) app.host.transport.checkRoom?.();
    const links = await app.host.ask("rematch", { tokens: tokensOf(remembered) });
    await app.join(links, remembered.here, about.seat);
  }
  const label = offered ? "Join the rematch" : "Play again";
  return button([icon("again"), label], () => table.attempt(join), {
    class: "primary guarded",
  });
}

/** @param {TableScreen} table */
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
