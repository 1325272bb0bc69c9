// Pictures. No user's text gets into their markup: a name only seeds the random choices.

export const INK = "#241a3f";

/** @type {Map<string, Node>} */
const drawn = new Map();

/** @param {string} viewBox @param {string} markup @param {string} [className] */
export function picture(viewBox, markup, className = "art") {
  const text = `<svg viewBox="${viewBox}" class="${className}" aria-hidden="true">${markup}</svg>`;
  let model = drawn.get(text);
  if (!model) drawn.set(text, (model = document.createRange().createContextualFragment(text)));
  return model.cloneNode(true);
}

/** A source of random whole numbers that is always the same for a name. @param {string} name */
export function seededRandom(name) {
  let state = 2166136261;
  for (const letter of name) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 16777619);
  return (/** @type {number} */ sides) => {
    state = Math.imul(state ^ (state >>> 15), 2246822507) + 1;
    return (state >>> 8) % sides;
  };
}

/** Markup and its mirror image about `x`. @param {number} x @param {string} markup */
export const both = (x, markup) => markup + mirrored(x, markup);

/** @param {number} x @param {string} markup */
export const mirrored = (x, markup) => `<g transform="matrix(-1 0 0 1 ${2 * x} 0)">${markup}</g>`;

/** @param {number} x @param {number} y @param {number} size @param {string} [white] */
export const eye = (x, y, size, white = "#fff") =>
  `<circle cx="${x}" cy="${y}" r="${size}" fill="${white}"/>` +
  `<circle cx="${x}" cy="${y + size / 8}" r="${size / 2.2}" fill="${INK}" stroke="none"/>`;

const ICONS = {
  home: "M3 11l9-8 9 8M6 10v10h12V10",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2q-1.5.8-1.5 3M12 19v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6Z",
  hide: "M3 9q9 10 18 0M6 12l-2 4M12 14v4M18 12l2 4",
  play: "M8 5v14l11-7Z",
  skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
  flag: "M5 21V4h13l-3 4 3 4H5",
  keys: "M3 7h18v11H3ZM7 11v.1M12 11v.1M17 11v.1M8 14.5h8",
  aim: "M12 3a9 9 0 1 0 .1 0ZM12 8a4 4 0 1 0 .1 0ZM12 12v.1",
  cup: "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  again: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  people: "M9 4a3.5 3.5 0 1 0 .1 0ZM2 20q1-6 7-6t7 6M16 4q5 3.5 0 7M19 15q2.5 1.5 3 5",
  sword: "M20 4v4L10 17l-3-3 9-10ZM5 12l7 7M8 16l-4 4",
  field: "M12 3l8 3v6q0 6-8 9-8-3-8-9V6Z",
  transporter: "M13 2 5 14h6l-1 8 9-13h-6Z",
  mouth: "M3 20v-7a9 9 0 0 1 18 0v7ZM8 20v-6a4 4 0 0 1 8 0v6",
  start: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8Z",
  volcano: "M3 20l6-11h6l6 11ZM12 6V3M8 6 6 4M16 6l2-2",
  swamp: "M3 19q3-3 6 0t6 0 6 0M8 15V7M12 15V4M16 15q0-5 3-7",
  ice: "M12 3v18M4 7.5l16 9M20 7.5l-16 9M9.5 4l2.5 2.5L14.5 4M9.5 20l2.5-2.5 2.5 2.5",
  city: "M3 20V11h5V4h8v9h5v7ZM12 8v.1M12 12v.1M12 16v.1",
};

/** The badge of a space where a battle can start: one sword on a burst of gold. */
export const battleBadge = () =>
  picture(
    "0 0 100 100",
    `<path d="M50 0l11 17 20-8-1 21 20 8-14 15 11 18-21 3-2 22-19-10-14 14-8-20-22 2 6-21L0 47l19-10-4-21 21 3Z" fill="#ffb13d" stroke-width="5"/>` +
      `<g transform="rotate(40 50 50)" stroke-width="5"><path d="M41 62V16l9-14 9 14v46Z" fill="#fff"/><path d="M45 70h10v20H45ZM30 61h40v10H30Z" fill="#8a4b1f"/></g>`,
  );

/** @param {keyof typeof ICONS} name */
export const icon = (name) => picture("0 0 24 24", `<path d="${ICONS[name]}"/>`, "icon");

const BODIES = [
  "M18 56Q16 20 50 20t32 36q2 34-32 34T18 56Z",
  "M20 90V50q0-30 30-30t30 30v40l-10-7-10 8-10-8-10 8-10-8Z",
  "M20 36q0-14 14-14h32q14 0 14 14v40q0 14-14 14H34q-14 0-14-14Z",
  "M28 34q6-16 22-16t22 16q18 34 12 46T50 90 16 80t12-46Z",
  "M50 18l9 7 11-2 3 11 10 5-3 11 7 9-8 8 1 12-12 2-6 10-14-4-14 4-6-10-12-2 1-12-8-8 7-9-3-11 10-5 3-11 11 2Z",
];
/** @type {((skin: string) => string)[]} */
const CROWNS = [
  () => `<path d="M28 34Q12 24 18 6q6 14 22 18Z" fill="#fff3d1"/>`,
  (skin) => `<path d="M22 44 14 12l28 14Z" fill="${skin}"/>`,
  (skin) => `<path d="M40 24 32 10"/><circle cx="31" cy="9" r="6" fill="${skin}"/>`,
  (skin) => `<path d="M26 46Q14 26 2 30q6 10 2 22 8-2 8 10 6-4 12 2Z" fill="${skin}"/>`,
  () => `<path d="M30 30l-2-18 12 8 10-16v24Z" fill="#ffb13d"/>`,
  (skin) => `<circle cx="24" cy="28" r="13" fill="${skin}"/>`,
];
const EYES = [
  eye(50, 46, 14),
  both(50, eye(38, 47, 10)),
  both(50, eye(38, 48, 9, "#ffe867") + `<path d="M28 35l18 7"/>`),
  both(50, eye(34, 50, 7)) + eye(50, 41, 8),
  eye(38, 46, 12) + eye(63, 49, 7),
];
const MOUTHS = [
  `<path d="M34 66h32q-2 14-16 14T34 66Z" fill="${INK}"/>` +
    both(50, `<path d="M39 67l3 7 3-7Z" fill="#fff" stroke="none"/>`),
  `<path d="M35 67q15 10 30 0"/>` +
    both(50, `<path d="M39 70l3 9 4-7Z" fill="#fff" stroke-width="2"/>`),
  `<rect x="34" y="66" width="32" height="11" rx="5" fill="#fff"/><path d="M45 66v11M55 66v11" stroke-width="2"/>`,
  `<path d="M45 71v7q6 8 12 0v-7Z" fill="#ff7d9c"/><path d="M36 67q14 9 28 0"/>`,
  `<path d="M34 75h32"/>` + both(50, `<path d="M36 75l3-11 5 11Z" fill="#fff" stroke-width="2"/>`),
];

/** A monster made up from its name. @param {string} name @param {string} [colour] */
export function portrait(name, colour) {
  const roll = seededRandom(name);
  /** @type {<T>(all: T[]) => T} */
  const one = (all) => /** @type {any} */ (all[roll(all.length)]);
  const own = `hsl(${roll(360)} 72% 64%)`;
  const skin = colour ?? own;
  const body = `<path d="${one(BODIES)}" fill="${skin}"/>`;
  return picture("0 0 100 96", both(50, one(CROWNS)(skin)) + body + one(EYES) + one(MOUTHS));
}
