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
  event.preventDefault();
  if (target.matches("[data-together]")) {
    const first = target.querySelector(".live");
    if (first instanceof HTMLElement) return first.focus();
  }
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
  best.element.focus();
}

/**
 * Puts the focus on what comes next at each step of a decision, and when a redraw has removed the
 * element that had it. At any other time the focus is the person's to move.
 */
export class FocusKeeper {
  #root;
  /** The decision that was open at the last redraw. @type {Decision | null} */
  #open = null;
  #step = "";
  /** The card or part that was selected at the last redraw. @type {Element | undefined} */
  #selected;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {Decision} decision
   * @param {Element | null} had What had the focus before the redraw.
   */
  afterRedraw(decision, had) {
    const { choices, selected, confirming, offered } = decision;
    const open = choices.length ? decision : null;
    const step = JSON.stringify([selected, confirming, !!this.#root.querySelector(".carry-on")]);
    const [isNew, stepped] = [open !== this.#open, step !== this.#step];
    const putBack = isNew || selected ? undefined : this.#selected;
    [this.#open, this.#step] = [open, step];
    this.#selected = [...this.#root.querySelectorAll(".selected:is(.card, .part)")].at(-1);
    if (stepped) reveal([...this.#root.querySelectorAll(".play-area .selected")].at(-1));
    const lost = had !== document.activeElement;
    if (!lost && !isNew && !stepped) return;
    if (isNew && open && !selected) reveal(this.#firstChoices());
    if (!lost && had?.closest(".table > header button, .house-rules, .log")) return;
    if (had === document.body && !document.hasFocus()) return;
    const onlyLooks = !isNew && !confirming && !(selected && offered.length);
    if (!lost && onlyLooks && had?.closest(".play-area")) return;
    this.#focus(putBack?.isConnected ? putBack : this.#next(decision));
  }

  /**
   * What should have the focus. It is never something that plays a move or shows a secret, since the
   * next Enter may have been meant for what was there before. It is one Tab ahead of that.
   * @param {Decision} decision
   */
  #next({ confirming, selected, offered }) {
    const find = (/** @type {string} */ selector) => this.#root.querySelector(selector);
    if (confirming || (selected && !offered.length)) return find(".dock .back");
    if (selected || find(".choice.primary")) return find(".prompt");
    return this.#firstChoices() ?? find(".carry-on") ?? find(".prompt");
  }

  /** The board, hand or army that has the first thing to play. */
  #firstChoices() {
    const [card, any] = [".live[data-card]", ".live"].map((s) => this.#root.querySelector(s));
    return (card ?? any)?.closest("[data-together]");
  }

  /** @param {Element | null | undefined} element */
  #focus(element) {
    if (!(element instanceof HTMLElement) || document.querySelector("dialog")) return;
    const focusVisible = lastInput() === "keys";
    element.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible }));
    if (element.closest(".play-area")) reveal(element);
  }
}
