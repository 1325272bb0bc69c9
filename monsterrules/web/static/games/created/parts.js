// The pictures of the monsters' parts, which fit together in a figure 200 wide and 240 high.

import { both, seededRandom, eye, INK, mirrored, picture } from "../../art.js";

/** @typedef {"head" | "body" | "arm" | "leg"} Limb */
/**
 * @typedef {object} Look
 * @property {string} skin
 * @property {string} top
 * @property {string} trousers
 * @property {number} hue Of its cards.
 * @property {string} [behind] What is behind the head.
 * @property {Partial<Record<Limb, string>>} marks
 */

/**
 * Each slot's limb, and its place in the figure: x, y, width and height.
 * @type {Record<string, [Limb, number, number, number, number]>}
 */
export const SLOTS = {
  "left-leg": ["leg", 36, 160, 64, 80],
  "right-leg": ["leg", 100, 160, 64, 80],
  "left-arm": ["arm", 0, 80, 64, 86],
  "right-arm": ["arm", 136, 80, 64, 86],
  body: ["body", 60, 80, 80, 86],
  head: ["head", 52, 0, 96, 86],
};

const HEAD = "M66 46q0-32 34-32t34 32q2 38-34 38T66 46Z";
const BODY = "M64 86q36-12 72 0 8 40-2 78H66q-10-38-2-78Z";
const SLEEVE = "M65 86Q40 84 28 110l-9 19 23 10 7-15q5-11 14-11Z";
const HAND = "M20 127Q6 136 7 151l8-5 1 14 8-8 5 11 5-12 8 3q5-9 0-17Z";
const LEG = "M67 161h32l-5 51H68Z";
const FOOT = "M68 208h26q4 26-4 26H50q-10-4-2-14 8-8 20-12Z";

/** @param {string} d @param {string} fill */
const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
/** @param {string} d */
const line = (d) => `<path d="${d}" stroke-width="2"/>`;
const FANGS = both(100, `<path d="M89 68l3 9 4-8Z" fill="#fff" stroke-width="2"/>`);

