// The types of all the JSON that monsterrules gives and takes.
// Generated from formats.json_schema() by `python -m tests.tools.generate`.

export type Monsterrules =
  View | Event | Choice | Refusal | Update | Save | RpcRequest | RpcResponse | RpcMethods;
/**
 * What one viewer may know of a game, told apart by `game`.
 */
export type View = PocketView | CreatedView;
/**
 * A viewer without a seat.
 */
export type Spectator = "spectator";
/**
 * The actor that spins, deals and draws.
 */
export type Chance = "chance";
/**
 * Why a game or a match ended.
 */
export type Reason = "armies_spent" | "monster_built" | "stalemate" | "resignation" | "limit";
/**
 * An action of pocket in notation. A client sends it back as it is.
 */
export type PocketAction = string;
/**
 * A warrior's strength in one territory. Ratings compare, and print as their word.
 */
export type PocketRating = "weak" | "normal" | "strong" | "superpower";
/**
 * An action of created in notation. A client sends it back as it is.
 */
export type CreatedAction = string;
/**
 * One thing that happened, told apart by `type`.
 */
export type Event =
  | PocketLaid
  | PocketSpun
  | PocketSpinsAgain
  | PocketMoved
  | PocketStuck
  | PocketCollected
  | PocketGave
  | PocketTook
  | PocketPassed
  | PocketSummoned
  | PocketChallenged
  | PocketPicked
  | PocketShown
  | PocketRated
  | PocketFought
  | PocketProtected
  | PocketUnprotected
  | PocketWentOut
  | TurnBegan
  | Resigned
  | GameOver
  | Corrected
  | CreatedDrew
  | CreatedTurnedUp
  | CreatedPlaced
  | CreatedStole
  | CreatedExperimented
  | CreatedDiscarded
  | CreatedReshuffled;
/**
 * The id of one rule.
 */
export type ClauseId =
  | "host.action.well-formed"
  | "host.match.own-seat"
  | "host.match.ticket"
  | "host.match.chance"
  | "host.match.limit"
  | "host.match.names"
  | "host.match.update"
  | "host.match.take-back"
  | "host.match.correction"
  | "created.deck.parts"
  | "created.deck.specials"
  | "created.setup.players"
  | "created.setup.deal"
  | "created.setup.discard"
  | "created.secret.hands"
  | "created.secret.draw-pile"
  | "created.turn.order"
  | "created.turn.actor"
  | "created.turn.draw"
  | "created.turn.one-play"
  | "created.turn.discard"
  | "created.turn.specials"
  | "created.part.place"
  | "created.part.one-per-slot"
  | "created.part.mixed"
  | "created.igor.steals"
  | "created.wild.steals"
  | "created.steal.need"
  | "created.steal.destination"
  | "created.scientist.draws"
  | "created.scientist.plays"
  | "created.scientist.saved"
  | "created.scientist.chain"
  | "created.hand.trim"
  | "created.hand.refill"
  | "created.hand.empty"
  | "created.pile.empty"
  | "created.pile.stalemate"
  | "created.win.mixed"
  | "created.win.matching"
  | "created.win.at-once"
  | "created.challenge.building"
  | "created.resign.leaves"
  | "pocket.board.territories"
  | "pocket.board.specials"
  | "pocket.board.tunnels"
  | "pocket.card.ratings"
  | "pocket.card.unknown"
  | "pocket.card.faces-public"
  | "pocket.card.backs-secret"
  | "pocket.setup.players"
  | "pocket.setup.start"
  | "pocket.setup.leaders"
  | "pocket.setup.card-count"
  | "pocket.setup.placement"
  | "pocket.setup.finishable"
  | "pocket.turn.order"
  | "pocket.turn.actor"
  | "pocket.turn.spin"
  | "pocket.turn.one-result"
  | "pocket.move.exact"
  | "pocket.move.orthogonal"
  | "pocket.move.backtracking"
  | "pocket.move.blocking"
  | "pocket.move.sharing"
  | "pocket.move.stuck"
  | "pocket.give.must"
  | "pocket.take.may"
  | "pocket.trade.armies-only"
  | "pocket.collect.on-landing"
  | "pocket.collect.not-passing"
  | "pocket.tunnel.jump"
  | "pocket.tunnel.continue"
  | "pocket.tunnel.last-step"
  | "pocket.tunnel.no-bounce"
  | "pocket.tunnel.chain"
  | "pocket.field.no-landing"
  | "pocket.field.crossing"
  | "pocket.field.victor"
  | "pocket.field.one-leader"
  | "pocket.field.protects"
  | "pocket.field.duration"
  | "pocket.battle.by-landing"
  | "pocket.battle.armed"
  | "pocket.battle.only-on-landing"
  | "pocket.battle.start-space"
  | "pocket.battle.secret-picks"
  | "pocket.battle.higher-wins"
  | "pocket.battle.tie"
  | "pocket.battle.spoils"
  | "pocket.battle.loser-stays"
  | "pocket.battle.next-turn"
  | "pocket.transporter.summons"
  | "pocket.transporter.no-target"
  | "pocket.transporter.not-passing"
  | "pocket.end.out"
  | "pocket.end.over"
  | "pocket.end.winner"
  | "pocket.end.ties"
  | "pocket.resign.leaves"
  | "pocket.resign.mid-turn";
/**
 * A legal action, as data.
 */
export type Choice = PocketChoice | CreatedChoice;
/**
 * All that one client needs, told apart by `view.game`.
 */
export type Update = PocketUpdate | CreatedUpdate;
/**
 * An event of pocket, told apart by `type`.
 */
