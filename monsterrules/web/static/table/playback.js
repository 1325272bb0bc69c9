// Shows what the host pushes one event at a time, at a pace that a person can follow.

import { recall } from "../memory.js";

/** @import { Game } from "../games/game.js" */
/** @import { Event, Page } from "../messages.js" */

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
  showing = null;
  /** Whether that event stays until the person carries on. */
  held = false;

  /** @param {Game} game @param {Page} page @param {() => void} onChange */
  constructor(game, page, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    /** The last page that has been shown in full. */
    this.page = page;
    /** The view to draw. */
    this.view = page.update.view;
    /** The scores that go with that view. */
    this.scores = page.scores;
    /** Every event that has been shown. @type {Event[]} */
    this.events = [...page.update.events];
    /** Each of those events in words. */
    this.sentences = [...page.said];
  }

  /** @param {Page} page */
  push(page) {
    this.#queue.push(page);
    if (!this.busy) this.#run();
  }

  /**
   * Wait for `first`, such as a dialog. Then show the last spin again, and whatever has come since.
   * @param {unknown} first
   */
  async begin(first) {
    this.busy = true;
    await first;
    const last = this.events.at(-1);
    if (last?.type === "Spun") await this.#show(last);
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
      if (page.update.restart) [this.events, this.sentences] = [[], []];
      this.sentences.push(...page.said);
      for (const event of page.update.events) {
        this.events.push(event);
        if (this.#game.scoringEvents.includes(event.type)) this.scores = page.scores;
        if (!page.update.restart) await this.#show(event);
      }
      [this.page, this.view, this.scores] = [page, page.update.view, page.scores];
    }
    this.busy = this.#skipping = false;
    this.showing = null;
    if (!this.#stopped) this.#onChange();
  }

  /** @param {Event} event */
  async #show(event) {
    const { seat } = this.view;
    if (event.type === "TurnBegan") this.view.turn = event.seat;
    if (event.type === "Resigned") this.view.resigned.push(event.seat);
    for (const milliseconds of this.#game.animate(
      event,
      this.view,
      seat === "spectator" ? null : seat,
    )) {
      const pause = milliseconds * recall("pace");
      this.held = pause === Infinity;
      const unwatched = this.#skipping || document.hidden;
      if (!pause || this.#stopped || (unwatched && !this.held)) continue;
      this.showing = event;
      this.#onChange();
      await new Promise((resolve) => {
        this.#endPause = () => resolve(null);
        if (!this.held) setTimeout(resolve, pause);
      });
    }
  }
}
