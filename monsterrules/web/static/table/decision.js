// One decision, from the first touch to the action. It only ever narrows the host's choices.

import { problemOf } from "../host/host.js";

/** @import { Host } from "../host/host.js" */
/** @import { Choice, Event, Page, Problem, Touch } from "../messages.js" */

const PARTS = /** @type {const} */ (["card", "target", "rival", "space"]);

/** @param {Touch} whole @param {Touch} touch */
export const fits = (whole, touch) =>
  PARTS.every((part) => touch[part] == null || whole[part] === touch[part]);

export class Decision {
  #host;
  #onChange;
  #touches = 0;
  /** @type {Choice | undefined} */
  #pointedAt;
  /** @type {Map<string, Event[]>} */
  #previews = new Map();
  /** @type {Touch | null} */
  selected = null;
  /** A costly choice that waits for a yes. @type {Choice | null} */
  doubted = null;
  /** @type {Choice | null} */
  hinted = null;
  /** @type {Problem | null} */
  problem = null;
  hinting = false;
  sent = false;

  /** @param {Host} host @param {Page} page @param {() => void} onChange */
  constructor(host, page, onChange) {
    this.#host = host;
    this.#onChange = onChange;
    this.page = page;
  }

  /** @returns {Choice[]} */
  get choices() {
    return this.page.update.choices;
  }

  /** The choices to show as buttons: those of the selection, or else those with nothing to touch. */
  get offered() {
    const { selected } = this;
    return this.choices.filter((c) =>
      selected ? fits(c, selected) : !(c.card || c.target || c.space),
    );
  }

  get foreseen() {
    const choice = this.#pointedAt ?? this.hinted;
    return (choice && this.#previews.get(choice.action)) ?? [];
  }

  /** The choices that a touch would leave. A target goes with the selected card. @param {Touch} touch */
  matching(touch) {
    const meant = this.#meant(touch);
    return this.choices.filter((choice) => fits(choice, meant) && !choice.space === !touch.space);
  }

  /** @param {Touch} touch @returns {Touch} */
  #meant = (touch) => (touch.card || touch.space ? touch : { card: this.selected?.card, ...touch });

  /** @param {Touch} touch */
  async touch(touch) {
    const [meant, found] = [this.#meant(touch), this.matching(touch)];
    const [only] = found.length === 1 ? found : [];
    // A space is a whole decision, and so is a target for the card in hand. A card never is.
    if (only && (touch.space || (meant.card && !touch.card))) return this.choose(only);
    if (found.length && this.selected && fits(this.selected, touch)) return this.select(null);
    this.select(found.length ? meant : this.selected?.card && !touch.card ? this.selected : null);
    if (found.some((choice) => !isCostly(choice))) return;
    if (found.length && this.page.update.view.phase === "trim") return; // discarding is the task
    const asked = this.#touches;
    const problem = await this.#host.ask("why_not", meant).catch(problemOf);
    if (asked === this.#touches) this.#show(problem);
  }

  /** @param {Touch | null} touch */
  select(touch) {
    this.#touches++;
    [this.selected, this.doubted] = [touch, null];
    this.#show(null);
  }

  /** Play a choice. Throwing away a card that has a use takes a second yes. @param {Choice} choice */
  async choose(choice) {
    if (this.sent) return;
    const hasUse = this.choices.some((other) => other.card === choice.card && !isCostly(other));
    if (isCostly(choice) && hasUse && this.doubted !== choice) {
      this.doubted = choice;
      return this.#show(null);
    }
    this.sent = true;
    this.select(null);
    try {
      await this.#host.ask("play", { action: choice.action, ticket: this.page.update.ticket ?? 0 });
    } catch (error) {
      this.sent = false;
      this.#show(problemOf(error));
    }
  }

  /** Foresee the move to a space, for as long as it is pointed at. @param {Touch | null} touch */
  async point(touch) {
    const choice = touch?.space ? this.matching(touch)[0] : undefined;
    if (choice === this.#pointedAt) return;
    this.#pointedAt = choice;
    if (choice) await this.#foresee(choice);
    this.#onChange();
  }

  async hint() {
    if (this.hinting) return;
    this.hinting = true;
    this.#show(null);
    try {
      const { action } = await this.#host.ask("hint", {});
      const choice = this.choices.find((choice) => choice.action === action);
      if (!choice || this.sent) return;
      await this.#foresee(choice);
      [this.hinted, this.#pointedAt] = [choice, undefined];
      const { card, target, space } = choice;
      this.select(card ? { card } : space ? { space } : target ? { target } : null);
    } catch (error) {
      this.problem = problemOf(error);
    } finally {
      this.hinting = false;
      this.#onChange();
    }
  }

  /** @param {Choice} choice */
  async #foresee({ action }) {
    if (this.#previews.has(action)) return;
    this.#previews.set(action, []);
    const preview = await this.#host.ask("preview", { action }).catch(problemOf);
    if ("events" in preview) this.#previews.set(action, preview.events);
  }

  /** @param {Problem | null} problem */
  #show(problem) {
    this.problem = problem;
    this.#onChange();
  }
}

/** @param {Choice} choice */
export const isCostly = (choice) => choice.verb === "discard";
