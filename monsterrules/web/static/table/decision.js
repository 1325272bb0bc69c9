// What a person has selected, from the first tap to the action. It only narrows the host's choices.

import { problemOf } from "../host/host.js";

/** @import { Game } from "../games/game.js" */
/** @import { Host } from "../host/host.js" */
/** @import { Choice, Page, Problem, Selection } from "../messages.js" */

const FIELDS = /** @type {const} */ (["card", "target", "rival", "space"]);

/**
 * Whether `whole` has all that `selection` names.
 * @param {Selection} whole
 * @param {Selection} selection
 */
export const includes = (whole, selection) =>
  FIELDS.every((field) => selection[field] == null || whole[field] === selection[field]);

/** @param {Choice} choice */
export const isDiscard = (choice) => choice.verb === "discard";

/**
 * Whether a selection names a choice. A space's choice is reached by the space alone, and not by the
 * card on it. A rival's is reached by the rival only once its card has been picked, and a choice that
 * has a target and no card is reached by the target alone.
 * @param {Selection} selection
 * @param {Choice} choice
 */
const names = (selection, choice) =>
  includes(choice, selection) &&
  !choice.space === !selection.space &&
  (selection.rival == null || (choice.card == selection.card && !!(choice.card || !choice.target)));

export class Decision {
  #host;
  #game;
  #isOpen;
  #onChange;
  /** It is undefined until the person selects something. @type {Selection | null | undefined} */
  #selected;
  /** What the person was already looking at when the decision began. @type {Selection | null} */
  lookedAt = null;
  /** What is under the mouse, or has the keyboard's focus. @type {Selection | null} */
  pointedAt = null;
  /** A costly choice that waits for a yes. @type {Choice | null} */
  confirming = null;
  /** @type {{ choices: Choice[], reason: string } | null} */
  hint = null;
  awaitsHint = false;
  /** Why a request failed. @type {Problem | null} */
  problem = null;
  /**
   * Why the selection cannot be played. It is shown only if the person asks.
   * @type {Problem | null}
   */
  refusal = null;
  /** Whether the person has asked why. */
  explaining = false;
  /** Whether the action has gone to the host. */
  sent = false;

  /**
   * @param {Host} host
   * @param {Game} game
   * @param {Page} page
   * @param {() => boolean} isOpen Whether the person may decide now. If not, they can only look.
   * @param {() => void} onChange
   */
  constructor(host, game, page, isOpen, onChange) {
    this.#host = host;
    this.#game = game;
    this.#isOpen = isOpen;
    this.#onChange = onChange;
    this.page = page;
  }

  /** @returns {Choice[]} */
  get choices() {
    return this.#isOpen() ? this.page.update.choices : [];
  }

  /** A card that is the only choice begins selected. @returns {Selection | null} */
  get selected() {
    if (this.#selected !== undefined) return this.#selected;
    if (this.lookedAt) return this.lookedAt;
    const [only, ...others] = this.choices;
    return only?.card && !others.length && !isDiscard(only) ? { card: only.card } : null;
  }

  /** Whether the person has selected anything, or put it back, since the decision began. */
  get touched() {
    return this.#selected !== undefined;
  }

  get mustDiscard() {
    return this.choices.every(isDiscard);
  }

  /** The choices to show as buttons: those of the selection, or else those with nothing to tap. */
  get offered() {
    const { selected } = this;
    return selected
      ? this.#choicesOf(selected)
      : this.choices.filter((choice) => !(choice.card || choice.target || choice.space));
  }

  /** What the one choice that is pointed at, or else selected, would make happen. */
  get previewed() {
    const found = [this.pointedAt, this.selected].map((each) => (each ? this.choicesAt(each) : []));
    const [only] = found.find((choices) => choices.length === 1) ?? [];
    return only ? this.preview(only) : [];
  }

  /** @param {Choice} choice */
  preview = (choice) => this.page.previews[choice.action] ?? [];

  /** What a choice costs that a player might not expect. @param {Choice} choice */
  cost = (choice) => this.#game.cost?.(choice, this.preview(choice), this.choices) ?? null;

  /** The choices that a tap on something would leave. @param {Selection} tapped */
  choicesAt = (tapped) => this.#choicesOf(this.#withSelectedCard(tapped));

  /**
   * Whether something is played by a tap on it. One end of a tunnel only points to the other.
   * @param {Selection} tapped
   */
  isLive = (tapped) => this.choicesAt(tapped).some(({ space }) => !space || space === tapped.space);

  /** @param {Choice} choice */
  isHinted = (choice) => !!this.hint?.choices.some(({ action }) => action === choice.action);

  /** @param {Selection} selection */
  #choicesOf(selection) {
    const named = this.choices.filter((choice) => names(selection, choice));
    if (named.length) return named;
    return this.#game.impliedChoices?.(selection, this.choices, this.page.update.view) ?? [];
  }

