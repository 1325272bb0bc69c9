// The board: its spaces, the cards on them and the leaders.

import { battleBadge, icon, picture } from "../../art.js";
import { classes, h, listed } from "../../dom.js";
import { face, seatColour } from "../players.js";
import { monsterPortrait } from "./monsters.js";

/** @import { Context } from "../game.js" */
/** @import { PocketSpace, PocketView } from "../../messages.js" */

const KINDS = {
  plain: "",
  start: "the start",
  mouth: "a tunnel",
  field: "a force field",
  transporter: "a transporter",
};

/** @param {PocketView} view @param {Context} context */
export function board(view, context) {
  const spaces = Object.values(view.board.spaces);
  const [columns, rows] = [
    Math.max(...spaces.map((s) => s.column)) + 1,
    Math.max(...spaces.map((s) => s.row)) + 1,
  ];
  const letters = new Map(spaces.map(({ column, name }) => [column, name.replace(/\d+/, "")]));
  const numbers = new Map(spaces.map(({ row, name }) => [row, name.replace(/\D+/, "")]));
  return h(
    "div",
    { class: "board-window" },
    h(
      "div",
      {
        class: "board",
        role: "group",
        "aria-label": "The board",
        "data-together": true,
        tabindex: -1,
        style: `--columns: ${columns}; --rows: ${rows}`,
      },
      [...letters].map(([column, text]) =>
        h(
          "span",
          { class: "coordinate", "aria-hidden": "true", style: at({ column, row: -1 }) },
          text,
        ),
      ),
      [...numbers].map(([row, text]) =>
        h(
          "span",
          { class: "coordinate", "aria-hidden": "true", style: at({ column: -1, row }) },
          text,
        ),
      ),
      spaces.map((space) => spaceButton(space, view, context)),
      h("div", { class: "route" }, route(view, context, columns, rows)),
      view.positions.map((name, seat) =>
        leader(seat, view.board.spaces[name ?? ""], view, context),
      ),
    ),
  );
}

/** The seats whose leaders stand on a space. @param {string} space @param {PocketView} view */
export const seatsOn = (space, { positions }) =>
  positions.flatMap((position, seat) => (position === space ? [seat] : []));

/**
 * A space's place in the grid, whose first row and column hold the letters and numbers.
 * @param {{ column: number, row: number }} space
 */
const at = ({ column, row }) => `grid-area: ${row + 2} / ${column + 2}`;

/** @param {PocketSpace} space @param {PocketView} view @param {Context} context */
function spaceButton(space, view, context) {
  const { name, kind, territory, far_mouth } = space;
  const card = view.board_cards[name];
  const battle = context
    .choicesAt({ space: name })
    .some((choice) => choice.space === name && context.leadsToBattle(choice));
  const otherEnd = !!far_mouth && context.selected?.space === far_mouth;
  const what = [
    territory,
    KINDS[kind] + (far_mouth ? ` to ${far_mouth}` : ""),
    card && context.title(card),
    listed(seatsOn(name, view).map(context.name)),
    battle && "a battle",
  ];
  const firstMouth = Object.values(view.board.spaces).find((other) => other.far_mouth);
  const otherTunnel = far_mouth && space !== firstMouth && far_mouth !== firstMouth?.name;
  const className = classes(
    "space",
    territory,
    kind,
    otherTunnel && "other",
    otherEnd && "other-end",
  );
  return h(
    "button",
    {
      ...context.control({ space: name }, `${name}: ${what.filter(Boolean).join(", ")}`, className),
      style: at(space),
    },
    contents(territory, kind, card),
    battle && h("span", { class: "fight" }, battleBadge()),
  );
}

/**
 * @param {PocketSpace["territory"]} territory
 * @param {PocketSpace["kind"]} kind
 * @param {string} [card]
 */
function contents(territory, kind, card) {
  if (card) return h("span", { class: "token", "data-piece": card }, monsterPortrait(card));
  return kind === "plain" ? territory && icon(territory) : h("span", { class: "sign" }, icon(kind));
}

/**
 * A space to look at, away from the board.
 * @type {(...space: Parameters<typeof contents>) => Node}
 */
export const sampleSpace = (territory, kind, card) =>
  h("span", { class: `space ${territory} ${kind}` }, contents(territory, kind, card));

/**
 * @param {number} seat
 * @param {PocketSpace | undefined} space
 * @param {PocketView} view
 * @param {Context} context
 */
function leader(seat, space, view, context) {
  if (!space) return null;
  const together = seatsOn(space.name, view);
  const turn = (together.indexOf(seat) / together.length) * 2 * Math.PI - Math.PI * 0.75;
  const crowded = together.length > 1;
  const aside = crowded
    ? `--x: ${Math.cos(turn).toFixed(2)}; --y: ${Math.sin(turn).toFixed(2)}`
    : "";
  const { showing } = context;
  const walking =
    showing?.type === "Moved" &&
    !showing.route.some((step) => step.jumped && step.space === space.name);
  return h(
    "span",
    {
      class: classes("leader", crowded && "crowded", view.protected.includes(seat) && "protected"),
      style: `${at(space)}; ${seatColour(seat)}; ${aside}`,
      "data-key": `leader ${seat}`,
      "data-piece": `leader ${seat}`,
      "data-glide": walking && 220,
    },
    face(seat),
    seat === context.seat && h("small", {}, "you"),
  );
}

/**
 * The route of the move that is selected or pointed at.
 * @param {PocketView} view
 * @param {Context} context
 * @param {number} columns
 * @param {number} rows
 */
function route(view, context, columns, rows) {
  const move = context.previewed.find((event) => event.type === "Moved");
  if (!move) return null;
  const point = (/** @type {string} */ name) => {
    const { column = 0, row = 0 } = view.board.spaces[name] ?? {};
    return `${column + 0.5} ${row + 0.5}`;
  };
  const path =
    `M${point(move.origin)}` +
    move.route.map(({ space, jumped }) => (jumped ? "M" : "L") + point(space)).join("");
  return picture(`0 0 ${columns} ${rows}`, `<path d="${path}"/><path d="${path}"/>`, "way");
}