/** @type {Record<string, Look>} */
const LOOKS = {
  wolfman: {
    skin: "#b5793f",
    top: "#e0524a",
    trousers: "#4a6fc4",
    hue: 25,
    behind: both(
      100,
      shape("M70 34 64 3l28 14Z", "#b5793f") +
        shape("M70 40 55 50l9 4-8 11 12 1-2 10 16 2Z", "#b5793f"),
    ),
    marks: {
      head:
        both(100, eye(86, 42, 7, "#ffe867") + `<path d="M77 31l17 6"/>`) +
        shape("M82 64q0-14 18-14t18 14-18 15-18-15Z", "#f0cf9f") +
        shape("M94 54h12l-6 7Z", INK) +
        line("M87 66q13 6 26 0") +
        FANGS,
      body:
        shape("M84 82l16 38 16-38q-16-3-32 0Z", "#b5793f") +
        line("M94 92l6 8 6-8M100 120v43M63 126h74M64 146h72M80 104v59M120 104v59"),
      arm: line("M40 94l14 22M29 110l19 12M18 140l4 3M29 142l3 4"),
      leg: shape("M68 198l7 7 6-8 7 8 7-7-1 14H68Z", "#b5793f") + line("M54 233v-7M63 233v-8"),
    },
  },
  mummy: {
    skin: "#f1e6c8",
    top: "#f1e6c8",
    trousers: "#f1e6c8",
    hue: 52,
    marks: {
      head:
        shape("M66 38l67-3 1 18-68 4Z", "#4b3d5c") +
        eye(86, 46, 8) +
        eye(114, 44, 6) +
        line("M75 24l56 9M84 17l38 5M67 58l58 16M133 55l-57 20") +
        shape("M131 60q14 2 14 18l-8-2q0-7-8-8Z", "#f1e6c8"),
      body:
        line("M63 94l75 12M61 118l76-22M61 120l77 12M63 146l75-14M64 148l70 12") +
        `<circle cx="100" cy="110" r="8" fill="#3cc8c0"/>`,
      arm:
        line("M52 87l4 28M39 95l12 25M30 107l17 20M25 117l20 13") +
        shape("M44 134q10 8 6 22l8-2q2-16-10-27Z", "#f1e6c8"),
      leg: line("M67 170l30 8M68 188l29-9M68 190l27 10M68 206l27-5M58 214l14 19M72 210l16 23"),
    },
  },
  vampire: {
    skin: "#e6e2ff",
    top: "#4b3a7a",
    trousers: "#4b3a7a",
    hue: 345,
    behind: both(
      100,
      shape("M84 84 54 58l8 26Z", "#e03a5a") + shape("M68 42 55 32l4 20 9 8Z", "#e6e2ff"),
    ),
    marks: {
      head:
        shape("M66 44q-2-32 34-32t34 32q-6-16-18-16l-16 12-16-12q-12 0-18 16Z", "#33285a") +
        both(100, eye(86, 50, 7) + `<path d="M78 39l15 5"/>`) +
        line("M84 66q16 8 32 0") +
        FANGS,
      body:
        shape("M80 82l20 56 20-56q-20-4-40 0Z", "#fff") +
        both(100, shape("M100 94l-12-6v13Z", "#e03a5a")) +
        shape("M64 148h72l-1 10H65Z", "#e03a5a"),
      arm:
        shape("M62 113q-10 2-13 11l-6 14q10-2 10 10 4-6 9-2Z", "#e03a5a") +
        shape("M22 122l23 10-3 7-23-10Z", "#fff"),
      leg:
        shape(FOOT, "#33285a") +
        shape("M68 204h27l-1 9H68Z", "#fff") +
        `<path d="M76 164v38" stroke="#e03a5a"/>`,
    },
  },
  zombie: {
    skin: "#a5cf7c",
    top: "#8a7bc8",
    trousers: "#8a6a4f",
    hue: 256,
    marks: {
      head:
        shape("M96 15q4-12 14-6 10-4 13 6 10 3 7 14-18 2-34-14Z", "#ff9db5") +
        eye(85, 44, 11) +
        eye(115, 47, 6) +
        shape("M84 64l32 3-3 10-27-2Z", INK) +
        `<path d="M91 65v6M106 76v-5" stroke="#fff" stroke-width="5"/>` +
        line("M74 29l14-7M77 23l4 8M83 20l4 8"),
      body:
        shape("M65 156l9-12 8 10 10-13 9 13 11-11 9 11 14-9-1 19H66Z", "#a5cf7c") +
        shape("M108 102l20 3-3 20-20-3Z", "#ffd23f") +
        line("M72 104l14 22M72 114l9-6M77 122l9-6") +
        shape("M86 81l14 14 14-14Z", "#a5cf7c"),
      arm:
        shape("M30 106l4 9 7-3 2 9 7 1-8 17-23-10Z", "#a5cf7c") +
        line("M24 125l16 7M30 124l-3 6M37 127l-3 6"),
      leg:
        shape("M74 178l8-4 8 5-2 12-13-1Z", "#a5cf7c") +
        line("M53 233v-7M62 233v-8M74 218l12 4M78 216l-2 7"),
    },
  },
  "swamp-creature": {
    skin: "#2fb8a0",
    top: "#2fb8a0",
    trousers: "#2fb8a0",
    hue: 194,
    behind:
      both(100, shape("M70 34 52 28l6 14-8 9 10 5-4 14 16-4Z", "#ff9f45")) +
      shape("M86 18l4-14 6 6 4-9 4 9 6-6 4 14Z", "#ff9f45"),
    marks: {
      head:
        both(100, eye(84, 43, 10, "#f3ff9c")) +
        shape("M82 68q18-16 36 0-18 14-36 0Z", "#ff8fa3") +
        line("M84 68h32M94 26q6 6 12 0"),
      body:
        shape("M80 92q20-8 40 0 8 36-2 71H82q-10-35-2-71Z", "#d7f59a") +
        line("M78 108q22 7 44 0M77 126q23 7 46 0M79 144q21 7 42 0"),
      arm:
        shape("M46 89l-12-7 1 11-12-2 4 11-9 3 9 7q7-17 19-23Z", "#ff9f45") +
        line("M44 104q4 7 10 2M33 118q4 7 10 2"),
      leg:
        shape("M67 176l-11 4 6 7-7 7 13 8Z", "#ff9f45") +
        line("M76 174q6 7 12 0M76 192q6 7 12 0M52 233l14-14M68 233l7-13"),
    },
  },
};

/**
 * The hue of an owner's monster. Each of the deck's monsters has its own share of the colour wheel,
 * and ours keep the shares that are nearest to their hues.
 * @param {string} monster
 * @param {string[]} deck
 */
