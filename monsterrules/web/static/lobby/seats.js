// The part of the set-up form that says who plays.

import { icon } from "../art.js";
import { button, h } from "../dom.js";
import { avatar } from "../games/players.js";
import { recall } from "../memory.js";

const BOT_NAMES = ["Grumble", "Snaggle", "Fizz", "Mungo", "Wobble", "Gloop", "Nibbles"];
const PEOPLE = { here: "A person, on this device", away: "A person, by a link" };
const BOTS = {
  random: "A silly bot",
  heuristic: "A fair bot",
  search: "A thoughtful bot",
  expert: "An expert bot",
};

/** @param {string[]} taken */
export function botName(taken) {
  const lower = taken.map((name) => name.trim().toLowerCase());
  return BOT_NAMES.find((name) => !lower.includes(name.toLowerCase())) ?? "Bot";
}

/**
 * @param {number[]} counts How many may play.
 * @param {number} maxName
 * @param {boolean} shared Whether people can come by a link.
 */
export function seatsField(counts, maxName, shared) {
  const seats = [{ name: recall("name"), kind: "here" }];
  const kinds = Object.entries({ ...PEOPLE, ...BOTS }).filter(
    ([kind]) => shared || kind !== "away",
  );
  const rows = h("ol", { class: "seats" });
  const add = button("Add a player", () => change(addBot), { "data-repeats": true });
  const addBot = () =>
    seats.push({ name: botName(seats.map((seat) => seat.name)), kind: "heuristic" });

  /** @param {{ name: string, kind: string }} seat @param {number} index */
  function row(seat, index) {
    const who = `Player ${index + 1}`;
    const name = h("input", {
      value: seat.name,
      maxlength: maxName,
      "aria-label": `${who}’s name`,
      oninput: ({ target }) => (seat.name = target.value),
    });
    const kind = h(
      "select",
      { "aria-label": `${who} is`, onchange: ({ target }) => (seat.kind = target.value) },
      kinds.map(([value, label]) => h("option", { value, selected: value === seat.kind }, label)),
    );
    const remove = button(icon("close"), () => change(() => seats.splice(index, 1)), {
      class: "round",
      "aria-label": `Remove ${who}`,
      disabled: !counts.includes(seats.length - 1),
    });
    return h("li", {}, avatar(index), name, kind, remove);
  }

  /** @param {() => unknown} edit */
  function change(edit) {
    edit();
    rows.replaceChildren(...seats.map(row));
    add.hidden = !counts.includes(seats.length + 1);
    rows.lastElementChild?.querySelector("input")?.focus();
  }

  change(addBot);
  return {
    element: h("fieldset", {}, h("legend", {}, "Who plays?"), rows, add),
    players: () => seats.map(({ name, kind }) => ({ name, bot: kind in BOTS ? kind : null })),
    here: () => seats.flatMap(({ kind }, seat) => (kind === "here" ? [seat] : [])),
  };
}
