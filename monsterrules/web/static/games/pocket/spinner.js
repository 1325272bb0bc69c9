// The spinner, which comes up over the board while it turns.

import { INK, picture } from "../../art.js";
import { h } from "../../dom.js";
import { seatColour } from "../players.js";

/** @import { PocketView } from "../../messages.js" */
/** @typedef {PocketView["spinner"]} Sectors */

const COLOURS = ["#ffd23f", "#ff9f45", "#ff8fa3", "#c9a6ff", "#7fd0ff", "#a6e84a"];
const WORDS = { give: "Give", take: "Take" };
const MAX_LABELLED = 12;

/** @param {Sectors[number]} sector */
const word = (sector) => (typeof sector === "number" ? `${sector}` : WORDS[sector]);

/** @param {number} turns @param {number} radius */
const around = (turns, radius) => [
  Math.sin(turns * 2 * Math.PI) * radius,
  -Math.cos(turns * 2 * Math.PI) * radius,
];

/** @param {Sectors} sectors @param {boolean} [labelled] */
export function spinnerFace(sectors, labelled = false) {
  const count = sectors.length;
  const wedges = sectors.map((sector, index) => {
    const fill = typeof sector === "number" ? COLOURS[sector - 1] : "#fff8e7";
    const [x, y] = around((index + 0.5) / count, 35);
    const size = typeof sector === "number" ? 15 : 8.5;
    const text = `<text x="${x}" y="${y}" font-size="${size}">${word(sector)}</text>`;
    const wedge = `<path d="M0 0L${around(index / count, 48)}A48 48 0 0 1 ${around((index + 1) / count, 48)}Z" fill="${fill}" stroke-width="1.2"/>`;
    return wedge + (labelled && count <= MAX_LABELLED ? text : "");
  });
  return picture(
    "-51 -51 102 102",
    `<circle r="48" fill="#fff8e7"/>${wedges.join("")}<circle r="5" fill="${INK}"/>`,
  );
}

/** @param {PocketView} view @param {import("../game.js").Context} context */
export function spinner({ spinner }, { showing }) {
  if (showing?.type !== "Spun") return null;
  const turns = 2 + (spinner.indexOf(showing.result) + 0.5) / spinner.length;
  const needle = picture(
    "-51 -51 102 102",
    `<path d="M0-27 5 2 0 10-5 2Z" fill="${INK}" stroke="#fff" stroke-width="1.2"/>`,
  );
  return h(
    "div",
    {
      class: "spinner",
      "data-key": "spinner",
      style: `--turns: ${turns}turn; ${seatColour(showing.seat)}`,
    },
    spinnerFace(spinner, true),
    h("span", { class: "needle" }, needle),
    h("strong", {}, word(showing.result)),
  );
}