export type PocketEvent =
  | PocketLaid
  | PocketSpun
  | PocketSpinsAgain
  | PocketMoved
  | PocketStuck
  | PocketCollected
  | PocketGave
  | PocketTook
  | PocketPassed
  | PocketSummoned
  | PocketChallenged
  | PocketPicked
  | PocketShown
  | PocketRated
  | PocketFought
  | PocketProtected
  | PocketUnprotected
  | PocketWentOut
  | TurnBegan
  | Resigned
  | GameOver
  | Corrected;
/**
 * The number of a decision. It needs 64 bits, since one take-back puts it over 2^32.
 */
export type Ticket = number;
/**
 * An event of created, told apart by `type`.
 */
export type CreatedEvent =
  | CreatedDrew
  | CreatedTurnedUp
  | CreatedPlaced
  | CreatedStole
  | CreatedExperimented
  | CreatedDiscarded
  | CreatedReshuffled
  | TurnBegan
  | Resigned
  | GameOver
  | Corrected;
/**
 * A state or a match with all its secrets, told apart by `game`.
 */
export type Save = PocketSave | CreatedSave;
/**
 * One request. Without an `id` it gets no reply.
 */
export type RpcRequest =
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "games";
      params?: RpcParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "start";
      params: RpcPocketStartParams | RpcCreatedStartParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "load";
      params: RpcLoadParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "save";
      params: RpcMatchParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "record";
      params: RpcMatchParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "close";
      params: RpcMatchParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "update";
      params: RpcUpdateParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "play";
      params: RpcPlayParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "take_back";
      params: RpcSeatParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "stop";
      params: RpcMatchParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "rename";
      params: RpcRenameParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "correct";
      params: RpcCorrectParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "why_illegal";
      params: RpcActionParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "preview";
      params: RpcPreviewParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "suggest";
      params: RpcSuggestParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "bot";
      params: RpcBotParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "picture";
      params: RpcViewerParams;
    }
  | {
      jsonrpc: "2.0";
      id?: string | number | null;
      method: "rules";
      params: RpcViewerParams;
    };
/**
 * The reply to one request.
 */
export type RpcResponse =
  | {
      jsonrpc: "2.0";
      id: string | number | null;
      result:
        | {
            [k: string]: RpcGameInfo;
          }
        | RpcOpened
        | string
        | null
        | RpcUpdate
        | (Refusal | null)
        | Event[]
        | string[]
        | Clause[];
    }
  | {
      jsonrpc: "2.0";
      id: string | number | null;
      error: RpcError;
    };
/**
 * An update, with a sentence for each event.
 */
export type RpcUpdate = PocketRpcUpdate | CreatedRpcUpdate;

/**
 * What one seat, or a spectator, may know of a game of Monster in My Pocket.
 */
export interface PocketView {
  game: "pocket";
  /**
   * The seat whose view this is, or `SPECTATOR`.
   */
  seat: number | Spectator;
  /**
   * The seat whose turn it is. In set-up it is the one to begin, and at the end the last one.
   */
  turn: number;
  /**
   * The seats that may act now, or `CHANCE` alone. It is empty at the end.
   */
  to_act: (number | Chance)[];
  /**
   * The result of the game, or null while it goes on.
   */
  outcome: Outcome | null;
  /**
   * The seats that have resigned.
   */
  resigned: number[];
  /**
   * The kind of step that is due, such as `"spin"`, `"move"` or `"pick"`. See `Phase`.
   */
  phase:
    "setup" | "spin" | "move" | "give" | "take" | "challenge" | "pick" | "rate" | "field" | "over";
  /**
   * The actions that this viewer may play now. It is empty while others are to act.
   */
  legal_actions: PocketAction[];
  /**
   * The reading that this game uses for each of the rulebook's ambiguities.
   */
  options: PocketOptions;
  /**
   * The board on which this game is played.
   */
  board: PocketBoard;
  /**
   * The spinner's equally likely sectors. A result that is repeated is likelier.
   */
  spinner: (number | ("give" | "take"))[];
  /**
   * The printed title of each card in the box, by name.
   */
  titles: {
    [k: string]: string;
  };
  /**
   * By seat, the name of the monster that is the player's piece.
   */
  leaders: string[];
  /**
   * By seat, the leader's space, or null for a player who is out or has resigned.
   */
  positions: (string | null)[];
  /**
   * The cards that lie on the board: a map from a space's name to a card's name.
   */
  board_cards: {
    [k: string]: string;
  };
  /**
   * How many cards chance has still to lay on the board. It is 0 after set-up.
   */
  cards_to_lay: number;
  /**
   * By seat, the sorted names of the cards that the player holds and that have not fought.
   */
  armies: string[][];
  /**
   * By seat, the sorted names of the cards won in battles. Their number is the score.
   */
  victory_piles: string[][];
  /**
   * By name, the cards that have fought, whose ratings are therefore public.
   */
  revealed: {
    [k: string]: PocketCard;
  };
  /**
   * The seats that cannot be challenged, because they have lately won a battle.
   */
  protected: number[];
  /**
   * By seat, the rivals who must each finish a turn before a round of protection ends.
   */
  waiting_for: number[][];
  /**
   * The result of this turn's spin until it has been acted on, and otherwise null.
   */
  spin: number | ("give" | "take") | null;
  /**
   * The battle whose warriors are being picked or rated, without a rival's secret pick.
   */
  battle: PocketBattle | null;
  /**
   * The winner of a battle until they have chosen a force field, and otherwise null.
   */
  victor: number | null;
  /**
   * Under `ties="last_victor"`, the seats that have won a battle, the latest last.
   */
  recent_victors: number[];
  /**
   * In phase `"rate"`, the name of the warrior whose rating is awaited.
   */
  to_rate: string | null;
  /**
   * Under `winners="still_in"`, once the game is over, the seats that could win it.
   */
  finalists: number[];
  /**
   * By name, the title of each leader that has no card and a spelling that notation loses. An example is `{"count-mcduck": "Count McDuck"}`. No rule depends on it, nor does `==`.
   */
  leader_titles: {
    [k: string]: string;
  };
}
/**
 * The result of a finished game. `str(outcome)` tells it in English.
 */
