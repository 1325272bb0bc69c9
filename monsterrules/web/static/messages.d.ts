// What a page and its host say to each other. The host's side is monsterrules/web/sessions.py.

import type { Choice, Event, Update, View } from "../../formats/monsterrules.js";

export type * from "../../formats/monsterrules.js";

export type GameName = View["game"];

export interface Player {
  name: string;
  bot: string | null;
}

export interface Rule {
  id: string;
  text: string;
}

/** Why a request was not met. */
export interface Problem {
  text: string;
  rule?: Rule;
  no_such_link?: boolean;
}

export interface Option {
  name: string;
  recommended: string | number;
  readings: { value: string | number; text: string }[];
}

export interface Offer {
  max_name: number;
  games: Record<GameName, { players: number[]; options: Option[] }>;
}

export interface Summary {
  id: string;
  game: GameName;
  seats: Player[];
  seat: number | null;
  to_act: boolean;
  over: boolean;
}

/** What is printed on a card. */
export interface Face {
  title: string;
  monster?: string | null;
  slot?: string | null;
}

/** What never changes in a game. */
export interface About extends Summary {
  box: Record<string, Face>;
  rules: Rule[];
  /** The readings in force that are not the recommended ones. */
  house_rules: string[];
  /** Where other devices find the host, if they can. */
  origin: string | null;
}

/** What has changed at a table. */
export interface Page {
  update: Update;
  /** Each of the update's events, in words. */
  said: string[];
  /** What each legal action would make happen, and the next phase, as far as the viewer can tell. */
  outlook: Record<string, { events: Event[]; phase: string }>;
  may_resign: boolean;
  rematch: boolean;
}

export interface NewGame {
  game: GameName;
  seats: Player[];
  options?: Record<string, string | number>;
  settings?: Record<string, string | number | { name: string; base64: string }>;
}

/** The tokens of a table: by seat, where they are the asker's to know, and the spectator's. */
export interface Links {
  tokens: (string | null)[];
  spectator: string | null;
}

/** What a person pointed at. */
export type Touch = Partial<Pick<Choice, "card" | "target" | "rival" | "space">>;

/** Each request, and its answer. */
export interface Asks {
  lobby: [{ tokens: string[] }, { offer: Offer; games: Record<string, Summary> }];
  open: [NewGame, Links];
  sit: [{ token: string }, { about: About; page: Page }];
  play: [{ action: string; ticket: number }, null];
  resign: [{}, null];
  why_not: [Touch, Problem | null];
  hint: [{}, { action: string }];
  record: [{}, string];
  rematch: [{ tokens: string[] }, Links];
}

/** A reply has the `id` of its request, a push has a `page`, and a heartbeat has nothing. */
export interface Message {
  id?: number | null;
  answer?: unknown;
  problem?: Problem;
  table?: string;
  page?: Page;
}
