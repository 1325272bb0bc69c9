// What the lobby and the table need to know of a game. Each game has a folder here.

import type { Attributes } from "../dom.js";
import type { About, Choice, Event, Touch, View } from "../messages.js";

/** A field of the set-up form. Left empty, it has the library's default. */
export interface Setting {
  name: string;
  label: string;
  help: string;
  kind: "number" | "text" | "file" | [value: string, label: string][];
}

/** What a game draws with, besides the view. */
export interface Stage {
  about: About;
  /** The event that is being shown, if any. */
  moment: Event | null;
  /** What the choice under the pointer would make happen. */
  foreseen: Event[];
  selected: Touch | null;
  name(seat: number): string;
  title(card: string): string;
  /** The phase that a touch would lead to. */
  leadsTo(touch: Touch): string | undefined;
  /** A button's attributes, with the classes `live`, `useful`, `selected` and `hinted` as they apply. */
  control(touch: Touch, label: string, look: string): Attributes;
}

export interface Game<V extends View = View> {
  title: string;
  tagline: string;
  cover(): Node;
  settings: Setting[];
  /** A heading for each option. One that is missing goes by its name. */
  options: Record<string, string>;
  /** What the words mean that the options use. */
  terms: string;
  /** What a score counts. */
  point: string;
  aim(view: V): string;
  lessons(view: V): [picture: Node, heading: string, text: string][];
  draw(view: V, stage: Stage): Node;
  /** What to do now: a heading and a sentence. */
  prompt(view: V, choices: Choice[], stage: Stage): [string, string];
  /** What a card is for. */
  explain(card: string, view: V, stage: Stage): string;
  /** What a choice costs, if that is worth asking about first. */
  cost(choice: Choice, foreseen: Event[], choices: Choice[]): string | null;
  /** Whether people who share a device must keep the screen from each other now. */
  hasSecrets(view: V): boolean;
  /** The face of a choice's button. */
  label(choice: Choice, stage: Stage): (Node | string)[];
  /** Change the view as the event says, yielding how many milliseconds to show each step. */
  perform(event: Event, view: V, me: number | null): Iterable<number>;
}
