// The traits that the monsters' portraits are made of, on a canvas 100 wide and 96 high.

import { both, eye, INK } from "../../art.js";

/**
 * Markup for one trait, given the colour of the monster's skin.
 * @typedef {(skin: string) => string} Trait
 */

const [BONE, FIRE, GOLD, FROST, LEAF, RED] = [
  "#fff3d1",
  "#ff7a2f",
  "#ffd23f",
  "#e4f7ff",
  "#5fae3c",
  "#e03a4a",
];

/** @param {string} d @param {string} fill */
const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
/** @param {string} d @param {string} fill */
const detail = (d, fill) => `<path d="${d}" fill="${fill}" stroke-width="2"/>`;
/** @param {string} d */
const line = (d) => `<path d="${d}" stroke-width="2"/>`;
/**
 * A thick, outlined line, for a neck or a tentacle.
 * @param {string} d
 * @param {string} colour
 * @param {number} width
 */
const tube = (d, colour, width) =>
  `<path d="${d}" stroke-width="${width + 5}"/><path d="${d}" stroke="${colour}" stroke-width="${width}"/>`;
/** @param {number} x @param {number} y @param {number} r @param {string} fill */
const disc = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
/** @param {number} x @param {number} y */
const dot = (x, y) => `<circle cx="${x}" cy="${y}" r="2" fill="${INK}" stroke="none"/>`;
/** @param {string} markup */
const pair = (markup) => both(50, markup);

const FURRY =
  "M50 20l8 6 11-2 2 10 9 5-3 10 7 8-7 7 3 11-11 2-4 11-10-3-5 7-5-7-10 3-4-11-11-2 3-11-7-7 7-8-3-10 9-5 2-10 11 2Z";

