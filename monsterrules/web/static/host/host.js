// Sends requests to the host and receives its messages, over either transport.

/** @import { Asks, Message, Page, Problem } from "../messages.js" */

/**
 * What a transport tells the page. `trouble` is for the player, and `up` ends it.
 * @typedef {{ up(): void, down(trouble: string): void, receive(text: string): void }} Listener
 */
/**
 * @typedef {object} Transport
 * @property {(listener: Listener) => (text: string) => void} connect Returns a function that sends.
 * @property {boolean} hasLinks Whether another tab or device can reach the same host.
 * @property {string} waiting What to say until the host first answers.
 * @property {(token: string | null) => string} address Of a seat, or of the lobby.
 * @property {() => string | null} token The one in the page's address, or null in the lobby.
 * @property {() => void} [checkRoom] Throws `Refused` if a new game could not be stored.
 */

/** A request that the host did not meet, or could not be sent. */
export class Refused extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.text);
    this.problem = problem;
  }
}

/**
 * What to show for a request that failed. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 */
export function problemOf(error) {
  if (error instanceof Refused) return error.problem;
  throw error;
}

const LOST = { text: "The table cannot be reached just now." };

export class Host {
  /** @type {Map<number, (message: Message) => void>} */
  #unanswered = new Map();
  #asked = 0;
  #send;
  isUp = false;
  /** @type {(table: string, page: Page) => void} */
  onPush = () => {};

  /** @param {Transport} transport @param {(trouble: string) => void} onChange */
  constructor(transport, onChange) {
    this.transport = transport;
    this.#send = transport.connect({
      up: () => {
        this.isUp = true;
        onChange("");
      },
      down: (trouble) => {
        this.isUp = false;
        for (const settle of this.#unanswered.values()) settle({ problem: LOST });
        this.#unanswered.clear();
        onChange(trouble);
      },
      receive: (text) => this.#receive(JSON.parse(text)),
    });
  }

  /**
   * @template {keyof Asks} K
   * @param {K} ask
   * @param {Asks[K][0]} request
   * @returns {Promise<Asks[K][1]>}
   */
  ask(ask, request) {
    return new Promise((resolve, reject) => {
      if (!this.isUp) return reject(new Refused(LOST));
      const id = ++this.#asked;
      this.#unanswered.set(id, ({ answer, problem }) =>
        problem ? reject(new Refused(problem)) : resolve(/** @type {Asks[K][1]} */ (answer)),
      );
      this.#send(JSON.stringify({ ...request, ask, id }));
    });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.table && message.page) this.onPush(message.table, message.page);
    if (!message.id) return;
    this.#unanswered.get(message.id)?.(message);
    this.#unanswered.delete(message.id);
  }
}
