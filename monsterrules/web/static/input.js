// How the person is working the page, and the guard that makes a double click count once.

const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PX = 30;

/**
 * What the person used last. The root element keeps it, so that style sheets can read it too.
 * Until something is used it is "touch", the way that asks before every action.
 */
export const lastInput = () =>
  /** @type {"mouse" | "touch" | "keys"} */ (document.documentElement.dataset.input ?? "touch");

/** Keep `lastInput` up to date. */
export function watchInput() {
  const { dataset } = document.documentElement;
  /** @param {KeyboardEvent} event */
  function onKey({ key = "" }) {
    dataset.input = "keys";
    // This stays set, or the help for the keys would go during a click, and move its button.
    if (key === "Tab" || key.startsWith("Arrow")) dataset.navigatesByKeys = "";
  }
  addEventListener("keydown", onKey, true);
  addEventListener(
    "pointerdown",
    ({ pointerType }) => (dataset.input = pointerType === "mouse" ? "mouse" : "touch"),
    true,
  );
}

/**
 * Drop the second half of a double click, which would land on whatever the first half brought up.
 * A key's click counts as a double only when it presses the same button again.
 */
export function ignoreDoubleClicks() {
  /** @type {MouseEvent | null} */
  let last = null;
  /** @type {EventTarget | null} */
  let lastTarget = null;

  /** @param {MouseEvent} event */
  function isDouble(event) {
    if (event.detail > 1) return true;
    if (!last || event.timeStamp - last.timeStamp >= DOUBLE_CLICK_MS) return false;
    if (!event.detail || !last.detail) return event.target === lastTarget;
    return Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_CLICK_PX;
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!event.isTrusted || within(event, "label, input, select, [data-repeats]")) return;
    if (isDouble(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
    [last, lastTarget] = [event, event.target];
  }

  addEventListener("click", onClick, true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
}

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) => target instanceof Element && target.closest(selector);
