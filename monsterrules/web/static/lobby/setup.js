// The form for a game of one's own: the players, the rules and the components.

import { icon } from "../art.js";
import { buttonRow } from "../dialog.js";
import { button, h } from "../dom.js";
import { GAMES } from "../games/games.js";
import { problemOf, Refused } from "../host/host.js";
import { seatsField } from "./seats.js";

/** @import { Setting } from "../games/game.js" */
/** @import { App } from "../main.js" */
/** @import { Seat } from "./seats.js" */
/** @import { GameName, NewGame, Offer, Option } from "../messages.js" */

const MAX_FILE = 1_000_000;

/**
 * What has been filled in. It is the state of the form's entry in the history, and so outlasts a
 * reload. A browser never lets a page choose a file again.
 * @typedef {{ game: GameName, seats?: Seat[], fields?: [string, string][] }} Draft
 */

/** @param {App} app @param {Offer} offer */
export function showSetup(app, offer) {
  /** @type {Draft} */
  const draft = history.state;
  const name = draft.game;
  const [game, { players, options }] = [GAMES[name], offer.games[name]];
  const seats = seatsField(players, offer.max_name, app.host.transport.shared, draft.seats);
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

  function oninput() {
    const chosen = chosenOptions();
    const changed = options.filter((option) => chosen[option.name] !== option.recommended).length;
    state.textContent = changed ? `${changed} changed` : "Recommended";
    const fields = [...new FormData(form)].filter(([, value]) => typeof value === "string");
    history.replaceState({ game: name, seats: seats.all, fields }, "");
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
      const { text } = problemOf(error);
      const field = game.settings.find(({ name }) => text.startsWith(`${name} `));
      problem.textContent = field ? text.replace(field.name, `“${field.label}”`) : text;
      start.ariaBusy = null;
    }
  }

  const form = h(
    "form",
    { onsubmit, oninput },
    seats.element,
    h(
      "details",
      {},
      h("summary", {}, "Rules ", state),
      h("p", {}, "The rulebook leaves some things open. Keep our advice, or play them your way."),
      h("p", {}, game.terms),
      options.map((option) => optionField(option, game.options[option.name] ?? option.name)),
    ),
    h("fieldset", {}, h("legend", {}, "What is in the box?"), game.settings.map(settingField)),
    h(
      "footer",
      {},
      problem,
      buttonRow(
        start,
        button("Back", () => history.back()),
      ),
    ),
  );
  for (const [field, value] of draft.fields ?? []) {
    const element = form.elements.namedItem(field);
    if (element && "value" in element) element.value = value;
  }
  oninput();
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
