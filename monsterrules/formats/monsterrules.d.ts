// The types of what monsterrules sends: to_dict() of views, events, choices, refusals and updates,
// and saves. Generated from formats.json_schema() by `python -m tests.tools.generators.declarations`.

/** The actor that spins, deals and draws. */
export type Chance = "chance";

/** A legal action, as data. */
export type Choice = PocketChoice | CreatedChoice;

/** The id of one rule. */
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

/** A referee corrected the position. Only a fresh view tells how. */
export interface Corrected {
  type: "Corrected";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
}

/** An action of created in notation. A client sends it back as it is. */
export type CreatedAction = string;

/** A legal action with what it is about, so that a frontend need not work that out. */
export interface CreatedChoice {
  /** What to play. In a dict it is in notation. */
  action: CreatedAction;
  /** The action's word in notation, such as `"move"` or `"discard"`. */
  verb: string;
  /** Its words for a button. They make no difference to `==`. */
  label: string;
  /** The card that leaves the player's own hand or army. */
  card: string | null;
  /** The card or part that the player gains, or takes away. */
  target: string | null;
  /** Who is given to, robbed or challenged. */
  rival: number | null;
  /** Where the leader goes. */
  space: string | null;
  /** The territory that the challenger names, where the space has none. */
  territory: string | null;
}

/** What is in the box. Monsters are named as printed or as in notation. */
export interface CreatedDeck {
  monsters: string[];
  igors_per_slot: number;
  wilds: number;
  scientists: number;
}

/** A card went to the discards. The clause says why. */
export interface CreatedDiscarded {
  type: "Discarded";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  card: string;
  /** The seat's `"hand"` or `"table"`. */
  origin: "hand" | "table";
}

/** A card went from the draw pile to a hand. It is null for every viewer but the owner. */
export interface CreatedDrew {
  type: "Drew";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  card: string | null;
}

/** An event of created, told apart by `type`. */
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

/** A Mad Scientist took effect. A `Discarded` for the card comes first. */
export interface CreatedExperimented {
  type: "Experimented";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  /** The plays that the seat has after the two draws. */
  plays_left: number;
}

/** How to read each ambiguity of the rulebook. A wrong name or value lists the valid ones. */
export interface CreatedOptions {
  challenge_building: "matching" | "replace" | "several" | "locked";
  specials: "any_time" | "when_no_part";
  stolen_part: "table" | "hand";
  spite_steals: "never" | "wild" | "always";
  scientist_chain: "stack" | "reset" | "forbidden";
  empty_pile: "reshuffle" | "stalemate";
}

/** A part went from a hand to its owner's table. */
export interface CreatedPlaced {
  type: "Placed";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  part: string;
}

export interface CreatedPosition {
  phase: string;
  turn: number;
  hands: string[][];
  tables: string[][];
  draw_pile: string[];
  discards: string[];
  turn_discards: string[];
  draws_left: number;
  plays_left: number;
  scientist_played: boolean;
  resigned: number[];
  reason: string | null;
}

/** The discards of earlier turns became the draw pile. */
export interface CreatedReshuffled {
  type: "Reshuffled";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  cards: string[];
}

export interface CreatedSave {
  format: "monsterrules";
  version: 1 | 2;
  game: "created";
  setup: CreatedSetup;
  position: CreatedPosition;
  match: SavedMatch | null;
}

export interface CreatedSetup {
  players: number;
  version: "A" | "B";
  options: Record<string, number | string>;
  monsters: string[];
  igors_per_slot: number;
  wilds: number;
  scientists: number;
  hand_size?: number;
}

/** A part left the victim's table. A `Discarded` for the Igor or the Wild comes first. */
export interface CreatedStole {
  type: "Stole";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  part: string;
  victim: number;
  /** Where it went: the thief's `"table"` or `"hand"`, or the `"discards"`. */
  to: "table" | "hand" | "discards";
}

/** A card went from the draw pile to begin the discards. */
export interface CreatedTurnedUp {
  type: "TurnedUp";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  card: string;
}

/** All that one client needs. It is generic in the game's action, view and event. */
export interface CreatedUpdate {
  /** What the viewer may know. */
  view: CreatedView;
  /** What the viewer may do. */
  choices: CreatedChoice[];
  /** What has happened since the cursor that the client gave. */
  events: CreatedEvent[];
  /** The players' names, if the match has them. */
  names: string[] | null;
  /** To send back with an action. A spectator has null. */
  ticket: number | null;
  /** To send back as `since`. Its text means nothing to a client. */
  cursor: string;
  /** Whether the client must forget the events that it has, as these begin again. */
  restart: boolean;
}

