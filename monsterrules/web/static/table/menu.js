// The table's other dialogs: how to play, the rules in force, the pace, and resigning.

import { icon } from "../art.js";
import { buttonRow, closeDialog, showDialog } from "../dialog.js";
import { button, counted, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { showInvitations } from "./invitations.js";
import { KEYS_HELP } from "./keys.js";

/** @import { TableScreen } from "./table.js" */

const PACES = { Slow: 1.7, Normal: 1, Quick: 0.45, Instant: 0 };

/** @param {TableScreen} table */
export function showLessons(table) {
  const { game, view } = table;
  /** @type {ReturnType<typeof game.lessons>} */
  const controls = [
    [
      h("span", { class: "prize" }, icon("keys")),
      "Look at anything",
      `Tap ${game.things}, or point at it, to see what it is. ${KEYS_HELP}`,
    ],
  ];
  const lessons = [...game.lessons(view), ...controls].map(([picture, heading, text]) =>
    h(
      "li",
      {},
      h("div", { class: "sample" }, picture),
      h("div", {}, h("h3", {}, heading), h("p", {}, text)),
    ),
  );
  return showDialog("How to play", [
    h("p", { class: "aim" }, icon("aim"), game.aim(view)),
    houseRules(table),
    h("ol", { class: "lessons" }, lessons),
    h(
      "footer",
      {},
      buttonRow(button("Let’s play!", closeDialog, { class: "primary big", autofocus: true })),
    ),
  ]);
}

/** The list of house rules, if there are any. @param {TableScreen} table */
export function houseRules({ about }) {
  const items = about.house_rules.map((text) => h("li", {}, h("strong", {}, "House rule: "), text));
  return items.length > 0 && h("ul", { class: "rules" }, items);
}

/** The house rules, which stay in sight until they are folded away. @param {TableScreen} table */
export function houseRulesBanner({ about: { house_rules: rules } }) {
  if (!rules.length) return null;
  const items = rules.map((text) => h("li", {}, text));
  const summary = h("summary", {}, counted(rules.length, "house rule"));
  return h("details", { class: "house-rules", open: true }, summary, h("ul", {}, items));
}

/** @param {TableScreen} table */
function showRules(table) {
  const rules = table.about.rules.map(({ title, text }) =>
    h("li", {}, h("strong", {}, `${title}. `), text),
  );
  const search = h("input", {
    type: "search",
    placeholder: "Find a word",
    "aria-label": "Find a word in the rules",
    oninput() {
      const word = search.value.trim().toLowerCase();
      for (const rule of rules) rule.hidden = !rule.textContent?.toLowerCase().includes(word);
    },
  });
  showDialog("The rules in force", [search, houseRules(table), h("ul", { class: "rules" }, rules)]);
}

/** @param {TableScreen} table */
function askToResign(table) {
  const resign = () => {
    closeDialog();
    table.attempt(() => table.app.host.ask("resign", {}));
  };
  showDialog(`Give up this game${table.shared ? `, ${table.name(table.seat ?? 0)}` : ""}?`, [
    h(
      "p",
      {},
      "You will leave the game, and cannot win it. To take a break, just close the page: the game is saved.",
    ),
    buttonRow(
      button("Keep playing", closeDialog, { autofocus: true }),
      button("Yes, resign", resign, { class: "danger guarded" }),
    ),
  ]);
}

/** @param {TableScreen} table */
export function showMenu(table) {
  const paces = Object.entries(PACES).map(([label, pace]) => {
    const onchange = () => remember("pace", pace);
    return h(
      "label",
      {},
      h("input", { type: "radio", name: "pace", checked: pace === recall("pace"), onchange }),
      label,
    );
  });
  const mayInvite = table.app.host.transport.hasLinks && table.remembered.spectator !== null;
  showDialog("Menu", [
    h(
      "div",
      { class: "menu" },
      button([icon("book"), "The rules in force"], () => showRules(table)),
      mayInvite && button([icon("people"), "Invite"], () => showInvitations(table)),
      h("fieldset", {}, h("legend", {}, "How fast moves are shown"), paces),
      table.seat !== null &&
        table.playback.page.may_resign &&
        button([icon("flag"), "Resign"], () => askToResign(table), { class: "danger" }),
    ),
  ]);
}