export interface Outcome {
  /**
   * The winning seats, in order. A stalemate or a limit has none, and a tie has several.
   */
  winners: number[];
  /**
   * Each seat's score: the cards in its victory pile, or the parts that count in its monster.
   */
  scores: number[];
  /**
   * Why the game ended.
   */
  reason: Reason;
}
/**
 * How to read each ambiguity of the rulebook. Pass the options to `new_game`.
 */
export interface PocketOptions {
  backtracking: "free" | "no_reverse" | "no_revisit";
  blocking: "active_field" | "none" | "all_leaders";
  tunnel_entry: "forced" | "optional" | "on_landing";
  tunnel_cost: 0 | 1;
  protection: "round" | "round_anywhere" | "one_turn" | "until_moved";
  battles: "forced" | "forced_by_transporter" | "optional";
  start_space: "safe" | "attacker_chooses";
  ties: "shared" | "last_victor";
  empty_trade: "lose_turn" | "spin_again";
  turning: "free" | "straight";
  tunnel_exit: "stop" | "spin_again";
  sharing: "allowed" | "battle_only";
  summons: "armed" | "anyone";
  shield: "leader" | "army";
  winners: "anyone" | "still_in";
}
/**
 * A board: a grid of spaces in four territories. `BOARD` is the default one.
 */
export interface PocketBoard {
  /**
   * The rows of a board file.
   */
  grid: string[];
  /**
   * Every space by name, row by row.
   */
  spaces: {
    [k: string]: PocketSpace;
  };
}
/**
 * One space of a board, as `Board.spaces` has it.
 */
export interface PocketSpace {
  /**
   * Its name, as in a spreadsheet: `a1` is top left.
   */
  name: string;
  /**
   * Its column, counted from 0 at the left.
   */
  column: number;
  /**
   * Its row, counted from 0 at the top.
   */
  row: number;
  /**
   * The territory in which it lies. Only the start has null.
   */
  territory: ("volcano" | "swamp" | "ice" | "city") | null;
  /**
   * `"plain"`, `"start"`, a tunnel's `"mouth"`, a `"field"` or a `"transporter"`.
   */
  kind: "plain" | "start" | "mouth" | "field" | "transporter";
  /**
   * For a tunnel's mouth, the name of the space at the other end. Otherwise null.
   */
  far_mouth: string | null;
}
/**
 * A warrior card: its printed title, and its rating in each territory.
 */
export interface PocketCard {
  /**
   * The name as it is printed, such as `Spring-Heeled Jack`.
   */
  title: string;
  /**
   * Its rating in the volcano, or null if that is unknown.
   */
  volcano: PocketRating | null;
  /**
   * Its rating in the swamp, or null if that is unknown.
   */
  swamp: PocketRating | null;
  /**
   * Its rating in the ice, or null if that is unknown.
   */
  ice: PocketRating | null;
  /**
   * Its rating in the city, or null if that is unknown.
   */
  city: PocketRating | null;
}
/**
 * A battle that has begun, and whose warriors are being picked or rated.
 */
export interface PocketBattle {
  /**
   * The seat that made the challenge, and that wins a tie.
   */
  challenger: number;
  /**
   * The seat that was challenged.
   */
  defender: number;
  /**
   * The territory whose ratings decide the battle.
   */
  territory: "volcano" | "swamp" | "ice" | "city";
  /**
   * The seats that have picked their warrior.
   */
  picked: number[];
  /**
   * While only one side has picked, its card. It is null in every other viewer's view.
   */
  pick: string | null;
  /**
   * While an unknown rating is awaited, the challenger's card and then the defender's.
   */
  shown: string[];
  /**
   * The rating that chance gave the challenger's card, while the defender's is awaited.
   */
  rating: PocketRating | null;
}
/**
 * What one seat, or a spectator, may know of a game of I've Created a Monster.
 */
export interface CreatedView {
  game: "created";
  /**
   * The seat whose view this is, or `SPECTATOR`.
   */
  seat: number | Spectator;
  /**
   * The seat whose turn it is. In set-up it is the one to begin, and at the end the last one.
   */
  turn: number;
  /**
   * The seats that may act now, or `CHANCE` alone. It is empty at the end.
   */
  to_act: (number | Chance)[];
  /**
   * The result of the game, or null while it goes on.
   */
  outcome: Outcome | null;
  /**
   * The seats that have resigned.
   */
  resigned: number[];
  /**
   * The kind of step that is due, such as `"draw"` or `"play"`. See `Phase`.
   */
  phase: "setup" | "draw" | "play" | "trim" | "refill" | "over";
  /**
   * The actions that this viewer may play now. It is empty while others are to act.
   */
  legal_actions: CreatedAction[];
  /**
   * The reading that this game uses for each of the rulebook's ambiguities.
   */
  options: CreatedOptions;
  /**
   * `"A"`, in which any six parts win, or `"B"`, in which they must be of one monster.
   */
  version: "A" | "B";
  /**
   * The kinds and numbers of cards that this game is played with.
   */
  deck: CreatedDeck;
  /**
   * The names of the viewer's own cards, sorted. A spectator has none.
   */
  hand: string[];
  /**
   * By seat, the number of cards in the player's hand.
   */
  hand_sizes: number[];
  /**
   * By seat, the sorted names of the parts that lie in front of the player.
   */
  tables: string[][];
  /**
   * The names of the cards in the discard pile, sorted.
   */
  discards: string[];
  /**
   * The cards that were discarded in this turn, sorted. A reshuffle leaves them out.
   */
  turn_discards: string[];
  /**
   * The number of cards in the draw pile.
   */
  draw_pile_size: number;
  /**
   * How many cards the player is to draw before their next play.
   */
  draws_left: number;
  /**
   * How many plays the player has left in this turn.
   */
  plays_left: number;
  /**
   * Under `scientist_chain="forbidden"`, whether this turn has had its Mad Scientist.
   */
  scientist_played: boolean;
  /**
   * How many cards a hand comes back to at the end of a turn.
   */
  hand_size: number;
  /**
   * The name of the card that was discarded last. No rule depends on it, nor does `==`.
   */
  top_discard: string | null;
}
/**
 * How to read each ambiguity of the rulebook. Pass the options to `new_game`.
 */
