// One decision, from the first touch to the action. It only ever narrows the host's choices.

import { problemOf } from "../host/host.js";

/** @import { Game } from "../games/game.js" */
/** @import { Host } from "../host/host.js" */
/** @import { Choice, Page, Problem, Touch } from "../messages.js" */

const PARTS = /** @type {const} */ (["card", "target", "rival", "space"]);

/** @param {Touch} whole @param {Touch} touch */
export const fits = (whole, touch) =>
  PARTS.every((part) => touch[part] == null || whole[part] === touch[part]);

/** @param {Choice} choice */
export const isDiscard = (choice) => choice.verb === "discard";

export class Decision {
  #host;
  #game;
  #onChange;
  #touches = 0;
  /** @type {Choice | undefined} */
  #pointedAt;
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

  /** @param {Host} host @param {Game} game @param {Page} page @param {() => void} onChange */
  constructor(host, game, page, onChange) {
    this.#host = host;
    this.#game = game;
    this.#onChange = onChange;
    this.page = page;
    const [only, ...others] = this.choices;
    if (only?.card && !others.length && !isDiscard(only)) this.selected = { card: only.card };
  }

  /** @returns {Choice[]} */
  get choices() {
    return this.page.update.choices;
  }

  get mustDiscard() {
    return this.choices.every(isDiscard);
  }

  /** The choices to show as buttons: those of the selection, or else those with nothing to touch. */
  get offered() {
    const { selected } = this;
    return this.choices.filter((c) =>
      selected ? fits(c, selected) : !(c.card || c.target || c.space),
    );
  }

  /** What the choice that is pointed at would make happen. */
  get foreseen() {
    return this.page.outlook[(this.#pointedAt ?? this.hinted)?.action ?? ""]?.events ?? [];
  }

  /** What a choice costs that a player might not expect. @param {Choice} choice */
  cost(choice) {
    return this.#game.cost(choice, this.page.outlook[choice.action]?.events ?? [], this.choices);
  }

  /** The choices that a touch would leave. @param {Touch} touch */
  matching(touch) {
    const meant = this.#meant(touch);
    return this.choices.filter((choice) => fits(choice, meant) && !choice.space === !touch.space);
  }

  /** A target goes with the selected card. @param {Touch} touch @returns {Touch} */
  #meant = (touch) => (touch.card || touch.space ? touch : { card: this.selected?.card, ...touch });

  /** @param {Touch} touch */
  async touch(touch) {
    const [meant, found] = [this.#meant(touch), this.matching(touch)];
    const [only] = found.length === 1 ? found : [];
    const withCard = meant.card && !touch.card;
    // A space is a whole decision, and so is a target for the selected card. A card never is.
    if (only && (touch.space || withCard)) return this.choose(only);
    if (found.length && this.selected && fits(this.selected, touch)) return this.select(null);
    this.select(found.length ? meant : withCard ? this.selected : null);
    if (!found.every(isDiscard)) return;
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

  /** Play a choice, or first ask about one that is costly. @param {Choice} choice */
  async choose(choice) {
    if (this.sent) return;
    if (this.cost(choice) && this.doubted?.action !== choice.action) {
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

  /** @param {Touch | null} touch */
  point(touch) {
    const choice = touch?.space ? this.matching(touch)[0] : undefined;
    if (choice === this.#pointedAt) return;
    this.#pointedAt = choice;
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

  /** @param {Problem | null} problem */
  #show(problem) {
    this.problem = problem;
    this.#onChange();
  }
}