/** @satisfies {Record<string, Trait>} */
export const TRAITS = {
  // Behind the head.
  batWings: (skin) => pair(shape("M28 50Q18 20 1 20q5 14 0 30 8-3 9 10 6-5 8 8 5-5 12-2Z", skin)),
  feathers: (skin) =>
    pair(shape("M30 46Q14 36 3 14q-4 16 3 24l-5 1q2 11 10 14l-5 3q6 9 13 9l-2 5 14 2Z", skin)),
  tentacles: (skin) =>
    pair(tube("M32 68Q8 76 8 54q0-10 7-9", skin, 7) + tube("M38 74Q30 94 12 87", skin, 7)) +
    pair(tube("M45 74q2 14-5 17", skin, 6)),
  snakes: () =>
    pair(
      tube("M30 52Q12 58 9 44M32 38Q14 36 17 22M43 30Q32 20 38 9", LEAF, 6) +
        [disc(9, 41, 6, LEAF), disc(17, 19, 6, LEAF), disc(39, 8, 6, LEAF)].join("") +
        [dot(9, 40), dot(17, 18), dot(39, 7)].join(""),
    ),
  serpentHeads: (skin) =>
    pair(
      tube("M36 84Q12 76 14 36", skin, 9) +
        shape("M2 30q0-14 13-14t13 14-13 13T2 30Z", skin) +
        dot(10, 27) +
        dot(20, 27) +
        line("M9 35q6 4 12 0"),
    ),
  dogHeads: (skin) =>
    pair(
      shape("M3 50 2 26l12 11 12-9 4 38Q24 78 13 77 0 72 3 50Z", skin) +
        eye(13, 50, 5, GOLD) +
        disc(9, 63, 3, INK) +
        line("M5 69q7 4 14-1"),
    ),
  flames: () =>
    shape(
      "M16 74Q-2 50 10 26l8 10q-2-18 12-30l6 14Q42 6 52 1q2 12 12 19l7-13q13 12 11 29l8-10q12 24-6 48Z",
      FIRE,
    ),
  mane: () => `<g transform="translate(-14 -19) scale(1.28)">${detail(FURRY, "#b4531f")}</g>`,
  horns: () => pair(shape("M30 38Q6 34 10 6q8 16 30 18Z", BONE)),
  antlers: () => pair(tube("M38 28Q20 22 16 4M24 19 7 20M31 24l3-17", FROST, 3)),
  pointedEars: (skin) => pair(shape("M26 46 20 8l24 18Z", skin)),
  longEars: (skin) => pair(shape("M28 42 1 30q4 26 27 32Z", skin)),
  roundEars: (skin) => pair(disc(27, 29, 11, skin)),
  fins: () => pair(shape("M28 38 6 28l5 13-9 9 10 6-5 13 21-5Z", "#35e0d0")),
  spikes: () => shape("M26 36l-2-18 12 5 4-17 10 12L60 6l4 17 12-5-2 18Z", FIRE),
  comb: () => shape("M38 28Q26 10 40 11q2-14 12-6 12-5 11 7 12 2-1 16Z", RED),
  stinger: () =>
    tube("M72 82Q98 76 90 34", RED, 6) + shape("M82 32q2-14 14-22-1 12 3 20-8 10-17 2Z", GOLD),
  snakeTail: () => tube("M72 84Q100 80 89 52", LEAF, 6) + disc(89, 47, 7, LEAF) + dot(90, 45),
  fishTail: (skin) => shape("M60 90q26 2 28-22l10-14-13 3-9-9 2 20q-4 8-16 6Z", skin),
  blackHair: () => shape("M14 88Q6 12 50 12t36 76Z", "#33285a"),
  wildHair: () => pair(shape("M50 22 38 6l-4 13-17-7 4 15-18 3 13 11L3 52l22 6Z", "#fff")),
  collar: () => pair(shape("M44 92 4 54l10 38Z", RED)),
  hump: () => shape("M8 92Q-2 20 34 12q26-2 40 30l14 50Z", "#8a6a4f"),
  bolts: () => pair(shape("M26 66H14v-4H8v16h6v-4h12Z", "#b8c2cc")),
  springs: () =>
    pair(`<path d="M38 76l-14 5 16 3-18 5 16 5H20" stroke="${GOLD}" stroke-width="4"/>`),

  // The head.
  round: (skin) => shape("M22 56q-2-34 28-34t28 34q2 32-28 32T22 56Z", skin),
  small: (skin) => shape("M24 52q0-28 26-28t26 28q0 28-26 28T24 52Z", skin),
  square: (skin) => shape("M23 34q0-12 12-12h30q12 0 12 12v42q0 14-14 14H37q-14 0-14-14Z", skin),
  huge: (skin) => shape("M26 36q4-16 24-16t24 16q20 30 14 44T50 92 12 80t14-44Z", skin),
  fur: (skin) => shape(FURRY, skin) + pair(line("M27 62l4 4M30 73l4 2")),
  sheet: (skin) => shape("M20 92V46q0-34 30-34t30 34v46l-10-8-10 8-10-8-10 8-10-8Z", skin),
  dome: (skin) => shape("M26 66Q14 26 50 3q36 23 24 63-4 14-24 14T26 66Z", skin),
  skull: (skin) => shape("M20 48q0-32 30-32t30 32q0 16-12 20v20H32V68q-12-4-12-20Z", skin),
  nothing: () => `<path d="M24 52q0-28 26-28t26 28q0 28-26 28T24 52Z" stroke-dasharray="3 7"/>`,

  // On the skin.
  scales: () => line("M37 30q4 6 9 0 4 6 8 0 5 6 9 0") + pair(line("M26 60q4 5 8 0M29 69q3 4 6 0")),
  bandages: () => line("M28 32l46 6M24 40l40-15M22 58l54 12M78 56 28 78M36 85l38-10"),
  stitches: () => line("M54 35l18 3M58 32l-1 7M64 33l-1 7M69 34l-1 7"),
  lava: () => pair(`<path d="M24 62l6 5-4 7 8 6M42 25l3 6-4 4" stroke="${GOLD}"/>`),
  mud: () =>
    detail(
      "M24 38q4-16 26-16t26 16q-4 6-7-2-5 6-8-3-5 10-11 0-5 7-9 0-5 9-9 2-4 8-8 3Z",
      "#6b4a2b",
    ),
  snow: () => detail("M26 34q6-16 24-16t24 16l-5 7-4-8-6 5-4-6-5 9-5-9-4 6-6-5-4 8Z", FROST),
  fringe: () => shape("M23 38V20h54v18l-9-6-9 3-9-5-9 5-9-3Z", "#33285a"),
  widowsPeak: () =>
    shape("M22 48q0-28 28-28t28 28q-6-14-16-15L50 43 38 33q-10 1-16 15Z", "#33285a"),
  halfMask: () => shape("M50 26q28 0 27 32-4 12-14 6l-13-6Z", "#fff"),
  beard: () => shape("M26 60q24 8 48 0 0 20-10 24l-4-4-10 15-10-15-4 4q-10-4-10-24Z", FROST),
  brain: () => detail("M46 24q2-13 13-8 10-3 12 7 9 4 4 13-18 0-29-12Z", "#ff9db5"),

  // The eyes.
  eyes: () => pair(eye(39, 48, 8)),
  oneEye: () => eye(50, 47, 14),
  oddEyes: () => eye(38, 47, 11) + eye(62, 50, 6),
  glare: () => pair(eye(39, 49, 7.5, "#ffe867") + `<path d="M30 38l16 6"/>`),
  sleepy: (skin) => pair(eye(38, 50, 8) + shape("M30 50a8 8 0 0 1 16 0Z", skin)),
  hollows: () => pair(`<ellipse cx="38" cy="47" rx="7" ry="9" fill="${INK}"/>`),
  goggles: () => pair(disc(38, 48, 12, "#b8c2cc") + eye(38, 48, 8, "#a6e84a")),
  darkGlasses: () => pair(disc(38, 48, 9, INK)) + `<path d="M46 46h8"/>`,

  // The mouth.
  fangs: () => `<path d="M37 67q13 8 26 0"/>` + pair(detail("M40 69l3 10 4-8Z", "#fff")),
  tusks: () => `<path d="M34 76h32"/>` + pair(detail("M34 77l1-16 8 15Z", "#fff")),
  jaws: () =>
    shape("M28 63h44q0 20-22 20T28 63Z", "#7d1024") +
    detail("M29 63l5 8 5-8 6 8 5-8 5 8 6-8 5 8 5-8Z", "#fff"),
  teeth: () => detail("M35 68h30v11H35Z", "#fff") + line("M43 68v11M50 68v11M57 68v11"),
  grin: () => detail("M35 66h30q-3 11-15 11T35 66Z", "#fff"),
  moan: () => `<ellipse cx="50" cy="70" rx="6" ry="8" fill="${INK}"/>`,
  beak: () => shape("M38 60q12-10 24 0-2 14-12 24-10-10-12-24Z", GOLD),
  muzzle: () =>
    detail("M35 69q0-12 15-12t15 12-15 13-15-13Z", "#f0cf9f") +
    shape("M45 60h10l-5 6Z", INK) +
    line("M39 71q11 5 22 0") +
    pair(detail("M41 72l2 8 4-7Z", "#fff")),
  snout: () =>
    shape("M32 73q0-12 18-12t18 12-18 13-18-13Z", "#e9b39a") + pair(disc(43, 72, 2, INK)),
  longNose: (skin) => line("M38 75q9 5 18 1") + shape("M47 55q22 0 36 13-18 4-36-2Z", skin),
  forkedTongue: () =>
    line("M36 67q14 8 28 0") + `<path d="M50 72v12l-5 6m5-6 5 6" stroke="${RED}"/>`,

  // What it wears or holds.
  topHat: () => shape("M33 28V3h34v25h13v6H20v-6Z", "#4b3d5c") + detail("M33 21h34v7H33Z", RED),
  witchHat: () => shape("M10 36l22-8L56 1l12 27 22 8q-40 8-80 0Z", "#5b3fa0"),
  redCap: () => shape("M22 38Q28 4 60 5q22 2 30 22-12-8-18-5l6 16q-28-8-56 0Z", RED),
  hood: () =>
    `<path fill-rule="evenodd" fill="#4b3d5c" d="M12 93Q8 20 50 4q42 16 38 89ZM50 28q-25 6-24 32 4 24 24 24t24-24q1-26-24-32Z"/>`,
  headscarf: () =>
    shape("M19 62Q12 16 50 15t31 47Q74 34 50 33T19 62Z", RED) +
    pair(shape("M50 87l-16 7 2-13Z", RED)),
  headdress: () =>
    pair(
      shape("M50 14Q24 14 18 36L6 82l20-4 2-40q8-6 22-6Z", GOLD) +
        `<path d="M17 48h8M14 59h10M11 70h13" stroke="#3a6fd8" stroke-width="4"/>`,
    ),
  crown: () => shape("M32 28 28 7l13 10 9-14 9 14L72 7l-4 21Z", GOLD),
  scarf: () => shape("M26 76q24 10 48 0v9l-6 2 3 8H59l-2-6q-16 1-31-4Z", RED),
  trident: () => tube("M11 93V10M3 12v12h16V12", GOLD, 2.5),
  oar: () => tube("M90 4v62", "#b5793f", 3) + shape("M83 66h14v27H83Z", "#b5793f"),
  club: () => shape("M80 92l1-44q2-14 12-11t4 16L87 93Z", "#b5793f"),
  hammer: () => tube("M87 92V62", "#b5793f", 4) + shape("M75 50h23v15H75Z", "#b8c2cc"),
  flask: () => shape("M80 60h10v12l8 20H72l8-20Z", "#a6e84a") + disc(86, 52, 2.5, "#a6e84a"),
  spanner: () => tube("M78 92l10-22M82 60q-3 9 6 10t9-7", "#b8c2cc", 4),
  bell: () => shape("M68 88q5-4 5-14t10-10 10 10 5 14Z", GOLD) + disc(83, 91, 3, INK),
  rose: () =>
    `<path d="M84 93V76" stroke="${LEAF}"/>` + disc(84, 72, 8, RED) + line("M81 72q3-5 6 0"),
  reeds: () => pair(tube("M8 93V72M17 93q0-8 4-13", LEAF, 2) + tube("M8 72V62", "#6b4a2b", 4)),
  waves: () =>
    shape("M2 94V85q8-9 16 0 8-9 16 0 8-9 16 0 8-9 16 0 8-9 16 0 8-9 16 0v9Z", "#4db8ff"),
};
