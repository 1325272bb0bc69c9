// The form for a game of one's own: the players, the rules and the components.

import { icon } from "../art.js";
import { buttonRow } from "../dialog.js";
import { button, h } from "../dom.js";
import { GAMES } from "../games/games.js";
import { seatsField } from "./seats.js";
import { readSettings, settingField } from "./settings.js";
import { startGame } from "./start.js";

/** @import { App } from "../main.js" */
/** @import { GameName, Offer, Option, Problem, Upload } from "../messages.js" */
/** @import { SeatRow } from "./seats.js" */

/**
 * What has been filled in. It is the state of the form's entry in the browser's history, and so
 * outlasts a reload.
 * @typedef {object} Draft
 * @property {GameName} game
 * @property {SeatRow[]} [seats]
 * @property {[string, string][]} [fields]
 * @property {Record<string, Upload>} [uploads]
 */

/** @param {App} app @param {Offer} offer */
export function showSetup(app, offer) {
  /** @type {Draft} */
  const draft = history.state;
  const { game: name, uploads = {} } = draft;
  const { title, players, options, settings } = offer.games[name];
  const seats = seatsField(players, offer.max_name, app.host.transport.hasLinks, draft.seats);
  const problem = h("p", { class: "problem", role: "alert", id: "form-problem" });
  const start = h("button", { class: "button primary big" }, icon("play"), "Start the game");
  const topics = [...new Set(options.map(({ topic }) => topic))].map((topic) => ({
    topic,
    options: options.filter((option) => option.topic === topic),
    tag: h("span"),
  }));

  function chosenOptions() {
    const data = new FormData(form);
    const reading = (/** @type {Option} */ { name, readings }) =>
      readings.find((r) => `${r.value}` === data.get(name));
    return Object.fromEntries(
      options.map((option) => [option.name, reading(option)?.value ?? option.recommended]),
    );
  }

  function clearProblem() {
    problem.textContent = "";
    form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  }

  function oninput() {
    clearProblem();
    const chosen = chosenOptions();
    for (const { options, tag } of topics) {
      const changed = options.filter((option) => chosen[option.name] !== option.recommended).length;
      tag.textContent = changed ? `${changed} changed` : "Recommended";
      tag.className = changed ? "tag bright" : "tag";
    }
    const fields = [...new FormData(form)].filter(([, value]) => typeof value === "string");
    // A file is read in the background, and the form may have been left by then.
    if (history.state) history.replaceState({ game: name, seats: seats.all, fields, uploads }, "");
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    clearProblem();
    const request = async () => {
      const given = await readSettings(settings, new FormData(form));
      return { game: name, seats: seats.players(), options: chosenOptions(), settings: given };
    };
    const refused = await startGame(app, start, request, seats.here());
    if (refused) showProblem(refused);
  }

  /**
   * Say what is wrong under the name of its field, and go to that field.
   * @param {Problem} refused
   */
  function showProblem({ text, field }) {
    const setting = settings.find(({ name }) => field === `settings.${name}`);
    const input = form.querySelector(
      setting ? `[name=${setting.name}]` : `[data-field="${field}"]`,
    );
    // The library's message is for programmers too: it may begin with an argument's name, and end with a clause's id.
    const words = text.replace(/^[a-z]+_[a-z_]+ /, "It ").replace(/ \[[a-z.-]+\]$/, "");
    problem.textContent = setting ? `“${setting.label}”: ${words}` : words;
    if (!(input instanceof HTMLElement)) return;
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-errormessage", problem.id);
    input.focus({ preventScroll: true });
    input.scrollIntoView({ block: "center" });
  }

  const form = h(
    "form",
    { onsubmit, oninput },
    seats.element,
    h(
      "fieldset",
      { class: "topics" },
      h("legend", {}, "Rules"),
      h("p", {}, "The rulebook leaves some things open. Keep our advice, or play them your way."),
      h("p", {}, GAMES[name].terms),
      topics.map(({ topic, options, tag }) =>
        h("details", {}, h("summary", {}, topic, " ", tag), options.map(optionField)),
      ),
    ),
    h(
      "fieldset",
      {},
      h("legend", {}, "What is in the box?"),
      settings.map((setting) => settingField(setting, uploads, oninput)),
    ),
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
    `New game · ${title}`,
    h("main", { class: "setup" }, h("h1", { tabindex: -1 }, title), form),
  );
}

/** An option's question, and its readings with the recommended one first. @param {Option} option */
function optionField({ name, question, recommended, readings }) {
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
  return h("fieldset", {}, h("legend", {}, question), choices);
}
