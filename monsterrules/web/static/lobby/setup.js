// The form for a game of one's own: the players, the rules and the components.

import { icon } from "../art.js";
import { buttonRow } from "../dialog.js";
import { button, h } from "../dom.js";
import { GAMES } from "../games/games.js";
import { problemOf, Refused } from "../host/host.js";
import { seatsField } from "./seats.js";

/** @import { Setting } from "../games/game.js" */
/** @import { App } from "../main.js" */
/** @import { GameName, NewGame, Offer, Option } from "../messages.js" */

const MAX_FILE = 1_000_000;

/** @param {App} app @param {GameName} name @param {Offer} offer */
export function showSetup(app, name, offer) {
  const [game, { players, options }] = [GAMES[name], offer.games[name]];
  const seats = seatsField(players, offer.max_name, app.host.transport.shared);
  const problem = h("p", { class: "problem", role: "alert" });
  const state = h("span", { class: "tag bright" }, "Recommended");
  const start = h("button", { class: "button primary big" }, icon("play"), "Start the game");

  function chosenOptions() {
    const data = new FormData(form);
    const reading = (/** @type {Option} */ { name, readings }) =>
      readings.find((r) => `${r.value}` === data.get(name));
    return Object.fromEntries(
      options.map((option) => [option.name, reading(option)?.value ?? option.recommended]),
    );
  }

  function onchange() {
    const chosen = chosenOptions();
    const changed = options.filter((option) => chosen[option.name] !== option.recommended).length;
    state.textContent = changed ? `${changed} changed` : "Recommended";
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (start.ariaBusy) return;
    [start.ariaBusy, problem.textContent] = ["true", ""];
    try {
      const settings = await readSettings(game.settings, new FormData(form));
      const request = { game: name, seats: seats.players(), options: chosenOptions(), settings };
      app.join(await app.host.ask("open", request), seats.here());
    } catch (error) {
      problem.textContent = problemOf(error).text;
      start.ariaBusy = null;
    }
  }

  const form = h(
    "form",
    { onsubmit, onchange },
    seats.element,
    h(
      "details",
      {},
      h("summary", {}, "Rules ", state),
      h("p", {}, "The rulebook leaves some things open. Keep our advice, or play them your way."),
      options.map((option) => optionField(option, game.options[option.name] ?? option.name)),
    ),
    h("fieldset", {}, h("legend", {}, "What is in the box?"), game.settings.map(settingField)),
    h(
      "footer",
      {},
      problem,
      buttonRow(
        start,
        button("Back", () => app.go(null, true)),
      ),
    ),
  );
  app.show(
    `New game · ${game.title}`,
    h("main", { class: "setup" }, h("h1", { tabindex: -1 }, game.title), form),
  );
}

/** @param {Option} option @param {string} heading */
function optionField({ name, recommended, readings }, heading) {
  const inOrder = [...readings].sort(
    (a, b) => +(b.value === recommended) - +(a.value === recommended),
  );
  const choices = inOrder.map(({ value, text }) =>
    h(
      "label",
      { class: "reading" },
      h("input", { type: "radio", name, value, checked: value === recommended }),
      h("span", {}, text, " ", value === recommended && h("span", { class: "tag" }, "Recommended")),
    ),
  );
  return h("fieldset", {}, h("legend", {}, heading), choices);
}

/** @param {Setting} setting */
function settingField({ name, label, help, kind }) {
  const field = Array.isArray(kind)
    ? h(
        "select",
        { name },
        kind.map(([value, text]) => h("option", { value }, text)),
      )
    : h("input", { name, type: kind });
  return h(
    "label",
    { class: "setting" },
    h("span", {}, h("strong", {}, label), h("small", {}, help)),
    field,
  );
}

/** @param {Setting[]} settings @param {FormData} data */
async function readSettings(settings, data) {
  /** @type {NewGame["settings"]} */
  const given = {};
  for (const { name, kind } of settings) {
    const value = data.get(name);
    if (value instanceof File) {
      if (value.name) given[name] = { name: value.name, base64: await readFile(value) };
    } else if (value?.trim()) given[name] = kind === "number" ? Number(value) : value;
  }
  return given;
}

/** @param {File} file */
async function readFile(file) {
  if (file.size > MAX_FILE) throw new Refused({ text: `${file.name} is over the limit of 1 MB.` });
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refused({ text: `${file.name} has changed or gone. Choose it again.` });
  });
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}
