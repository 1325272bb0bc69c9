"""Rules of thumb for the board game."""

from monsterrules import pocket
from monsterrules.pocket import Action, View


def appeal(view: View, action: Action) -> float:
    match action:
        case pocket.Move(seat, space):
            return _landing(view, seat, space)
        case pocket.Field(_, space):
            return -_distance_to_a_card(view, space)
        case pocket.Challenge(_, rival):
            return 1 + len(view.victory_piles[rival])
        case pocket.Give(_, _, rival):
            return -len(view.victory_piles[rival])
        case pocket.Take():
            return 1
    return 0


def _landing(view: View, seat: int, space: str) -> float:
    ground = view.board.spaces[space]
    targets = [
        at
        for rival, at in enumerate(view.positions)
        if rival != seat and view.armies[rival] and rival not in view.protected
    ]
    meets = ground.kind == "transporter" or (space in targets and ground.kind != "start")
    if view.armies[seat] and targets and meets:
        return 100
    return 50 if space in view.board_cards else -_distance_to_a_card(view, space)


def _distance_to_a_card(view: View, space: str) -> int:
    """Steps to the nearest card, tunnels aside. With none left, every space is as good."""
    here, cards = view.board.spaces[space], map(view.board.spaces.__getitem__, view.board_cards)
    return min((abs(c.column - here.column) + abs(c.row - here.row) for c in cards), default=0)


def standing(state: pocket.State, seat: int) -> float:
    """A seat's worth in points, for a search that stops short of the end."""
    return len(state.victory_piles[seat]) / 2 + 0.15 * len(state.armies[seat])