export interface CreatedOptions {
  challenge_building: "several" | "matching" | "replace" | "locked";
  specials: "any_time" | "when_no_part";
  stolen_part: "table" | "hand";
  spite_steals: "wild" | "never" | "always";
  scientist_chain: "stack" | "reset" | "forbidden";
  empty_pile: "reshuffle" | "stalemate";
  scientist_cost: 1 | 0;
  mixed_building: "locked" | "replace" | "several";
}
/**
 * The cards in the box: six parts for each monster, and the Igors, Wilds and Mad Scientists.
 */
export interface CreatedDeck {
  /**
   * The monsters' names in notation. They may be given as printed.
   */
  monsters: string[];
  /**
   * How many Igors there are for each of the six slots.
   */
  igors_per_slot: number;
  /**
   * How many Wilds there are.
   */
  wilds: number;
  /**
   * How many Mad Scientists there are.
   */
  scientists: number;
  /**
   * By name, the title of each monster with a spelling that notation loses. It is filled in from `monsters`. No rule depends on it, nor does `==`.
   */
  titles: {
    [k: string]: string;
  };
}
/**
 * A card was laid on the board in set-up.
 */
export interface PocketLaid {
  type: "Laid";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The card's name.
   */
  card: string;
  /**
   * The space on which it now lies.
   */
  space: string;
}
/**
 * The spinner stopped, and decided what the player does in this turn.
 */
export interface PocketSpun {
  type: "Spun";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player whose turn it is.
   */
  seat: number;
  /**
   * The number of steps to move, or `"give"` or `"take"`.
   */
  result: number | ("give" | "take");
}
/**
 * The player is to spin again in the same turn.
 */
export interface PocketSpinsAgain {
  type: "SpinsAgain";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player whose turn it still is.
   */
  seat: number;
}
/**
 * A player moved their leader by the number spun.
 */
export interface PocketMoved {
  type: "Moved";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who moved.
   */
  seat: number;
  /**
   * The space on which the move began.
   */
  origin: string;
  /**
   * The space on which it ended.
   */
  to: string;
  /**
   * The steps that a person would take, without the origin: the first route of `routes`.
   */
  route: PocketStep[];
}
/**
 * One space of a route. A jump is two steps: onto the near mouth, then to the far one.
 */
export interface PocketStep {
  /**
   * The name of the space that the leader enters.
   */
  space: string;
  /**
   * Whether the leader got here through a tunnel.
   */
  jumped: boolean;
}
/**
 * A spin left the player with no legal move, or no card to give or take, so the turn ends.
 */
export interface PocketStuck {
  type: "Stuck";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who loses the turn.
   */
  seat: number;
  /**
   * What was spun: a number, `"give"` or `"take"`.
   */
  spin: number | ("give" | "take");
  /**
   * The id of the clause that left nothing to do, such as `"pocket.move.blocking"`.
   */
  cause: string;
}
/**
 * A move ended on a card, which went from the board to the mover's army.
 */
export interface PocketCollected {
  type: "Collected";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who has the card now.
   */
  seat: number;
  /**
   * The card's name.
   */
  card: string;
  /**
   * The space on which it lay.
   */
  space: string;
}
/**
 * A player gave a card from their army to a rival's.
 */
export interface PocketGave {
  type: "Gave";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who gave.
   */
  seat: number;
  /**
   * The card's name.
   */
  card: string;
  /**
   * The seat that has the card now.
   */
  rival: number;
}
/**
 * A player took a card from a rival's army into their own.
 */
export interface PocketTook {
  type: "Took";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who has the card now.
   */
  seat: number;
  /**
   * The card's name.
   */
  card: string;
  /**
   * The seat that lost it.
   */
  rival: number;
}
/**
 * A player declined to take a card, or to challenge.
 */
export interface PocketPassed {
  type: "Passed";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who declined.
   */
  seat: number;
}
/**
 * A player who landed on a transporter brought a rival's leader to it.
 */
export interface PocketSummoned {
  type: "Summoned";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who landed on the transporter.
   */
  seat: number;
  /**
   * The seat whose leader was brought.
   */
  rival: number;
  /**
   * The space on which that leader stood.
   */
  origin: string;
  /**
   * The transporter's space.
   */
  to: string;
}
/**
 * A battle began, and both sides are to pick a warrior.
 */
export interface PocketChallenged {
  type: "Challenged";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The challenger.
   */
  seat: number;
  /**
   * The defender.
   */
  rival: number;
  /**
   * The territory whose ratings decide the battle.
   */
  territory: "volcano" | "swamp" | "ice" | "city";
}
/**
 * One side of a battle picked its warrior, in secret.
 */
export interface PocketPicked {
  type: "Picked";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who picked.
   */
  seat: number;
  /**
   * The warrior's name. It is null for every viewer but that player.
   */
  card: string | null;
}
/**
 * Both warriors were shown, and the battle waits for a rating that the deck leaves unknown.
 */
