"""The course of a turn: draws, plays, the hand limit, and the end of the game."""

from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit, GameOver, TurnBegan
from monsterrules.core.outcome import Outcome, Reason
from monsterrules.created.actions import Draw
from monsterrules.created.clauses import implements
from monsterrules.created.rules import piles
from monsterrules.created.rules.building import is_monster, score
from monsterrules.created.rules.position import Draft, Position


@implements("created.turn.actor")
def turn_player(p: Position) -> tuple[Seat, ...]:
    """Return the player whose turn it is, as the only one to act."""
    return (p.turn,)


@implements("created.turn.draw", "created.turn.one-play", "created.pile.stalemate")
def begin_turn(p: Draft, seat: Seat, emit: Emit) -> None:
    """Give a seat one draw and one play, or end the game if no card can be drawn."""
    piles.age_discards(p)
    p.turn, p.phase = seat, "draw"
    p.draws_left, p.plays_left, p.scientist_played = 1, 1, False
    if emit:
        emit(TurnBegan(seat, clause="created.turn.order"))
    if not piles.finds_a_card(p, emit):
        end_game(p, Reason.STALEMATE, "created.pile.stalemate", emit)


@implements("created.turn.draw", "created.scientist.draws")
def draw(p: Draft, action: Draw, emit: Emit) -> None:
    """Draw a card at the start of a turn, or for a Mad Scientist."""
    # Only a Scientist gives a second play.
    clause = "created.turn.draw" if p.plays_left == 1 else "created.scientist.draws"
    piles.draw_to_hand(p, p.turn, action.card, clause, emit)
    p.draws_left -= 1
    go_on(p, emit)


@implements("created.hand.refill")
def refill(p: Draft, action: Draw, emit: Emit) -> None:
    """Draw a card to a hand that is short at the end of a turn."""
    piles.draw_to_hand(p, p.turn, action.card, "created.hand.refill", emit)
    go_on(p, emit)


@implements("created.hand.trim", "created.hand.refill", "created.hand.empty", "created.pile.empty")
def go_on(p: Draft, emit: Emit) -> None:
    """Find the turn's next step: draws first, then plays, then the hand comes back to size."""
    if p.draws_left and piles.finds_a_card(p, emit):
        p.phase = "draw"
        return
    p.draws_left, held = 0, len(p.hands[p.turn])
    if p.plays_left and held:
        p.phase = "play"
        return
    p.plays_left = 0
    if held > p.setup.hand_size:
        p.phase = "trim"
    elif held < p.setup.hand_size and piles.finds_a_card(p, emit):
        p.phase = "refill"
    else:
        end_turn(p, emit)


@implements("created.turn.order")
def end_turn(p: Draft, emit: Emit) -> None:
    """Pass the turn to the next seat that has not resigned."""
    seat = (p.turn + 1) % p.setup.players
    while seat in p.resigned:
        seat = (seat + 1) % p.setup.players
    begin_turn(p, seat, emit)


@implements("created.win.at-once")
def after_building(p: Draft, emit: Emit) -> None:
    """End the game if the player's table is now a monster, and otherwise go on."""
    if not is_monster(p.setup, p.tables[p.turn]):
        go_on(p, emit)
    elif p.setup.version == "A":
        end_game(p, Reason.MONSTER_BUILT, "created.win.mixed", emit)
    else:
        end_game(p, Reason.MONSTER_BUILT, "created.win.matching", emit)


@implements("created.win.at-once", "created.pile.stalemate")
def end_game(p: Draft, reason: Reason, clause: str, emit: Emit) -> None:
    """End the game for a reason, citing the clause."""
    piles.age_discards(p)
    p.phase, p.reason, p.draws_left, p.plays_left, p.scientist_played = "over", reason, 0, 0, False
    if emit:
        emit(GameOver(Outcome(_winners(p), scores(p), reason), clause=clause))


@implements("created.win.mixed", "created.win.matching")
def outcome(p: Position) -> Outcome | None:
    """Return the result of the game, or None while it goes on."""
    return Outcome(_winners(p), scores(p), p.reason) if p.reason else None


@implements("created.win.mixed", "created.win.matching")
def scores(p: Position) -> tuple[int, ...]:
    """Return each seat's score: how near its table is to a monster, from 0 to 6."""
    return tuple(score(p.setup, table) for table in p.tables)


def _winners(p: Position) -> tuple[Seat, ...]:
    if p.reason is Reason.RESIGNATION:
        return tuple(p.seats_in())
    return (p.turn,) if p.reason is Reason.MONSTER_BUILT else ()