function hueOf(monster, deck) {
  const hues = deck.map((_, index) => (360 * index) / deck.length);
  for (const [name, { hue }] of Object.entries(LOOKS)) {
    const gaps = hues.map((other) => 180 - Math.abs(180 - Math.abs(other - hue)));
    if (deck.includes(name)) hues.splice(gaps.indexOf(Math.min(...gaps)), 1);
  }
  return hues[deck.filter((name) => !Object.hasOwn(LOOKS, name)).indexOf(monster)] ?? 0;
}

/**
 * One of ours, or one made up for an owner's monster.
 * @param {string} monster
 * @param {string[]} deck All the monsters in the game.
 * @returns {Look}
 */
export function lookOf(monster, deck) {
  if (Object.hasOwn(LOOKS, monster)) return /** @type {Look} */ (LOOKS[monster]);
  const [roll, hue] = [seededRandom(monster), hueOf(monster, deck)];
  const [skin, top] = [`hsl(${hue} 70% 68%)`, `hsl(${hue} 60% 42%)`];
  const eyes = roll(2) ? eye(100, 42, 14) : both(100, eye(86, 44, 9));
  return {
    skin,
    top,
    trousers: top,
    hue,
    behind: both(
      100,
      shape(roll(2) ? "M76 28Q58 20 64 2q6 12 22 16Z" : "M70 38 54 18l28 4Z", "#fff3d1"),
    ),
    marks: {
      head: eyes + line("M84 66q16 8 32 0") + FANGS,
      body: `<circle cx="100" cy="124" r="18" fill="${skin}"/>`,
    },
  };
}

/** @param {Look} look @param {Limb} limb */
function markup({ skin, top, trousers, behind = "", marks }, limb) {
  const shapes = {
    head: behind + shape(HEAD, skin),
    body: shape(BODY, top),
    arm: shape(HAND, skin) + shape(SLEEVE, top),
    leg: shape(FOOT, skin) + shape(LEG, trousers),
  };
  return shapes[limb] + (marks[limb] ?? "");
}

/** @type {Look} */
const OUTLINE = { skin: "none", top: "none", trousers: "none", hue: 0, marks: {} };

/**
 * A monster's part, or with no look the outline of one.
 * @param {string} slot
 * @param {Look} [look]
 */
export function partPicture(slot, look) {
  const [limb, ...box] = SLOTS[slot] ?? ["body"];
  const left = markup(look ?? OUTLINE, limb);
  return picture(
    box.join(" "),
    slot.startsWith("right") ? mirrored(100, left) : left,
    look ? "art" : "art outline",
  );
}

/** A small figure with one slot marked. @param {string} wanted */
export function slotPicture(wanted) {
  const parts = Object.entries(SLOTS).map(([slot, [limb]]) => {
    const fill = slot === wanted ? "#e0203f" : "#d5cde8";
    const left = markup({ ...OUTLINE, skin: fill, top: fill, trousers: fill }, limb);
    return slot.startsWith("right") ? mirrored(100, left) : left;
  });
  return picture("0 0 200 240", parts.join(""));
}

export const igorPicture = () =>
  picture(
    "0 0 100 96",
    shape("M8 92Q2 40 34 26 44 4 64 12q26 12 24 44l6 36Z", "#7a6494") +
      shape("M34 56q0-26 24-26t22 26q0 24-23 24T34 56Z", "#e9c9a0") +
      eye(48, 50, 10) +
      eye(69, 52, 5) +
      line("M44 67q14 9 27-1") +
      shape("M58 71v6h6v-7Z", "#fff"),
  );

export const scientistPicture = () =>
  picture(
    "0 0 100 96",
    both(50, shape("M50 18 36 4l-3 14-18-6 5 15-17 4 14 11-12 12 22 4Z", "#fff")) +
      shape("M24 52q0-30 26-30t26 30q0 36-26 36T24 52Z", "#ffd9b0") +
      both(50, eye(37, 47, 12, "#a6e84a")) +
      shape("M35 67h30q-2 14-15 14T35 67Z", "#fff") +
      line("M45 67v12M55 67v12"),
  );

export const wildPicture = () =>
  picture(
    "0 0 100 96",
    shape(
      "M50 4l11 22 24-10-7 25 19 14-24 8 3 27-26-14-26 14 3-27-24-8 19-14-7-25 24 10Z",
      "#ffd23f",
    ) +
      shape("M28 40q22-6 44 0 2 16-12 16l-10-5-10 5q-14 0-12-16Z", INK) +
      both(50, eye(39, 46, 6)) +
      line("M40 62q10 8 20 0"),
  );
