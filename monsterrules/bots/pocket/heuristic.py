"""Rules of thumb for the board game."""

from collections.abc import Iterable

from monsterrules import pocket
from monsterrules.core.actors import Seat
from monsterrules.pocket import Action, Board, View
from monsterrules.pocket.positions.sampling import face_down
from monsterrules.pocket.rules.challenge import targets
from monsterrules.pocket.rules.position import Position


def heuristic_scores(view: View) -> list[float]:
    """Return how good each of the view's legal actions looks at a glance."""
    p = face_down(view)
    return [_score(p, action) for action in view.legal_actions]


def _score(p: Position, action: Action) -> float:
    match action:
        case pocket.Move(seat, space) if opponents(p, seat, space):
            return 100
        case pocket.Move(_, space) if space in p.board_cards:
            return 50
        case pocket.Move(_, space) | pocket.Field(_, space):
            return -distance_to_a_card(p.setup.board, p.board_cards, space)
        case pocket.Challenge(_, rival) if p.armies[rival]:
            return 1 + len(p.victory_piles[rival])
        case pocket.Give(_, _, rival):
            return -len(p.victory_piles[rival])
        case pocket.Take():
            return 1
    return 0


def opponents(p: Position, seat: Seat, space: str | None) -> list[Seat]:
    """Return the rivals whom a seat could fight, and not merely summon, by landing on a space."""
    return [rival for rival in targets(p, seat, space) if p.armies[rival] and p.armies[seat]]


def distance_to_a_card(board: Board, board_cards: Iterable[str], space: str) -> int:
    """Return the steps from a space to the nearest card, ignoring tunnels, or 0 if none is left."""
    here, cards = board.spaces[space], map(board.spaces.__getitem__, board_cards)
    return min((abs(c.column - here.column) + abs(c.row - here.row) for c in cards), default=0)


def progress(p: Position, seat: Seat) -> float:
    """Return the battles that a seat has won, and a little for each card in its army."""
    return len(p.victory_piles[seat]) / 2 + 0.15 * len(p.armies[seat])