export interface PocketShown {
  type: "Shown";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The seat that made the challenge.
   */
  challenger: number;
  /**
   * The seat that was challenged.
   */
  defender: number;
  /**
   * The name of the challenger's warrior.
   */
  attack: string;
  /**
   * The name of the defender's warrior.
   */
  defence: string;
}
/**
 * Chance gave a warrior its unknown rating in the battle's territory.
 */
export interface PocketRated {
  type: "Rated";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The warrior's name.
   */
  card: string;
  /**
   * The territory of the battle.
   */
  territory: "volcano" | "swamp" | "ice" | "city";
  /**
   * The warrior's rating there.
   */
  rating: PocketRating;
}
/**
 * A battle was decided, and both warriors went to the winner's victory pile.
 */
export interface PocketFought {
  type: "Fought";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The seat that made the challenge.
   */
  challenger: number;
  /**
   * The seat that was challenged.
   */
  defender: number;
  /**
   * The territory whose ratings decided the battle.
   */
  territory: "volcano" | "swamp" | "ice" | "city";
  /**
   * The challenger's warrior, with its ratings.
   */
  attack: PocketCard;
  /**
   * The defender's warrior, with its ratings.
   */
  defence: PocketCard;
  /**
   * The seat that won: the challenger, if the ratings were equal.
   */
  winner: number;
  /**
   * The name of the challenger's warrior, as armies and piles have it.
   */
  attack_name: string;
  /**
   * The name of the defender's warrior, as armies and piles have it.
   */
  defence_name: string;
}
/**
 * A battle's winner went to a force field, and its protection began afresh.
 */
export interface PocketProtected {
  type: "Protected";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who cannot be challenged for now.
   */
  seat: number;
  /**
   * The force field on which their leader stands.
   */
  space: string;
}
/**
 * A leader's protection ended, so it can be challenged again.
 */
export interface PocketUnprotected {
  type: "Unprotected";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who was protected.
   */
  seat: number;
}
/**
 * A player with no army, and no card left to collect, is out. Their leader left the board.
 */
export interface PocketWentOut {
  type: "WentOut";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who is out. Their victory pile still counts, by default.
   */
  seat: number;
}
/**
 * A player's turn has begun. The turn before is over, with any spin or battle in it.
 */
export interface TurnBegan {
  type: "TurnBegan";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The seat whose turn it now is.
   */
  seat: number;
}
/**
 * A player left the game. In pocket their leader and army leave with them.
 */
export interface Resigned {
  type: "Resigned";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The seat that resigned.
   */
  seat: number;
}
/**
 * The game ended, or its match reached its limit or was stopped.
 */
export interface GameOver {
  type: "GameOver";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * Who won, the scores, and why it ended.
   */
  outcome: Outcome;
}
/**
 * A referee corrected the position. The event does not say how: ask for a new view.
 */
export interface Corrected {
  type: "Corrected";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
}
/**
 * A card went from the draw pile to a hand, in the deal or later.
 */
export interface CreatedDrew {
  type: "Drew";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who has the card now.
   */
  seat: number;
  /**
   * The card's name. It is null for every viewer but that player.
   */
  card: string | null;
}
/**
 * A card went from the draw pile to begin the discards.
 */
export interface CreatedTurnedUp {
  type: "TurnedUp";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The card's name.
   */
  card: string;
}
/**
 * A part went from a hand to its owner's table.
 */
export interface CreatedPlaced {
  type: "Placed";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who placed it.
   */
  seat: number;
  /**
   * The part's name.
   */
  part: string;
}
/**
 * A player stole a part from another's table. A `Discarded` of the card used comes first.
 */
export interface CreatedStole {
  type: "Stole";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The thief.
   */
  seat: number;
  /**
   * The part's name.
   */
  part: string;
  /**
   * The seat whose table lost the part.
   */
  victim: number;
  /**
   * Where it went: the thief's `"table"` or `"hand"`, or the `"discards"`.
   */
  to: "table" | "hand" | "discards";
}
/**
 * A player played a Mad Scientist, and is to draw two cards. Its `Discarded` comes first.
 */
export interface CreatedExperimented {
  type: "Experimented";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player whose turn it is.
   */
  seat: number;
  /**
   * How many plays the player has after the two draws.
   */
  plays_left: number;
}
/**
 * A card went to the discard pile: it was played, discarded or displaced. See its clause.
 */
export interface CreatedDiscarded {
  type: "Discarded";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The player who had the card.
   */
  seat: number;
  /**
   * The card's name.
   */
  card: string;
  /**
   * Where the card was: that player's `"hand"` or `"table"`.
   */
  origin: "hand" | "table";
}
/**
 * The draw pile was empty, so the discards of earlier turns became a new one.
 */
export interface CreatedReshuffled {
  type: "Reshuffled";
  /**
   * The id of the clause that made the event happen.
   */
  clause: ClauseId;
  /**
   * The names of the cards in the new draw pile, sorted.
   */
  cards: string[];
}
/**
 * A legal action with the cards, rival and space that it is about.
 */
export interface PocketChoice {
  /**
   * The action to play. In a dict it is written in notation.
   */
  action: PocketAction;
  /**
   * The action's word in notation, such as `"move"` or `"discard"`.
   */
  verb: string;
  /**
   * The action in English, for a button. It makes no difference to `==`.
   */
  label: string;
  /**
   * The card that leaves the player's own hand or army.
   */
  card: string | null;
  /**
   * The card or part that the player gains, or takes away.
   */
  target: string | null;
  /**
   * The seat of the player who is given a card, robbed or challenged.
   */
  rival: number | null;
  /**
   * The space that the player's leader goes to.
   */
  space: string | null;
  /**
   * The territory that the challenger names, for a battle on the start space.
   */
  territory: string | null;
}
/**
 * A legal action with the cards, rival and space that it is about.
 */
