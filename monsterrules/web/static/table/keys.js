// Playing by keyboard: Tab goes through what can be played, and the arrows through everything.

import { centre, reveal } from "./motion.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// The focus is always kept somewhere useful, but its ring is only for those who use the keys.
let byKeys = false;
addEventListener("keydown", () => (byKeys = true), true);
addEventListener("pointerdown", () => (byKeys = false), true);

/** Move the focus to the nearest button that way. @param {KeyboardEvent} event @param {HTMLElement} root */
export function followArrow(event, root) {
  const [arrow, { target }] = [ARROWS[event.key], event];
  if (!arrow || event.altKey || !(target instanceof HTMLButtonElement)) return;
  const [from, [dx, dy]] = [centre(target), arrow];
  let best = { button: target, distance: Infinity };
  for (const button of root.querySelectorAll("button")) {
    const { x, y } = centre(button);
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
    const distance = ahead + 3 * aside;
    if (ahead > 14 && button.offsetWidth && distance < best.distance) best = { button, distance };
  }
  event.preventDefault();
  best.button.focus();
}

/**
 * Put the focus on the first of these that is there, and bring it into sight.
 * @param {HTMLElement} root
 * @param {string[]} selectors
 */
export function focusFirst(root, ...selectors) {
  const found = selectors.map((selector) => root.querySelector(selector)).find(Boolean);
  if (!(found instanceof HTMLElement) || document.querySelector("dialog")) return;
  found.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: byKeys }));
  if (found.closest(".stage")) reveal(found.closest("[data-together]") ?? found);
}