/** What a seat, or a spectator, may know. Cards are sorted by name. */
export interface CreatedView {
  game: "created";
  /** Whose view it is. */
  seat: number | Spectator;
  /** The step at hand. */
  phase: "setup" | "draw" | "play" | "trim" | "refill" | "over";
  /** Whose turn it is: in set-up, who will begin; at the end, whose it was. */
  turn: number;
  /** Who may act now. */
  to_act: (number | Chance)[];
  /** The viewer's own. */
  legal_actions: CreatedAction[];
  /** The result, once there is one. */
  outcome: Outcome | null;
  /** The readings in force. */
  options: CreatedOptions;
  /** `"A"` or `"B"`. */
  version: "A" | "B";
  /** What is in the box. */
  deck: CreatedDeck;
  /** The viewer's cards. A spectator has none. */
  hand: string[];
  /** By seat. */
  hand_sizes: number[];
  /** The parts in front of each seat. */
  tables: string[][];
  /** All of them. */
  discards: string[];
  /** Those of the discards that are this turn's, which a reshuffle leaves out. */
  turn_discards: string[];
  /** The cards in the draw pile. */
  draw_pile_size: number;
  /** The draws that come before the next play. */
  draws_left: number;
  /** The plays left in this turn. */
  plays_left: number;
  /** Under `scientist_chain="forbidden"`, whether this turn has had its Mad Scientist. */
  scientist_played: boolean;
  /** The seats that have resigned. */
  resigned: number[];
  /** How many cards a hand comes back to at the end of a turn. */
  hand_size: number;
  /** The card that was discarded last, for a picture. No rule depends on it, nor does `==`. */
  top_discard: string | null;
}

/** One thing that happened, told apart by `type`. */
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

/** The game ended, or its match reached its limit. */
export interface GameOver {
  type: "GameOver";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  outcome: Outcome;
}

/** The result of a finished game. */
export interface Outcome {
  /** In seat order. There are none after a stalemate or a limit, and several after a tie. */
  winners: number[];
  /** By seat: the cards in the victory pile, or the parts that count towards a monster. */
  scores: number[];
  /** Why it ended. */
  reason: Reason;
}

/** An action of pocket in notation. A client sends it back as it is. */
export type PocketAction = string;

/** A battle whose warriors are being picked, or rated. */
export interface PocketBattle {
  challenger: number;
  defender: number;
  territory: "volcano" | "swamp" | "ice" | "city";
  /** The sides that have picked. */
  picked: number[];
  /** While only one has, its card, in its own view and in the state. Otherwise null. */
  pick: string | null;
  /** While a rating is awaited, the challenger's card and then the defender's. */
  shown: string[];
  /** The rating that chance gave the challenger's card, while the defender's is awaited. */
  rating: PocketRating | null;
}

/** A board, from `parse_board` or `load_board`. `str(board)` is text that they read. */
export interface PocketBoard {
  /** The rows of a board file. */
  grid: string[];
  /** Every space by name, row by row. */
  spaces: Record<string, PocketSpace>;
}

/** A warrior, with its printed title and its ratings, given as `Rating` members or words. */
export interface PocketCard {
  title: string;
  volcano: PocketRating | null;
  swamp: PocketRating | null;
  ice: PocketRating | null;
  city: PocketRating | null;
}

/** A battle began, and both sides are to pick. */
export interface PocketChallenged {
  type: "Challenged";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  rival: number;
  territory: "volcano" | "swamp" | "ice" | "city";
}

/** A legal action with what it is about, so that a frontend need not work that out. */
export interface PocketChoice {
  /** What to play. In a dict it is in notation. */
  action: PocketAction;
  /** The action's word in notation, such as `"move"` or `"discard"`. */
  verb: string;
  /** Its words for a button. They make no difference to `==`. */
  label: string;
  /** The card that leaves the player's own hand or army. */
  card: string | null;
  /** The card or part that the player gains, or takes away. */
  target: string | null;
  /** Who is given to, robbed or challenged. */
  rival: number | null;
  /** Where the leader goes. */
  space: string | null;
  /** The territory that the challenger names, where the space has none. */
  territory: string | null;
}

/** A card went from the board to an army. */
export interface PocketCollected {
  type: "Collected";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  card: string;
  space: string;
}

/** An event of pocket, told apart by `type`. */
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

/** Both warriors were shown, and went from their armies to the winner's victory pile. */
export interface PocketFought {
  type: "Fought";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  challenger: number;
  defender: number;
  territory: "volcano" | "swamp" | "ice" | "city";
  /** The challenger's warrior, with its ratings. */
  attack: PocketCard;
  /** The defender's warrior, with its ratings. */
  defence: PocketCard;
  winner: number;
  /** The name of the challenger's warrior, as armies and piles have it. */
  attack_name: string;
  /** The name of the defender's. */
  defence_name: string;
}

