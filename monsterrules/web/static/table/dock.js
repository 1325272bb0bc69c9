// The panel that says what is happening and what to do, with the buttons for doing it.

import { icon } from "../art.js";
import { buttonRow } from "../dialog.js";
import { button, classes, h, listed } from "../dom.js";
import { avatar } from "../games/players.js";
import { isDiscard } from "./decision.js";
import { endButtons, verdict } from "./ending.js";
import { showInvitations } from "./invitations.js";

/** @import { Child } from "../dom.js" */
/** @import { Problem } from "../messages.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{ seat?: number, title: string, text?: string, buttons: Child[] }} Words */

/** The events that are still news when it is one's turn again. */
const NEWS = ["Fought", "Gave", "Took", "Stole", "Stuck", "WentOut", "Resigned"];

/** @param {Table} table */
export function drawDock(table) {
  const { seat, title, text, buttons } = words(table);
  const { problem, selected } = table.decision;
  const { busy, story, view } = table.playback;
  const news = story.slice(table.newsFrom).findLast(({ event }) => NEWS.includes(event.type));
  return [
    !busy &&
      !selected &&
      !problem &&
      !view.outcome &&
      news &&
      h("p", { class: "news", "data-key": "news" }, news.text),
    h(
      "div",
      { class: "prompt", "data-key": "prompt", tabindex: -1, "aria-live": "polite" },
      seat !== undefined && avatar(seat),
      h("div", {}, h("h2", {}, title), text && h("p", {}, text)),
    ),
    h("div", { role: "alert", "data-key": "problem" }, problem && drawProblem(problem)),
    h("div", { "data-key": "buttons" }, buttonRow(...buttons)),
  ].filter((part) => part instanceof Node);
}

/** @param {Problem} problem */
function drawProblem({ text, rule }) {
  const cited =
    rule && h("p", {}, h("strong", {}, "The rule: "), rule.text, " ", h("code", {}, rule.id));
  return h("div", { class: "problem" }, h("p", {}, h("strong", {}, text)), cited);
}

/** @param {Table} table @returns {Words} */
function words(table) {
  const { busy, view, moment, story } = table.playback;
  if (!table.app.host.isUp) return { title: "The game is on hold", buttons: [] };
  if (busy || table.decision.sent) {
    const battle = moment?.type === "Fought";
    const skip = button(
      [battle ? "Carry on" : "Skip", icon("skip")],
      () => table.playback.skip(!battle),
      {
        class: "quiet",
        "data-key": "skip",
      },
    );
    // The spinner tells its own result, when it stops.
    const text =
      moment?.type === "Spun" ? "Round goes the spinner…" : moment ? story.at(-1)?.text : "";
    return {
      seat: view.turn,
      title: battle ? "The battle" : whoseTurn(table),
      text,
      buttons: [moment && skip],
    };
  }
  if (view.outcome) return { ...verdict(table, view.outcome), buttons: endButtons(table) };
  return table.decision.choices.length ? deciding(table) : waiting(table);
}

/** @param {Table} table */
function whoseTurn({ about, name, playback: { view } }) {
  const mine = view.turn === about.seat;
  if (view.resigned.includes(view.turn)) return `${mine ? "You" : name(view.turn)} resigned`;
  return mine ? "Your turn" : `${name(view.turn)}’s turn`;
}

/** @param {Table} table @returns {Words} */
function waiting(table) {
  const { view } = table.playback;
  const seats = view.to_act.filter((actor) => actor !== "chance");
  const thinking = seats.every((seat) => table.about.seats[seat]?.bot);
  const names = listed(seats.map((seat) => table.name(seat)));
  const invite = !thinking && table.guests.length > 0;
  return {
    seat: seats[0],
    title: thinking
      ? `${names} ${seats.length > 1 ? "are" : "is"} thinking…`
      : `Waiting for ${names}`,
    text: table.about.seat === null ? "You are watching." : "",
    buttons: [
      table.nextHere !== undefined &&
        button(`Pass to ${table.name(table.nextHere)}`, () => table.handOver(), {
          class: "primary",
        }),
      invite &&
        button([icon("people"), "Invite"], () => showInvitations(table), { class: "quiet" }),
    ],
  };
}

/** @param {Table} table @returns {Words} */
function deciding(table) {
  const { decision, game, stage } = table;
  const { selected, doubted, hinted, choices } = decision;
  const { view } = table.playback;
  const seat = table.about.seat ?? undefined;
  const back = () => decision.select(null);

  if (doubted) {
    const no = button("No, go back", back, { class: "back", "data-key": "no" });
    const yes = button("Yes, do it", () => decision.choose(doubted), {
      class: "danger",
      "data-key": "yes",
    });
    return {
      seat,
      title: `${doubted.label}?`,
      text: decision.cost(doubted) ?? "",
      buttons: [yes, no], // the costly button was last, so one more tap there says no
    };
  }
  const buttons = decision.offered
    .map((choice) => ({
      choice,
      rank: isDiscard(choice) ? 2 : +(choice.verb === "pass" || !!decision.cost(choice)),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ choice, rank }) =>
      button(game.label(choice, stage), () => decision.choose(choice), {
        class: classes(
          "choice",
          ["primary", "", "danger"][rank],
          choice.action === hinted?.action && "hinted",
        ),
        "data-key": choice.action,
      }),
    );
  const [title, text] = game.prompt(view, choices, stage);
  const advice =
    hinted &&
    decision.offered.some(({ action }) => action === hinted.action) &&
    `Hint: ${game
      .label(hinted, stage)
      .filter((part) => typeof part === "string")
      .join("")}.`;
  if (selected) {
    const card = selected.card ?? selected.target;
    const close = button(icon("close"), back, {
      class: "round back",
      "aria-label": "Back",
      "data-key": "back",
    });
    return {
      seat,
      title: card ? stage.title(card) : title,
      text: advice || (card ? game.explain(card, view, stage) : text),
      buttons: [...buttons, close],
    };
  }
  const hint = button(
    [icon("hint"), decision.hinting ? "Thinking…" : "Hint"],
    () => decision.hint(),
    {
      class: "quiet",
      "data-key": "hint",
    },
  );
  return { seat, title, text: advice || text, buttons: [...buttons, choices.length > 1 && hint] };
}
