"""The course of a turn: draw, play, and bring the hand back to its size."""

from tests.harness.tracing import clause
from tests.spec.created.model.cards import close_turn_discards, discard_card, draw_card, find_a_card
from tests.spec.created.model.ending import end_game


@clause("created.turn.draw", "created.turn.one-play", "created.pile.stalemate")
def begin_turn(p, seat):
    close_turn_discards(p)
    p.turn, p.phase, p.draws_left, p.plays_left, p.scientist_played = seat, "draw", 1, 1, False
    p.emit("TurnBegan", "created.turn.order", seat=seat)
    if not find_a_card(p):
        end_game(p, "stalemate", "created.pile.stalemate")


@clause("created.turn.draw", "created.scientist.draws")
def draw(p, card):
    opens_turn = p.plays_left == 1  # a Mad Scientist leaves two plays or more
    draw_card(p, p.turn, card, "created.turn.draw" if opens_turn else "created.scientist.draws")
    p.draws_left -= 1


@clause("created.hand.trim")
def trim(p, card):
    discard_card(p, p.turn, card, "hand", "created.hand.trim")


@clause("created.hand.refill")
def refill(p, card):
    draw_card(p, p.turn, card, "created.hand.refill")


def continue_turn(p):
    """Go to the first step that the turn still needs, or else to the next turn."""
    if not (draw_if_due(p) or play_if_due(p) or trim_if_due(p) or refill_if_due(p)):
        end_turn(p)


@clause("created.scientist.draws", "created.pile.empty")
def draw_if_due(p):
    """Draws come before plays. A draw that finds no card is skipped."""
    if p.draws_left and find_a_card(p):
        p.phase = "draw"
        return True
    p.draws_left = 0
    return False


@clause("created.hand.empty")
def play_if_due(p):
    """Plays that are left when the hand is empty lapse."""
    if p.plays_left and p.hand:
        p.phase = "play"
        return True
    p.plays_left = 0
    return False


@clause("created.hand.trim", "created.scientist.saved")
def trim_if_due(p):
    """Every card counts towards the limit, a saved Mad Scientist too."""
    if len(p.hand) > p.hand_size:
        p.phase = "trim"
        return True
    return False


@clause("created.hand.refill")
def refill_if_due(p):
    """No play is left, so the cards that are drawn now wait for a later turn."""
    if len(p.hand) < p.hand_size and find_a_card(p):
        p.phase = "refill"
        return True
    return False


@clause("created.turn.order")
def end_turn(p):
    later_seats = [seat for seat in p.seats_in if seat > p.turn]
    begin_turn(p, min(later_seats or p.seats_in))


@clause("created.resign.leaves")
def resign(p, seat):
    p.resigned = sorted([*p.resigned, seat])
    p.emit("Resigned", "created.resign.leaves", seat=seat)
    for card in list(p.hands[seat]):
        discard_card(p, seat, card, "hand", "created.resign.leaves")
    for part in list(p.tables[seat]):
        discard_card(p, seat, part, "table", "created.resign.leaves")
    if len(p.seats_in) == 1:
        end_game(p, "resignation", "created.resign.leaves")
    elif seat == p.turn:
        end_turn(p)
