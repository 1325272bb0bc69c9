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
  title: string;
  text: string;
}

/** Why a request was not met. */
export interface Problem {
  text: string;
  rule?: Rule;
  no_such_link?: boolean;
  /** The path of the request's field that is at fault, such as "seats[1].name". */
  field?: string | null;
}

export interface Option {
  name: string;
  topic: string;
  question: string;
  recommended: string | number;
  readings: { value: string | number; text: string }[];
}

/** A field of the set-up form, as the game's `Settings` declare it. Left empty, it has its default. */
export interface Setting {
  name: string;
  label: string;
  help: string;
  kind: "number" | "text" | "file" | "flag" | "choice";
  choices?: { value: string | number; text: string }[];
  default?: string | number | boolean;
}

/** What the set-up form offers. */
export interface Offer {
  max_name: number;
  games: Record<
    GameName,
    { title: string; players: number[]; options: Option[]; settings: Setting[] }
  >;
}

/** A game, for the lobby's list. */
export interface Summary {
  id: string;
  game: GameName;
  title: string;
  seats: Player[];
  /** The seat that the link opens, or null for a spectator. */
  seat: number | null;
  to_act: number[];
  over: boolean;
  scores: number[];
  /** When the game last changed, in seconds since 1970. */
  played_at: number;
  /** The id of the table where the same people play again. */
  rematch: string | null;
}

/** What is printed on a card. */
export interface Face {
  title: string;
  monster?: string | null;
  slot?: string | null;
  /** Where the ratings of this card's deck come from. */
  ratings?: "bundled" | "own" | "partly random" | "random";
}

/** What never changes in a game. */
export interface About extends Summary {
  faces: Record<string, Face>;
  rules: Rule[];
  /** A sentence for each reading or setting that is not the usual one. */
  house_rules: string[];
  /** Where other devices find the host, if they can. */
  origin: string | null;
}

/** What has changed at a table. */
export interface Page {
  update: Update;
  /** Each of the update's events, in words. */
  said: string[];
  scores: number[];
  /** What each legal action would make happen, as far as the viewer can tell. */
  previews: Record<string, Event[]>;
  /** The legal actions after which the viewer can start a battle. */
  towards_battle: string[];
  may_resign: boolean;
  rematch: boolean;
}

/** An owner's file. */
export interface Upload {
  name: string;
  base64: string;
}

export interface NewGame {
  game: GameName;
  seats: Player[];
  options?: Record<string, string | number>;
  settings?: Record<string, string | number | boolean | Upload>;
}

/** The tokens of a table: by seat, where they are the asker's to know, and the spectator's. */
export interface Links {
  tokens: (string | null)[];
  spectator: string | null;
}

/** What a person has tapped or clicked. */
export type Selection = Partial<Pick<Choice, "card" | "target" | "rival" | "space">>;

/** Each request, and its answer. */
export interface Asks {
  lobby: [{ tokens: string[] }, { offer: Offer; games: Record<string, Summary> }];
  open: [NewGame, Links];
  sit: [{ token: string }, { about: About; page: Page }];
  play: [{ action: string; ticket: number }, null];
  resign: [{}, null];
  why_not: [Selection, Problem | null];
  hint: [{}, { actions: string[]; reason: string }];
  record: [{}, string];
  rematch: [{ tokens: string[] }, Links];
  delete: [{ tokens: string[] }, null];
}

/** A reply has the `id` of its request, a push has a `page`, and a heartbeat has nothing. */
export interface Message {
  id?: number | null;
  answer?: unknown;
  problem?: Problem;
  table?: string;
  page?: Page;
}
