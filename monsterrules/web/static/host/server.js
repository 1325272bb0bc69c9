// The transport to `monsterrules serve`: a WebSocket that connects again by itself.

// Every address is relative to the folder above `static`, so that a proxy may add a path prefix.
const ROOT = new URL("../../", import.meta.url);
const RETRY_MS = 1000;
const SILENCE_MS = 12_000; // the server says something every five seconds
const TROUBLE = "The server has stopped, or cannot be reached. Your game is saved. Trying again…";

/** The address of a picture of a link, for a phone's camera. @param {string} token */
export const qrAddress = (token) => `${ROOT}qr/${token}`;

/** @type {import("./host.js").Transport} */
export const server = {
  hasLinks: true,
  waiting: "Finding the table…",
  address: (token) => ROOT.pathname + (token ? `play/${token}` : ""),
  token() {
    const path = location.pathname.slice(ROOT.pathname.length);
    return path ? path.replace(/^play\//, "") : null;
  },

  connect(listener) {
    /** @type {WebSocket} */
    let socket;
    let watchdog = 0;

    function open() {
      socket = new WebSocket(`${ROOT}socket`.replace("http", "ws"));
      socket.onopen = listener.up;
      socket.onclose = lose;
      socket.onmessage = ({ data }) => {
        expectMore();
        listener.receive(data);
      };
      expectMore();
    }

    function expectMore() {
      clearTimeout(watchdog);
      watchdog = setTimeout(lose, SILENCE_MS);
    }

    function lose() {
      clearTimeout(watchdog);
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
      listener.down(TROUBLE);
      setTimeout(open, RETRY_MS);
    }

    open();
    return (text) => socket.send(text);
  },
};