export interface CreatedChoice {
  /**
   * The action to play. In a dict it is written in notation.
   */
  action: CreatedAction;
  /**
   * The action's word in notation, such as `"move"` or `"discard"`.
   */
  verb: string;
  /**
   * The action in English, for a button. It makes no difference to `==`.
   */
  label: string;
  /**
   * The card that leaves the player's own hand or army.
   */
  card: string | null;
  /**
   * The card or part that the player gains, or takes away.
   */
  target: string | null;
  /**
   * The seat of the player who is given a card, robbed or challenged.
   */
  rival: number | null;
  /**
   * The space that the player's leader goes to.
   */
  space: string | null;
  /**
   * The territory that the challenger names, for a battle on the start space.
   */
  territory: string | null;
}
/**
 * Why an action is not allowed. It is safe to send to the seat that asked.
 */
export interface Refusal {
  /**
   * The id of the clause that the action breaks.
   */
  clause: ClauseId;
  /**
   * What is wrong, in a player's words, in English.
   */
  message: string;
  /**
   * Which refusal it is, such as `pocket.not_in_army`. A code never changes.
   */
  code: string;
  /**
   * The cards, spaces and seats that it is about. Each code has its own keys.
   */
  details: {
    [k: string]: number | string | (number | string)[];
  };
}
/**
 * All that one client needs in order to show a match and act in it. `Match.update` makes it.
 */
export interface PocketUpdate {
  /**
   * The game as the viewer may know it now.
   */
  view: PocketView;
  /**
   * The viewer's legal actions, each with its label. There are none while others are to act.
   */
  choices: PocketChoice[];
  /**
   * What has happened since the cursor that the client gave, in order.
   */
  events: PocketEvent[];
  /**
   * The players' names by seat, or null if the match has none.
   */
  names: string[] | null;
  /**
   * The number to send back with the viewer's next action. A spectator has null. It can be too large for 32 bits.
   */
  ticket: Ticket | null;
  /**
   * The text to send back as `since` when asking for the next update. Do not parse it.
   */
  cursor: string;
  /**
   * Whether the client must clear its log, because these events begin again from the start.
   */
  restart: boolean;
}
/**
 * All that one client needs in order to show a match and act in it. `Match.update` makes it.
 */
export interface CreatedUpdate {
  /**
   * The game as the viewer may know it now.
   */
  view: CreatedView;
  /**
   * The viewer's legal actions, each with its label. There are none while others are to act.
   */
  choices: CreatedChoice[];
  /**
   * What has happened since the cursor that the client gave, in order.
   */
  events: CreatedEvent[];
  /**
   * The players' names by seat, or null if the match has none.
   */
  names: string[] | null;
  /**
   * The number to send back with the viewer's next action. A spectator has null. It can be too large for 32 bits.
   */
  ticket: Ticket | null;
  /**
   * The text to send back as `since` when asking for the next update. Do not parse it.
   */
  cursor: string;
  /**
   * Whether the client must clear its log, because these events begin again from the start.
   */
  restart: boolean;
}
export interface PocketSave {
  format: "monsterrules";
  version: 1 | 2 | 3 | 4;
  game: "pocket";
  setup: PocketSetup;
  position: PocketPosition;
  match: SavedMatch | null;
}
/**
 * A game's settings, as a save has them.
 */
export interface PocketSetup {
  players?: number;
  leaders: string[] | null;
  card_count?: number | null;
  spinner: (number | ("give" | "take"))[];
  board: string[];
  deck: PocketCard[];
  options: {
    [k: string]: number | string;
  };
}
/**
 * A position, as the keywords of `edit`, and the `ratings` that chance has given to cards.
 */
export interface PocketPosition {
  phase:
    "setup" | "spin" | "move" | "give" | "take" | "challenge" | "pick" | "rate" | "field" | "over";
  turn: number;
  positions: (string | null)[];
  board_cards: {
    [k: string]: string;
  };
  armies: string[][];
  victory_piles: string[][];
  protected: number[];
  waiting_for: number[][];
  spin: number | ("give" | "take") | null;
  battle: PocketSavedBattle | null;
  victor: number | null;
  recent_victors: number[];
  resigned: number[];
  cards_to_lay: number;
  dealt: string | null;
  reason: Reason | null;
  finalists?: number[];
  ratings?: {
    [k: string]: (PocketRating | null)[];
  };
}
/**
 * A battle that has begun, and whose warriors are being picked or rated.
 */
export interface PocketSavedBattle {
  /**
   * The seat that made the challenge, and that wins a tie.
   */
  challenger: number;
  /**
   * The seat that was challenged.
   */
  defender: number;
  /**
   * The territory whose ratings decide the battle.
   */
  territory: "volcano" | "swamp" | "ice" | "city";
  /**
   * The seats that have picked their warrior.
   */
  picked?: number[];
  /**
   * While only one side has picked, its card. It is null in every other viewer's view.
   */
  pick?: string | null;
  /**
   * While an unknown rating is awaited, the challenger's card and then the defender's.
   */
  shown?: string[];
  /**
   * The rating that chance gave the challenger's card, while the defender's is awaited.
   */
  rating?: PocketRating | null;
}
export interface SavedMatch {
  seed: string;
  max_actions: number | null;
  manual_chance: boolean;
  history: string[];
  names?: string[] | null;
  revisions?: number[];
  stopped?: boolean;
}
export interface CreatedSave {
  format: "monsterrules";
  version: 1 | 2 | 3 | 4;
  game: "created";
  setup: CreatedSetup;
  position: CreatedPosition;
  match: SavedMatch | null;
}
/**
 * A game's settings, as a save has them.
 */
