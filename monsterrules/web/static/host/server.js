// The transport to `monsterrules serve`: a WebSocket that connects again by itself.

const RETRY_MS = 1000;
const SILENCE_MS = 12_000; // the server says something every five seconds
const TROUBLE = "The server has stopped, or cannot be reached. Your game is saved. Trying again…";

/** @type {import("./host.js").Transport} */
export const server = {
  shared: true,
  waiting: "Finding the table…",
  address: (token) => (token ? `/play/${token}` : "/"),
  token: () => (location.pathname === "/" ? null : location.pathname.replace("/play/", "")),

  connect(listener) {
    /** @type {WebSocket} */
    let socket;
    let watchdog = 0;

    function open() {
      socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
      socket.onopen = listener.up;
      socket.onclose = lose;
      socket.onmessage = ({ data }) => {
        expectMore();
        listener.hear(data);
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
