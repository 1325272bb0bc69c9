// The part of the set-up form that says who plays.

import { icon } from "../art.js";
import { button, h } from "../dom.js";
import { avatar } from "../games/players.js";
import { recall } from "../memory.js";

const BOT_NAMES = ["Grumble", "Snaggle", "Fizz", "Mungo", "Wobble", "Gloop", "Nibbles"];
const GUEST_NAMES = ["Buddy", "Chum", "Pal", "Mate", "Sidekick", "Champ", "Ace"];
const PEOPLE = { here: "A person, on this device", away: "A person, by a link" };
const BOTS = {
  random: "A silly bot",
  heuristic: "A fair bot",
  search: "A thoughtful bot",
  expert: "An expert bot",
};

/**
 * @typedef {{ name: string, kind: string }} SeatRow A player in the form. `kind` is a key of PEOPLE or BOTS.
 */

/** The first of the names that nobody has taken. @param {string[]} taken @param {string[]} names */
export function freeName(taken, names = BOT_NAMES) {
  const lower = taken.map((name) => name.trim().toLowerCase());
  return names.find((name) => !lower.includes(name.toLowerCase())) ?? "";
}

/**
 * @param {number[]} counts How many may play.
 * @param {number} maxName
 * @param {boolean} hasLinks Whether people can come by a link.
 * @param {SeatRow[]} seats Who is there at first.
 */
export function seatsField(counts, maxName, hasLinks, seats = []) {
  const names = () => seats.map((seat) => seat.name);
  const kinds = Object.entries({ ...PEOPLE, ...BOTS }).filter(
    ([kind]) => hasLinks || kind !== "away",
  );
  const rows = h("ol", { class: "seats" });
  const add = button("Add a player", () => change(addBot), { "data-repeats": true });
  const addBot = () => seats.push({ name: freeName(names()), kind: "heuristic" });

  /** @param {SeatRow} seat @param {number} index */
  function row(seat, index) {
    const who = `Player ${index + 1}`;
    const name = h("input", {
      value: seat.name,
      maxlength: maxName,
      "data-field": `seats[${index}].name`,
      "aria-label": `${who}’s name`,
      oninput: ({ target }) => (seat.name = target.value),
    });
    const kind = h(
      "select",
      {
        "aria-label": `${who} is`,
        oninput({ target }) {
          seat.kind = target.value;
          const [fitting, unfit] =
            seat.kind in BOTS ? [BOT_NAMES, GUEST_NAMES] : [GUEST_NAMES, BOT_NAMES];
          if (unfit.includes(seat.name)) name.value = seat.name = freeName(names(), fitting);
        },
      },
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
    draw();
    rows.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function draw() {
    rows.replaceChildren(...seats.map(row));
    add.hidden = !counts.includes(seats.length + 1);
    rows.lastElementChild?.querySelector("input")?.focus();
  }

  if (!seats.length) {
    seats.push({ name: recall("name"), kind: "here" });
    addBot();
  }
  draw();
  return {
    all: seats,
    element: h("fieldset", {}, h("legend", {}, "Who plays?"), rows, add),
    players: () => seats.map(({ name, kind }) => ({ name, bot: kind in BOTS ? kind : null })),
    here: () => seats.flatMap(({ kind }, seat) => (kind === "here" ? [seat] : [])),
  };
}