export interface CreatedSetup {
  players: number;
  version: "A" | "B";
  hand_size?: number;
  monsters: string[];
  igors_per_slot: number;
  wilds: number;
  scientists: number;
  options: {
    [k: string]: number | string;
  };
}
/**
 * A position, as the keywords of `edit`. The top discard comes last in its pile.
 */
export interface CreatedPosition {
  phase: "setup" | "draw" | "play" | "trim" | "refill" | "over";
  turn: number;
  hands: string[][];
  tables: string[][];
  discards: string[];
  turn_discards: string[];
  draw_pile: string[];
  draws_left: number;
  plays_left: number;
  scientist_played: boolean;
  resigned: number[];
  reason: Reason | null;
}
/**
 * No parameters.
 */
export interface RpcParams {}
/**
 * A new match of Monster in My Pocket.
 */
export interface RpcPocketStartParams {
  /**
   * The number of players. By default it is the number of names, or else 2.
   */
  players?: number | null;
  /**
   * The reading of each option that is not to have its default.
   */
  options?: {
    [k: string]: number | string;
  } | null;
  /**
   * The players' names, by seat.
   */
  names?: string[] | null;
  /**
   * The integer that decides all chance. Give a large one as decimal text.
   */
  seed?: number | string | null;
  /**
   * How many actions the players may take in all, before the match ends with no winner.
   */
  max_actions?: number | null;
  /**
   * Whether the client plays chance's actions itself, with the seat "chance".
   */
  manual_chance?: boolean | null;
  game: "pocket";
  settings?: RpcPocketSettings | null;
}
/**
 * The set-up of a game of pocket. What is left out has its default.
 */
export interface RpcPocketSettings {
  /**
   * The seat that takes the first turn.
   */
  first?: number | null;
  /**
   * Leaders. Each player's leader, with commas between.
   */
  leaders?: string[] | null;
  /**
   * Cards to lay. The book's number unless given. 8 makes a short game.
   */
  card_count?: number | null;
  /**
   * Spinner. Your own spinner, such as 1 2 3 4 give take.
   */
  spinner?: (number | ("give" | "take"))[] | null;
  /**
   * Board, as the text of its file.
   */
  board?: string | null;
  /**
   * Deck, as the text of its file.
   */
  deck?: string | null;
}
/**
 * A new match of I've Created a Monster.
 */
export interface RpcCreatedStartParams {
  /**
   * The number of players. By default it is the number of names, or else 2.
   */
  players?: number | null;
  /**
   * The reading of each option that is not to have its default.
   */
  options?: {
    [k: string]: number | string;
  } | null;
  /**
   * The players' names, by seat.
   */
  names?: string[] | null;
  /**
   * The integer that decides all chance. Give a large one as decimal text.
   */
  seed?: number | string | null;
  /**
   * How many actions the players may take in all, before the match ends with no winner.
   */
  max_actions?: number | null;
  /**
   * Whether the client plays chance's actions itself, with the seat "chance".
   */
  manual_chance?: boolean | null;
  game: "created";
  settings?: RpcCreatedSettings | null;
}
/**
 * The set-up of a game of created. What is left out has its default.
 */
export interface RpcCreatedSettings {
  /**
   * The seat that deals.
   */
  dealer?: number | null;
  /**
   * Version. In A any six parts win. In B they must be of one monster.
   */
  version?: ("A" | "B") | null;
  /**
   * Hand size. A house rule: 1 to 10 cards, in place of three.
   */
  hand_size?: number | null;
  /**
   * The deck of a game of created.
   */
  deck?: RpcCreatedDeckSettings | null;
}
/**
 * The deck of a game of created. What is left out has its default.
 */
export interface RpcCreatedDeckSettings {
  /**
   * Monsters. The monsters in your box, with commas between.
   */
  monsters?: string[] | null;
  /**
   * Igors. The Igors in your box for each slot.
   */
  igors_per_slot?: number | null;
  /**
   * Wilds. The Wilds in your box.
   */
  wilds?: number | null;
  /**
   * Mad Scientists. The Mad Scientists in your box.
   */
  scientists?: number | null;
}
/**
 * A stored game.
 */
export interface RpcLoadParams {
  /**
   * A save or a record.
   */
  text: string;
}
/**
 * One open match.
 */
export interface RpcMatchParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
}
/**
 * A match, who looks at it, and how much they have been told.
 */
export interface RpcUpdateParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
  viewer: number | "spectator";
  /**
   * The `cursor` of this viewer's last update.
   */
  since?: string | null;
}
/**
 * An action to play.
 */
export interface RpcPlayParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
  seat: number | "chance";
  /**
   * The action in notation, as a choice has it.
   */
  action: string;
  /**
   * The `ticket` of the update in which the player chose it.
   */
  ticket?: Ticket | null;
}
/**
 * A match, and who acts in it.
 */
export interface RpcSeatParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
  seat: number | "chance";
}
/**
 * A match, and its players' new names.
 */
export interface RpcRenameParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
  /**
   * A name for every seat, or null for no names.
   */
  names: string[] | null;
}
/**
 * A match, and what a referee changes in its position.
 */
export interface RpcCorrectParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
  /**
   * The keywords of the game's `edit`. An object by seat has keys such as "0".
   */
  changes: {
    [k: string]: unknown;
  };
}
/**
 * An action to ask about.
 */
export interface RpcActionParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
  seat: number | "chance";
  /**
   * The action in notation, as a choice has it.
   */
  action: string;
}
/**
 * A player's action to look ahead from.
 */
