// Keeps a tap that was meant for one thing from landing on whatever has taken its place.
//
// A button that plays a move or shows a secret has the class `guarded`. If it comes up where the
// person has just tapped, or where another button has just been, it is disabled for a moment.
// Keys need no such wait, because the page never puts the focus on such a button: see table/keys.js.

/**
 * A click as it was before it changed the page.
 * @typedef {object} Click
 * @property {MouseEvent} event
 * @property {number} time
 * @property {Element} target
 * @property {boolean} pressed Whether it was on something that answers a click.
 * @property {DOMRect} box Where a second one would land.
 */

const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PX = 30;
/** For how long a tap may still be meant for what was there before. */
const LATE_MS = 2200;
/** Somebody who taps on and on is not looking, so the wait also lasts until they pause. */
const PAUSE_MS = 1000;

/** Where a late tap may land, and until when. @type {{ box: DOMRect, until: number }[]} */
let places = [];
/** Where each of the dock's buttons was at the last redraw. @type {Map<Element, DOMRect>} */
let buttons = new Map();
let timer = 0;

/** Take it that the person may still be aiming at a place. @param {DOMRect} box */
export function expectLateTap(box) {
  places.push({ box, until: performance.now() + LATE_MS });
}

/** Whether a tap on an element may have been meant for something else. @param {Element} element */
export function mayBeLate(element) {
  const own = element.getBoundingClientRect();
  return places.some(({ box, until }) => until > performance.now() && overlap(box, own));
}

/** Disable the guarded buttons that must wait, and enable the rest. Call it after each redraw. */
export function guardButtons() {
  for (const [button, box] of buttons) if (!button.isConnected) expectLateTap(box);
  const present = [...document.querySelectorAll(".dock .button")];
  buttons = new Map(present.map((button) => [button, button.getBoundingClientRect()]));

  const now = performance.now();
  places = places.filter(({ until }) => until > now);
  for (const button of document.querySelectorAll(".guarded"))
    button.setAttribute("aria-disabled", `${mayBeLate(button)}`);
  clearTimeout(timer);
  if (places.length)
    timer = setTimeout(guardButtons, Math.min(...places.map(({ until }) => until)) - now);
}

/** Drop late taps, and the second half of a double click. */
export function guardInput() {
  /** @type {Click | null} */
  let last = null;

  /** @param {MouseEvent} event */
  function beforeClick(event) {
    const { target } = event;
    if (!event.isTrusted || !(target instanceof Element)) return;
    if (target.closest("label, input, select, [data-repeats]")) return;
    const pressed = !!target.closest("button, a, dialog");
    const click = { event, time: event.timeStamp, target, pressed, box: aimOf(event, target) };
    const isDouble = !!last && isDoubleClick(last, click);
    last = click;
    if (!isDouble && !target.closest(".guarded[aria-disabled=true]")) return;
    event.preventDefault();
    event.stopPropagation();
    for (const place of places) place.until = Math.max(place.until, performance.now() + PAUSE_MS);
  }

  /** A click that counted shows where the person is looking now. @param {MouseEvent} event */
  function afterClick(event) {
    if (event !== last?.event || !last.pressed) return;
    places = [];
    if (event.detail) expectLateTap(last.box);
    guardButtons();
  }

  /** So does any key but the two that press a button. @param {KeyboardEvent} event */
  function afterKey(event) {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key === "Enter" || event.key === " ") return;
    places = [];
    guardButtons();
  }

  addEventListener("click", beforeClick, true);
  addEventListener("click", afterClick);
  addEventListener("keydown", afterKey);
}

/**
 * A key's click, which has no `detail`, is a double only when it presses the same button again.
 * @param {Click} first
 * @param {Click} second
 */
function isDoubleClick(first, second) {
  const [a, b] = [first.event, second.event];
  if (b.detail > 1) return true;
  if (second.time - first.time >= DOUBLE_CLICK_MS) return false;
  if (!a.detail || !b.detail) return first.target === second.target;
  return Math.hypot(b.x - a.x, b.y - a.y) < DOUBLE_CLICK_PX;
}

/**
 * Where a second tap would land: anywhere on a button, or else close to the first.
 * @param {MouseEvent} click
 * @param {Element} target
 */
function aimOf({ x, y }, target) {
  return target.closest(".button")?.getBoundingClientRect() ?? new DOMRect(x - 12, y - 12, 24, 24);
}

/** @param {DOMRect} a @param {DOMRect} b */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
