// Pieces glide from where they were to where they are.

const GLIDE_MS = 450;

/**
 * Redraw, and animate what has moved. An element with `data-piece` comes from that piece's last
 * place, or else from the piece that its `data-from` names. `data-glide` is how many milliseconds
 * it takes, if not the usual.
 * @param {HTMLElement} root
 * @param {number} pace
 * @param {() => void} redraw
 */
export function glide(root, pace, redraw) {
  if (!pace || matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const before = new Map(pieces(root).map((piece) => [piece.dataset.piece, centre(piece)]));
  redraw();
  for (const piece of pieces(root)) {
    const from = before.get(piece.dataset.piece) ?? before.get(piece.dataset.from);
    const to = centre(piece);
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 12) continue;
    piece.animate(
      { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"], zIndex: [9, 9] },
      { duration: Number(piece.dataset.glide ?? GLIDE_MS) * pace, easing: "ease-in-out" },
    );
  }
}

/** @param {HTMLElement} root */
const pieces = (root) => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-piece]")),
];

/** @param {Element} element */
export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2 + scrollX, y: y + height / 2 + scrollY };
}

/** Scroll an element into sight. @param {Element | null | undefined} element */
export const reveal = (element) => element?.scrollIntoView({ block: "nearest" });
