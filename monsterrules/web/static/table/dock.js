// The dock: the panel that says what is happening and what to do, with the buttons for doing it.

import { icon } from "../art.js";
import { button, classes, h, listed } from "../dom.js";
import { avatar } from "../games/players.js";
import { isDiscard } from "./decision.js";
import { endButtons, verdict } from "./ending.js";
import { showInvitations } from "./invitations.js";
import { KEYS_HELP } from "./keys.js";
import { news, sentence } from "./log.js";

/** @import { Child } from "../dom.js" */
/** @import { Choice, Selection } from "../messages.js" */
/** @import { Decision } from "./decision.js" */
/** @import { TableScreen } from "./table.js" */
/**
 * @typedef {object} Content
 * @property {Node} [picture]
 * @property {string} title
 * @property {string} [text]
 * @property {Child[]} [buttons]
 * @property {Child[]} [aside] Harmless buttons, such as Skip. They have a column to themselves, so
 *   that a late tap on one lands on nothing that plays a move or shows a secret.
 */

/** Buttons for more choices than this, besides a discard, would push the game off a phone's screen. */
const MAX_BUTTONS = 4;

/** @param {TableScreen} table */
export function drawDock(table) {
  const { decision, playback } = table;
  const { buttons = [], aside, ...words } = content(table);
  const { selected, touched, choices } = decision;
  // What the person did not select in this decision must not hide the news, or what the decision is.
  const task =
    selected &&
    !touched &&
    choices.length > 0 &&
    table.game.prompt(table.view, choices, table.context)[0];
  const idle = !playback.busy && !playback.view.outcome && (!selected || task) && !decision.sent;
  const lines = idle && !decision.hint ? news(table).map((text) => h("p", {}, text)) : [];
  const hint = advice(table);
  return [
    lines.length > 0 && h("div", { class: "news", "data-key": "news" }, lines),
    task && h("h2", { class: "task", "data-key": "task" }, task),
    h(
      "div",
      { class: "prompt", "data-key": "prompt", tabindex: -1, "aria-live": "polite" },
      captioned(words),
    ),
    h(
      "div",
      { role: "alert", "data-key": "notes" },
      hint && h("p", { class: "advice" }, hint),
      explanation(decision),
    ),
    h("div", { class: "buttons", "data-key": "buttons" }, buttons, whyButton(decision)),
    aside && h("div", { class: "aside", "data-key": "aside" }, aside),
    h("p", { class: "keys", "data-key": "keys" }, KEYS_HELP),
  ].filter((part) => part instanceof Node);
}

/** A picture, with a heading and a sentence beside it. @param {Content} content */
export const captioned = ({ picture, title, text }) => [
  ...(picture ? [h("div", { class: "picture" }, picture)] : []),
  h("div", {}, h("h2", {}, title), text && h("p", {}, text)),
];

/** @param {TableScreen} table @returns {Content} */
function content(table) {
  const { decision, playback } = table;
  const { outcome } = playback.view;
  if (!table.app.host.isUp) return { title: "The game is on hold" };
  if (decision.confirming) return confirming(table, decision.confirming);
  if (decision.selected) return inspecting(table, decision.selected);
  if (playback.busy || decision.sent) return watching(table);
  if (outcome) {
    const { winner, title, text } = verdict(table, outcome);
    const picture = winner === undefined ? undefined : avatar(winner);
    return { picture, title, text, buttons: endButtons(table) };
  }
  if (decision.choices.length) return deciding(table);
  return table.nextHere.length ? passing(table) : waiting(table);
}

/** While events are being shown. @param {TableScreen} table @returns {Content} */
function watching(table) {
  const { playback } = table;
  const { view, showing, events, held } = playback;
  const onward = button([held ? "Carry on" : "Skip", icon("skip")], () => playback.skip(!held), {
    class: held ? "primary carry-on" : "quiet",
    "data-key": held ? "carry on" : "skip",
  });
  // A player can act in another's turn, as a defender does who wins a battle and takes shelter.
  const actor = showing && "seat" in showing ? showing.seat : view.turn;
  const [mine, name] = [actor === table.seat, table.name(actor)];
  let title = mine ? "You" : name;
  if (view.resigned.includes(actor)) title += " resigned";
  else if (actor === view.turn) title = mine ? "Your turn" : `${name}’s turn`;
  // The spinner shows its own result, when it stops.
  const told = showing ? sentence(table, events.length - 1) : "";
  return {
    picture: avatar(actor),
    title: showing?.type === "Fought" ? "The battle" : title,
    text: showing?.type === "Spun" ? "Round goes the spinner…" : told,
    aside: [showing && onward],
  };
}

/**
 * On a shared device, until the next player says who they are.
 * @param {TableScreen} table
 * @returns {Content}
 */
function passing(table) {
  const seats = table.nextHere;
  return {
    picture: avatar(seats[0] ?? 0),
    title: `Pass to ${seats.map(table.name).join(" or ")}`,
    text: "Nothing secret is on the screen.",
    buttons: seats.map((seat) =>
      button(`I am ${table.name(seat)}`, () => table.app.identify(seat), {
        class: "primary guarded identify",
        "data-key": `I am ${seat}`,
      }),
    ),
    aside: [],
  };
}

/**
 * While a bot, or a person on another device, decides.
 * @param {TableScreen} table
 * @returns {Content}
 */