  /**
   * A target or a rival goes with the selected card, if that card takes one.
   * @param {Selection} tapped
   * @returns {Selection}
   */
  #withSelectedCard(tapped) {
    const card = this.selected?.card;
    if (!card || tapped.card || tapped.space) return tapped;
    const field = tapped.target ? "target" : "rival";
    const takesOne = this.choices.some((choice) => choice.card === card && choice[field] != null);
    return takesOne ? { card, ...tapped } : tapped;
  }

  /**
   * Select something, or put it back.
   * @param {Selection} tapped
   * @param {boolean} mayPlay Whether a choice that this completes is played at once.
   */
  async tap(tapped, mayPlay) {
    const selection = this.#withSelectedCard(tapped);
    const found = this.#choicesOf(selection);
    const [only] = found.length === 1 ? found : [];
    const lastStep = only?.target ? tapped.target && selection.card : tapped.rival != null;
    const completes = tapped.space || lastStep;
    if (only && completes && mayPlay && this.isLive(tapped)) return this.choose(only);
    if (this.selected && includes(this.selected, selection)) return this.select(null);
    this.select(selection);
    if (!this.choices.length || !found.every(isDiscard)) return;
    const refusal = await this.#host.ask("why_not", selection).catch(() => null);
    if (this.#selected !== selection) return;
    this.refusal = refusal;
    this.#onChange();
  }

  /** @param {Selection | null} selection */
  select(selection) {
    this.#selected = selection;
    this.confirming = this.refusal = null;
    this.report(null);
  }

  /** Play a choice, or first ask about one that is costly. @param {Choice} choice */
  async choose(choice) {
    if (this.sent) return;
    if (this.cost(choice) && this.confirming?.action !== choice.action) {
      this.confirming = choice;
      return this.report(null);
    }
    this.sent = true;
    this.pointedAt = null;
    this.select(null);
    try {
      await this.#host.ask("play", { action: choice.action, ticket: this.page.update.ticket ?? 0 });
    } catch (error) {
      this.sent = false;
      this.report(problemOf(error));
    }
  }

  /** @param {Selection | null} selection */
  point(selection) {
    if (JSON.stringify(selection) === JSON.stringify(this.pointedAt)) return;
    this.pointedAt = selection;
    this.#onChange();
  }

  /** Ask for a hint. One best choice is selected, several are only marked, and it may name none. */
  async askForHint() {
    if (this.awaitsHint) return;
    this.awaitsHint = true;
    this.report(null);
    try {
      const { actions, reason } = await this.#host.ask("hint", {});
      const choices = this.choices.filter((choice) => actions.includes(choice.action));
      if (!this.choices.length) return;
      this.hint = { choices, reason };
      const { card, target, space } = (choices.length === 1 && choices[0]) || {};
      this.select(space ? { space } : card || target ? { card, target } : null);
    } catch (error) {
      this.problem = problemOf(error);
    } finally {
      this.awaitsHint = false;
      this.#onChange();
    }
  }

  /** Show or hide the rule behind the problem or the refusal. */
  toggleExplanation() {
    this.explaining = !this.explaining;
    this.#onChange();
  }

  /** Show why a request failed, or with null nothing. @param {Problem | null} problem */
  report(problem) {
    this.problem = problem;
    this.explaining = false;
    this.#onChange();
  }
}