/** A card went from the seat's army to a rival's. */
export interface PocketGave {
  type: "Gave";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  card: string;
  rival: number;
}

/** A card was laid on the board in set-up. */
export interface PocketLaid {
  type: "Laid";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  card: string;
  space: string;
}

/** A leader moved. The route is the first that `routes` gives, and leaves out the origin. */
export interface PocketMoved {
  type: "Moved";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  origin: string;
  to: string;
  route: PocketStep[];
}

/** How to read each ambiguity of the rulebook. A wrong name or value lists the valid ones. */
export interface PocketOptions {
  backtracking: "free" | "no_reverse" | "no_revisit";
  blocking: "active_field" | "none" | "all_leaders";
  tunnel_entry: "forced" | "optional";
  tunnel_cost: 0 | 1;
  protection: "round" | "round_anywhere" | "one_turn" | "until_moved";
  battles: "forced" | "forced_by_transporter" | "optional";
  start_space: "safe" | "attacker_chooses";
  ties: "shared" | "last_victor";
  empty_trade: "lose_turn" | "spin_again";
}

/** A player declined to take a card, or to challenge. */
export interface PocketPassed {
  type: "Passed";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
}

/** A side picked its warrior. The card is null for every viewer but that side. */
export interface PocketPicked {
  type: "Picked";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  card: string | null;
}

export interface PocketPosition {
  phase: string;
  turn: number;
  positions: (string | null)[];
  board_cards: Record<string, string>;
  armies: string[][];
  victory_piles: string[][];
  protected: number[];
  waiting_for: number[][];
  spin: number | string | null;
  battle: PocketSavedBattle | null;
  victor: number | null;
  recent_victors: number[];
  resigned: number[];
  cards_to_lay: number;
  dealt: string | null;
  reason: string | null;
}

/** A battle's winner went to a force field, and its protection began afresh. */
export interface PocketProtected {
  type: "Protected";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  space: string;
}

/** Chance gave a warrior its unknown rating in the battle's territory. */
export interface PocketRated {
  type: "Rated";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  card: string;
  territory: "volcano" | "swamp" | "ice" | "city";
  rating: PocketRating;
}

/** A warrior's strength in one territory. Ratings compare, and print as their word. */
export type PocketRating = "weak" | "normal" | "strong" | "superpower";

export interface PocketSave {
  format: "monsterrules";
  version: 1 | 2;
  game: "pocket";
  setup: PocketSetup;
  position: PocketPosition;
  match: SavedMatch | null;
}

export interface PocketSavedBattle {
  challenger: number;
  defender: number;
  territory: string;
  picked: number[];
  pick: string | null;
  shown?: string[];
  rating?: string | null;
}

export interface PocketSavedCard {
  title: string;
  volcano: string | null;
  swamp: string | null;
  ice: string | null;
  city: string | null;
}

export interface PocketSetup {
  leaders: string[];
  options: Record<string, number | string>;
  spinner: (number | string)[];
  board: string[];
  deck: PocketSavedCard[];
}

/** Both warriors were shown, and the battle waits for a rating that the deck leaves unknown. */
export interface PocketShown {
  type: "Shown";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  challenger: number;
  defender: number;
  /** The challenger's warrior. */
  attack: string;
  /** The defender's warrior. */
  defence: string;
}

/** One space of a board. */
export interface PocketSpace {
  /** As in a spreadsheet: `a1` is top left. */
  name: string;
  /** From 0, left to right. */
  column: number;
  /** From 0, top to bottom. */
  row: number;
  /** null for the start alone. */
  territory: "volcano" | "swamp" | "ice" | "city" | null;
  /** `"plain"`, `"start"`, `"mouth"`, `"field"` or `"transporter"`. */
  kind: "plain" | "start" | "mouth" | "field" | "transporter";
  /** For a mouth, the other end of its tunnel. */
  far_mouth: string | null;
}

/** Under `empty_trade="spin_again"`, no card could change hands, and the spin is void. */
export interface PocketSpinsAgain {
  type: "SpinsAgain";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
}

/** The spinner stopped. */
export interface PocketSpun {
  type: "Spun";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  result: number | "give" | "take";
}

/** One space of a route. A jump is two steps: onto the near mouth, then to the far one. */
export interface PocketStep {
  space: string;
  /** Whether the leader got here through a tunnel. */
  jumped: boolean;
}

/** A leader had no complete route. */
export interface PocketStuck {
  type: "Stuck";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
}

/** The seat's transporter brought a rival's leader from another space. */
export interface PocketSummoned {
  type: "Summoned";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  rival: number;
  origin: string;
  to: string;
}

