// A double click is one click. Its second half would land on whatever the first one brought up.

const ECHO_MS = 400;
const ECHO_PX = 30;

export function ignoreEchoes() {
  let last = { time: -Infinity, x: 0, y: 0 };

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!event.isTrusted || within(event, "label, input, select, [data-repeats]")) return;
    // A key's click has no place, so two of them are in the same one.
    const [x, y] = event.detail ? [event.clientX, event.clientY] : [-ECHO_PX, -ECHO_PX];
    const near = Math.hypot(x - last.x, y - last.y) < ECHO_PX;
    if (event.detail > 1 || (near && event.timeStamp - last.time < ECHO_MS)) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = { time: event.timeStamp, x, y };
  }

  addEventListener("click", onClick, true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
}

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) => target instanceof Element && target.closest(selector);
