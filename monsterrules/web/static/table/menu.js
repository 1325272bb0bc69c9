// The table's other dialogs: how to play, the rules in force, the pace, and resigning.

import { icon } from "../art.js";
import { buttonRow, closeDialog, showDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { showInvitations } from "./invitations.js";

/** @import { Table } from "./table.js" */

const PACES = { Slow: 1.7, Normal: 1, Quick: 0.45, Instant: 0 };

/** @param {Table} table */
export function showLessons(table) {
  const { game, playback } = table;
  const lessons = game
    .lessons(playback.view)
    .map(([picture, heading, text]) =>
      h(
        "li",
        {},
        h("div", { class: "sample" }, picture),
        h("div", {}, h("h3", {}, heading), h("p", {}, text)),
      ),
    );
  return showDialog("How to play", [
    h("p", { class: "aim" }, icon("aim"), game.aim(playback.view)),
    h("ol", { class: "lessons" }, lessons),
    h(
      "footer",
      {},
      buttonRow(button("Let’s play!", closeDialog, { class: "primary big", autofocus: true })),
    ),
  ]);
}

/** @param {Table} table */
export const houseRules = ({ about }) =>
  about.house_rules.map((text) =>
    h("li", { "data-key": text }, h("strong", {}, "House rule: "), text),
  );

/** @param {Table} table */
function showRules(table) {
  const rules = [
    ...houseRules(table),
    ...table.about.rules.map(({ id, text }) => h("li", {}, text, " ", h("code", {}, id))),
  ];
  const search = h("input", {
    type: "search",
    placeholder: "Find a word",
    "aria-label": "Find a word in the rules",
    oninput() {
      const word = search.value.trim().toLowerCase();
      for (const rule of rules) rule.hidden = !rule.textContent?.toLowerCase().includes(word);
    },
  });
  showDialog("The rules in force", [search, h("ul", { class: "rules" }, rules)]);
}

/** @param {Table} table */
function askToResign(table) {
  const resign = () => {
    closeDialog();
    table.attempt(() => table.app.host.ask("resign", {}));
  };
  showDialog("Give up this game?", [
    h(
      "p",
      {},
      "You will leave the game, and cannot win it. To take a break, just close the page: the game is saved.",
    ),
    buttonRow(
      button("Keep playing", closeDialog, { autofocus: true }),
      button("Yes, resign", resign, { class: "danger" }),
    ),
  ]);
}

/** @param {Table} table */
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
  const mayInvite = table.app.host.transport.shared && table.kept.spectator !== null;
  showDialog("Menu", [
    h(
      "div",
      { class: "menu" },
      button([icon("book"), "The rules in force"], () => showRules(table)),
      mayInvite && button([icon("people"), "Invite"], () => showInvitations(table)),
      h("fieldset", {}, h("legend", {}, "How fast moves are shown"), paces),
      table.playback.page.may_resign &&
        button([icon("flag"), "Resign"], () => askToResign(table), { class: "danger" }),
    ),
  ]);
}