/** A card went from a rival's army to the seat's. */
export interface PocketTook {
  type: "Took";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
  card: string;
  rival: number;
}

/** A leader's protection ended. */
export interface PocketUnprotected {
  type: "Unprotected";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
}

/** All that one client needs. It is generic in the game's action, view and event. */
export interface PocketUpdate {
  /** What the viewer may know. */
  view: PocketView;
  /** What the viewer may do. */
  choices: PocketChoice[];
  /** What has happened since the cursor that the client gave. */
  events: PocketEvent[];
  /** The players' names, if the match has them. */
  names: string[] | null;
  /** To send back with an action. A spectator has null. */
  ticket: number | null;
  /** To send back as `since`. Its text means nothing to a client. */
  cursor: string;
  /** Whether the client must forget the events that it has, as these begin again. */
  restart: boolean;
}

/** What a seat, or a spectator, may know. Tuples without other comment are by seat. */
export interface PocketView {
  game: "pocket";
  /** Whose view it is. */
  seat: number | Spectator;
  /** The step at hand. */
  phase:
    | "setup"
    | "spin"
    | "move"
    | "give"
    | "take"
    | "challenge"
    | "pick"
    | "rate"
    | "field"
    | "over";
  /** Whose turn it is: in set-up, who will begin; at the end, whose it was. */
  turn: number;
  /** Who may act now. */
  to_act: (number | Chance)[];
  /** The viewer's own. */
  legal_actions: PocketAction[];
  /** The result, once there is one. */
  outcome: Outcome | null;
  /** The readings in force. */
  options: PocketOptions;
  /** The board. */
  board: PocketBoard;
  /** Its sectors. */
  spinner: (number | "give" | "take")[];
  /** The printed title of each card in the box, by name. */
  titles: Record<string, string>;
  /** The leaders' names. */
  leaders: string[];
  /** Each leader's space, or null for a player who is out or has resigned. */
  positions: (string | null)[];
  /** The card on each space that has one. */
  board_cards: Record<string, string>;
  /** How many cards set-up has still to lay. */
  cards_to_lay: number;
  /** The cards that have not fought, sorted. A picked card is here until both are shown. */
  armies: string[][];
  /** The cards won, sorted. */
  victory_piles: string[][];
  /** The cards that have fought, with their ratings, by name. */
  revealed: Record<string, PocketCard>;
  /** The seats that cannot be challenged. */
  protected: number[];
  /** Where protection lasts a round, the rivals whose turns must finish before it ends. */
  waiting_for: number[][];
  /** The spin, until it has been acted on. */
  spin: number | "give" | "take" | null;
  /** The battle, while its warriors are being picked or rated. */
  battle: PocketBattle | null;
  /** Its winner, until they have chosen a force field. */
  victor: number | null;
  /** Under `ties="last_victor"`, the seats that have won a battle, the latest last. */
  recent_victors: number[];
  /** The seats that have resigned. */
  resigned: number[];
  /** In phase `rate`, the warrior whose rating in the battle's territory is awaited. */
  to_rate: string | null;
}

/** A player without an army is out, and their leader left the board. */
export interface PocketWentOut {
  type: "WentOut";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
}

/** Why a game or a match ended. */
export type Reason = "resignation" | "limit" | "monster_built" | "stalemate" | "armies_spent";

/** Why an action is not allowed. It is safe to send to the seat that asked. */
export interface Refusal {
  /** The id of the clause that the action breaks. */
  clause: ClauseId;
  /** What is wrong, in a player's words, in English. */
  message: string;
  /** Which refusal it is, such as `pocket.not_in_army`. A code never changes. */
  code: string;
  /** The cards, spaces and seats that the message speaks of. Each code has its own keys. */
  details: Record<string, number | string | (number | string)[]>;
}

/** A player left the game. In pocket their leader and army leave with them. */
export interface Resigned {
  type: "Resigned";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
}

/** A state or a match with all its secrets, told apart by `game`. */
export type Save = PocketSave | CreatedSave;

export interface SavedMatch {
  seed: string;
  max_actions: number | null;
  manual_chance: boolean;
  history: string[];
  names?: string[] | null;
  revisions?: number[];
}

/** A viewer without a seat. */
export type Spectator = "spectator";

/** The last turn is over, with any spin or battle in it, and this seat's has begun. */
export interface TurnBegan {
  type: "TurnBegan";
  /** The id of the clause that made it happen. */
  clause: ClauseId;
  seat: number;
}

/** All that one client needs, told apart by `view.game`. */
export type Update = PocketUpdate | CreatedUpdate;

/** What one viewer may know of a game, told apart by `game`. */
export type View = PocketView | CreatedView;