function waiting(table) {
  const seats = table.playback.view.to_act.filter((actor) => actor !== "chance");
  const thinking = seats.every((seat) => table.about.seats[seat]?.bot);
  const names = listed(seats.map(table.name));
  const invite = button([icon("people"), "Invite"], () => showInvitations(table), {
    class: "quiet",
    "data-key": "invite",
  });
  return {
    picture: avatar(seats[0] ?? 0),
    title: thinking
      ? `${names} ${seats.length > 1 ? "are" : "is"} thinking…`
      : `Waiting for ${names}`,
    text: table.about.seat === null ? "You are watching." : "",
    aside: [!thinking && table.guests.length > 0 && invite],
  };
}

/** A decision, before anything is selected. @param {TableScreen} table @returns {Content} */
function deciding(table) {
  const { decision, game, context } = table;
  const [title, text] = game.prompt(table.view, decision.choices, context);
  const hint = button(
    [icon("hint"), decision.awaitsHint ? "Thinking…" : "Hint"],
    () => decision.askForHint(),
    { class: "quiet", "data-key": "hint" },
  );
  const hide = button([icon("hide"), "Hide"], () => table.hideSecrets(), {
    class: "quiet",
    "data-key": "hide",
  });
  return {
    picture: avatar(table.seat ?? 0),
    title,
    text,
    buttons: choiceButtons(table),
    aside: [table.shared && hide, decision.choices.length > 1 && !decision.hint && hint],
  };
}

/**
 * What the selection is, and whatever can be done with it.
 * @param {TableScreen} table
 * @param {Selection} selected
 * @returns {Content}
 */
function inspecting(table, selected) {
  const close = button(icon("close"), () => table.decision.select(null), {
    class: "round back",
    "aria-label": "Back",
    "data-key": "back",
  });
  const description = table.game.describe(selected, table.view, table.context);
  return { ...description, buttons: [...choiceButtons(table), close] };
}

/**
 * The question before a costly choice.
 * @param {TableScreen} table
 * @param {Choice} choice
 * @returns {Content}
 */
function confirming({ decision, seat }, choice) {
  const yes = button("Yes, do it", () => decision.choose(choice), {
    class: "danger guarded",
    "data-key": "yes",
  });
  const no = button("No, go back", () => decision.select(null), {
    class: "back",
    "data-key": "no",
  });
  return {
    picture: avatar(seat ?? 0),
    title: `${choice.label}?`,
    text: decision.cost(choice) ?? "",
    buttons: [yes, no], // the costly button was last, so one more tap there says no
  };
}

/**
 * A button for each choice on offer, the costly ones last. When there are too many, each rival gets
 * one button that leads to their choices.
 * @param {TableScreen} table
 */
function choiceButtons(table) {
  const { decision, game, context, view } = table;
  const { offered, selected } = decision;
  const tooMany =
    offered.filter((choice) => !isDiscard(choice)).length > MAX_BUTTONS && selected?.rival == null;
  const deferred = tooMany ? offered.filter((choice) => choice.rival !== null) : [];
  const rivals = new Set(deferred.flatMap(({ rival }) => rival ?? []));
  const rivalButtons = [...rivals].map((rival) =>
    button([avatar(rival), table.name(rival)], () => decision.select({ ...selected, rival }), {
      class: "choice primary whose",
      "data-key": `rival ${rival}`,
    }),
  );
  const buttons = offered
    .filter((choice) => !deferred.includes(choice))
    .map((choice) => ({
      choice,
      rank: isDiscard(choice) ? 2 : +(choice.verb === "pass" || !!decision.cost(choice)),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ choice, rank }) =>
      button(game.label(choice, view, context), () => decision.choose(choice), {
        class: classes(
          "choice guarded",
          ["primary", "", "danger"][rank],
          decision.isHinted(choice) && "hinted",
        ),
        "data-key": choice.action,
      }),
    );
  return [...rivalButtons, ...buttons];
}

/**
 * The hint and its reason, unless something else has been selected since.
 * @param {TableScreen} table
 */
function advice({ decision }) {
  const { hint, selected, offered, confirming, choices } = decision;
  if (!hint || confirming || !choices.length) return null;
  if (selected && !offered.some(decision.isHinted)) return null;
  const [first, ...others] = hint.choices;
  const named = first && !others.length ? `${first.label}. ` : "";
  const marked = others.length && hint.choices.length < choices.length;
  return `Hint: ${named}${hint.reason}${marked ? " They are marked in orange." : ""}`;
}

/**
 * Why a request failed. A refusal, and any rule, show only once the person has asked why.
 * @param {Decision} decision
 */
function explanation({ problem, refusal, explaining }) {
  const reason = problem ?? (explaining ? refusal : null);
  if (!reason) return null;
  const rule = explaining && reason.rule;
  return h(
    "div",
    { class: problem ? "problem" : "reason" },
    h("p", {}, h("strong", {}, reason.text)),
    rule && h("p", {}, `The rule, “${rule.title}”: ${rule.text}`),
  );
}

/** @param {Decision} decision */
function whyButton(decision) {
  const { problem, refusal, selected, confirming, explaining } = decision;
  if (!(problem ?? refusal)?.rule || confirming) return null;
  const verb = selected?.target ? "take" : selected?.card ? "play" : "choose";
  return button(problem ? "Why?" : `Why can’t I ${verb} it?`, () => decision.toggleExplanation(), {
    class: "quiet why",
    "aria-expanded": `${explaining}`,
    "data-key": "why",
  });
}
