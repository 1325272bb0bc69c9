// How the person is working the page: by mouse, by touch or by keys.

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
