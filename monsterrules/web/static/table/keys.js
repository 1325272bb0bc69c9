// Playing by keyboard: Tab goes through what can be played, and the arrows through everything.

import { lastInput } from "../input.js";
import { centre, reveal } from "./motion.js";

/** @import { Decision } from "./decision.js" */

export const KEYS_HELP =
  "Tab goes through your choices, and the arrow keys go anywhere. Enter picks, and Escape goes back.";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Move the focus to the nearest button in an arrow's direction.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} root
 */
export function followArrow(event, root) {
  const [arrow, { target }] = [ARROWS[event.key], event];
  // In the log, the arrows scroll.
  if (!arrow || event.altKey || !(target instanceof HTMLElement) || target.closest(".log")) return;
  const [from, [dx, dy]] = [centre(target), arrow];
  let best = { element: target, distance: Infinity };
  for (const element of root.querySelectorAll("button")) {
    const { x, y } = centre(element);
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
    // Staying in the same panel comes first, as part of it may be scrolled away behind another.
    const elsewhere = !element.closest(".play-area") !== !target.closest(".play-area");
    const distance = ahead + 3 * aside + (elsewhere ? 1000 : 0);
    if (ahead > 14 && element.offsetWidth && distance < best.distance) best = { element, distance };
  }
  event.preventDefault();
  best.element.focus();
}

/**
 * Puts the focus on what comes next at each step of a decision, and when a redraw has removed the
 * element that had it. At any other time the focus is the person's to move.
 */
export class FocusKeeper {
  #root;
  #decision = "";
  #step = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {Decision} decision
   * @param {Element | null} had What had the focus before the redraw.
   */
  afterRedraw(decision, had) {
    const { choices, page, selected, confirming, offered } = decision;
    const which = choices.length ? `${page.update.ticket}` : "none";
    const step = JSON.stringify([selected, confirming]);
    const [isNew, stepped] = [which !== this.#decision, step !== this.#step];
    [this.#decision, this.#step] = [which, step];
    if (stepped) reveal([...this.#root.querySelectorAll(".play-area .selected")].at(-1));
    const lost = had !== document.activeElement;
    if (!lost && !isNew && !stepped) return;
    if (!lost && had?.closest(".table > header button, .house-rules, .log")) return;
    if (had === document.body && !document.hasFocus()) return;
    const onlyLooks = !isNew && !confirming && !(selected && offered.length);
    if (!lost && onlyLooks && had?.closest(".play-area")) return;
    this.#focusFirst(nextToFocus(decision));
  }

  /** @param {string[]} selectors */
  #focusFirst(selectors) {
    const found = selectors.map((selector) => this.#root.querySelector(selector)).find(Boolean);
    if (!(found instanceof HTMLElement) || document.querySelector("dialog")) return;
    const focusVisible = lastInput() === "keys";
    found.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible }));
    if (found.closest(".play-area")) reveal(found.closest("[data-together]") ?? found);
  }
}

/**
 * Selectors for what should have the focus, the best first. Nothing costly, and nobody else's
 * secret, is ever one stray key away.
 * @param {Decision} decision
 */
function nextToFocus({ confirming, selected, choices }) {
  if (confirming) return [".dock .back"];
  if (selected) {
    const target = ".play-area .useful[data-target]";
    return [".dock .hinted:not(.danger)", ".dock .primary", target, ".dock .back"];
  }
  if (!choices.length) return [".dock .primary:not(.identify)", ".prompt"];
  const inPlay = [".useful[data-card]", ".live[data-card]", ".live"].map((s) => `.play-area ${s}`);
  const hinted = [".dock .hinted:not(.danger)", ".play-area .hinted"];
  return [...hinted, ".dock .primary", ...inPlay, ".dock .choice"];
}
