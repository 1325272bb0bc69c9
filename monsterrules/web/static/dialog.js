// Dialogs. The browser keeps the focus inside one, and gives it back afterwards.

import { icon } from "./art.js";
import { button, h } from "./dom.js";
import { guardButtons } from "./guard.js";

/**
 * Show a dialog in place of any other, until it is closed.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {string} [className]
 * @returns {Promise<unknown>}
 */
export function showDialog(title, content, className) {
  closeDialog();
  const close = button(icon("close"), closeDialog, { class: "round", "aria-label": "Close" });
  const head = h("header", {}, h("h2", { id: "dialog-title" }, title), close);
  const dialog = h(
    "dialog",
    { class: className, "aria-labelledby": "dialog-title" },
    h("div", {}, head, content),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0;
  guardButtons();
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/** @param {import("./dom.js").Child[]} buttons */
export const buttonRow = (...buttons) => h("div", { class: "buttons" }, buttons);