export interface RpcPreviewParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
  seat: number;
  /**
   * The action in notation, as a choice has it.
   */
  action: string;
}
/**
 * A player's loose typing.
 */
export interface RpcSuggestParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
  seat: number;
  text: string;
}
/**
 * A bot to ask for a seat's action.
 */
export interface RpcBotParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
  seat: number;
  /**
   * The name of the bot: "random", "heuristic", "search" or "expert".
   */
  name: string;
}
/**
 * A match, and who looks at it.
 */
export interface RpcViewerParams {
  /**
   * The id that `start` or `load` gave.
   */
  match: string;
  viewer: number | "spectator";
}
/**
 * All that a form for starting one game needs.
 */
export interface RpcGameInfo {
  title: string;
  /**
   * The numbers of players that the game allows.
   */
  players: number[];
  /**
   * The keys that `start` takes in `settings`.
   */
  settings: string[];
  /**
   * The keys that `start` takes in `options`.
   */
  options: {
    [k: string]: RpcOption;
  };
  /**
   * The readings that we recommend, to pass to `start` as `options`.
   */
  recommended: {
    [k: string]: number | string;
  };
}
/**
 * One question that a rulebook leaves open.
 */
export interface RpcOption {
  topic: string;
  question: string;
  /**
   * The answers. The first is the default.
   */
  readings: RpcReading[];
}
/**
 * One value of an option.
 */
export interface RpcReading {
  value: number | string;
  /**
   * What the value means, in whole sentences.
   */
  text: string;
}
/**
 * A match that is now open.
 */
export interface RpcOpened {
  /**
   * Its id. No other match of the session ever has it.
   */
  match: string;
}
/**
 * All that one client needs, with its events in words.
 */
export interface PocketRpcUpdate {
  /**
   * The game as the viewer may know it now.
   */
  view: PocketView;
  /**
   * The viewer's legal actions, each with its label. There are none while others are to act.
   */
  choices: PocketChoice[];
  /**
   * What has happened since the cursor that the client gave, in order.
   */
  events: PocketEvent[];
  /**
   * The players' names by seat, or null if the match has none.
   */
  names: string[] | null;
  /**
   * The number to send back with the viewer's next action. A spectator has null. It can be too large for 32 bits.
   */
  ticket: Ticket | null;
  /**
   * The text to send back as `since` when asking for the next update. Do not parse it.
   */
  cursor: string;
  /**
   * Whether the client must clear its log, because these events begin again from the start.
   */
  restart: boolean;
  /**
   * A sentence for each event.
   */
  said: string[];
}
/**
 * All that one client needs, with its events in words.
 */
export interface CreatedRpcUpdate {
  /**
   * The game as the viewer may know it now.
   */
  view: CreatedView;
  /**
   * The viewer's legal actions, each with its label. There are none while others are to act.
   */
  choices: CreatedChoice[];
  /**
   * What has happened since the cursor that the client gave, in order.
   */
  events: CreatedEvent[];
  /**
   * The players' names by seat, or null if the match has none.
   */
  names: string[] | null;
  /**
   * The number to send back with the viewer's next action. A spectator has null. It can be too large for 32 bits.
   */
  ticket: Ticket | null;
  /**
   * The text to send back as `since` when asking for the next update. Do not parse it.
   */
  cursor: string;
  /**
   * Whether the client must clear its log, because these events begin again from the start.
   */
  restart: boolean;
  /**
   * A sentence for each event.
   */
  said: string[];
}
/**
 * One rule of a game, as the library reads it. Refusals, events and tests cite it by its id.
 */
export interface Clause {
  /**
   * The clause's name, which never changes, such as `"pocket.field.no-landing"`.
   */
  id: string;
  /**
   * The rule, in our words.
   */
  text: string;
  /**
   * The published rulebook's title and sections, or "Our ruling" if the book has none on it.
   */
  source: string;
  /**
   * Whether we decided some of the rule, because the book is silent or loose.
   */
  ruling: boolean;
  /**
   * The names of the fields of the game's `Options` that change the rule.
   */
  options: string[];
  /**
   * A few words that name the rule, such as "No landing on a force field".
   */
  title: string;
}
/**
 * Why a request failed. A refused action has the code -32000, and its refusal as `data`.
 */
export interface RpcError {
  code: number;
  message: string;
  data?: Refusal;
}
/**
 * Each method's parameters and result.
 */
export interface RpcMethods {
  games: {
    params: RpcParams;
    result: {
      [k: string]: RpcGameInfo;
    };
  };
  start: {
    params: RpcPocketStartParams | RpcCreatedStartParams;
    result: RpcOpened;
  };
  load: {
    params: RpcLoadParams;
    result: RpcOpened;
  };
  save: {
    params: RpcMatchParams;
    result: string;
  };
  record: {
    params: RpcMatchParams;
    result: string;
  };
  close: {
    params: RpcMatchParams;
    result: null;
  };
  update: {
    params: RpcUpdateParams;
    result: RpcUpdate;
  };
  play: {
    params: RpcPlayParams;
    result: null;
  };
  take_back: {
    params: RpcSeatParams;
    result: null;
  };
  stop: {
    params: RpcMatchParams;
    result: null;
  };
  rename: {
    params: RpcRenameParams;
    result: null;
  };
  correct: {
    params: RpcCorrectParams;
    result: null;
  };
  why_illegal: {
    params: RpcActionParams;
    result: Refusal | null;
  };
  preview: {
    params: RpcPreviewParams;
    result: Event[];
  };
  suggest: {
    params: RpcSuggestParams;
    result: string[];
  };
  bot: {
    params: RpcBotParams;
    result: string;
  };
  picture: {
    params: RpcViewerParams;
    result: string;
  };
  rules: {
    params: RpcViewerParams;
    result: Clause[];
  };
}
