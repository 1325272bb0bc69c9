// Shows what the host pushes one event at a time, at a pace that a person can follow.

import { recall } from "../memory.js";

/** @import { Game } from "../games/game.js" */
/** @import { Event, Page } from "../messages.js" */
/** @typedef {{ event: Event, text: string }} Told */

export class Playback {
  /** @type {Page[]} */
  #queue = [];
  #endPause = () => {};
  #skipping = false;
  #stopped = false;
  #game;
  #onChange;
  /** Whether the picture is behind the host. */
  busy = false;
  /** The event that is being shown. @type {Event | null} */
  moment = null;
  /** Every event that has been shown. @type {Told[]} */
  story;

  /** @param {Game} game @param {Page} page @param {() => void} onChange */
  constructor(game, page, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    /** The last page that has been shown in full. */
    this.page = page;
    /** The view to draw. */
    this.view = page.update.view;
    this.story = told(page);
  }

  /** @param {Page} page */
  push(page) {
    this.#queue.push(page);
    if (!this.busy) this.#run();
  }

  /** Show the last event again, after whatever is holding the player's attention. @param {unknown} first */
  async begin(first) {
    this.busy = true;
    await first;
    const last = this.story.at(-1)?.event;
    if (last?.type === "Spun") await this.#perform(last);
    await this.#run();
  }

  /** End this pause, or with `all` catch up with the host. @param {boolean} all */
  skip(all) {
    this.#skipping = all;
    this.#endPause();
  }

  stop() {
    this.#stopped = true;
    this.skip(true);
  }

  async #run() {
    this.busy = true;
    for (let page; (page = this.#queue.shift());) {
      this.view = structuredClone(this.view);
      if (page.update.restart) this.story = [];
      for (const entry of told(page)) {
        this.story.push(entry);
        if (!page.update.restart) await this.#perform(entry.event);
      }
      [this.page, this.view] = [page, page.update.view];
    }
    this.busy = this.#skipping = false;
    this.moment = null;
    if (!this.#stopped) this.#onChange();
  }

  /** @param {Event} event */
  async #perform(event) {
    const { seat } = this.view;
    if (event.type === "TurnBegan") this.view.turn = event.seat;
    if (event.type === "Resigned") this.view.resigned.push(event.seat);
    for (const milliseconds of this.#game.perform(
      event,
      this.view,
      seat === "spectator" ? null : seat,
    )) {
      const pause = milliseconds * recall("pace");
      if (!pause || this.#skipping || this.#stopped || document.hidden) continue;
      this.moment = event;
      this.#onChange();
      await new Promise((resolve) => {
        this.#endPause = () => resolve(null);
        setTimeout(resolve, pause);
      });
    }
  }
}

/** @param {Page} page @returns {Told[]} */
const told = ({ update, said }) =>
  update.events.map((event, index) => ({ event, text: said[index] ?? "" }));
