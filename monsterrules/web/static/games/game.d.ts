// What the lobby and the table need to know of a game. Each game has a folder here.

import type { Attributes } from "../dom.js";
import type { About, Choice, Event, Selection, View } from "../messages.js";

/** What a card, a part or a space is, for a person who looks at it. */
export interface Description {
  picture: Node;
  title: string;
  text: string;
}

/** What a game draws with, besides the view. */
export interface Context {
  about: About;
  /**
   * The seat of whoever has the screen. It is null for a spectator, and while secrets are hidden.
   */
  seat: number | null;
  /** By seat, as the library counts them. */
  scores: number[];
  /** The event that is being shown, if any. */
  showing: Event | null;
  /** What the choice that is selected, pointed at or hinted would make happen. */
  previewed: Event[];
  selected: Selection | null;
  name(seat: number): string;
  title(card: string): string;
  /** What a choice would make happen. */
  preview(choice: Choice): Event[];
  /** The choices that a tap on something would leave. */
  choicesAt(selection: Selection): Choice[];
  /** Whether the player can start a battle after this choice. */
  leadsToBattle(choice: Choice): boolean;
  /**
   * The attributes of the button for a card, part, rival or space. To the classes in `className` it adds
   * `live` (it can be played), `useful` (and at no cost), `selected` and `hinted`, as they apply.
   */
  control(selection: Selection, label: string, className: string): Attributes;
}

export interface Game<V extends View = View> {
  tagline: string;
  cover(): Node;
  /** What the words mean that the options use. */
  terms: string;
  /** What there is to look at, such as "a card or a part". */
  things: string;
  /** What a score counts. */
  point: string;
  aim(view: V): string;
  /** How to play, in words that are true under every reading. */
  lessons(view: V): [picture: Node, heading: string, text: string][];
  draw(view: V, context: Context): Node;
  /** What to do now: a heading and a sentence. */
  prompt(view: V, choices: Choice[], context: Context): [string, string];
  describe(selection: Selection, view: V, context: Context): Description;
  /** The choices that a selection stands for, when none of them names it. */
  impliedChoices?(selection: Selection, choices: Choice[], view: V): Choice[];
  /** What a choice costs, if that is worth asking about first. */
  cost?(choice: Choice, preview: Event[], choices: Choice[]): string | null;
  /** The face of a choice's button. */
  label(choice: Choice, view: V, context: Context): (Node | string)[];
  /** A sentence to add to the log's line for one of the events. */
  remark?(events: Event[], index: number): string | null;
  /** The view without what only its seat may know. */
  withoutSecrets(view: V): V;
  /** The types of event whose sentences can name a secret. */
  secretEvents: Event["type"][];
  /** The types of event that change the scores. */
  scoringEvents: Event["type"][];
  /**
   * Change the view as the event says, yielding how many milliseconds to show each step. A step of
   * `Infinity` stays until the person carries on.
   */
  animate(event: Event, view: V, me: number | null): Iterable<number>;
}
