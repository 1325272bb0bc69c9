"""Monster in My Pocket at the terminal."""

from monsterrules import Action, Choice, pocket

SEAT_FLAG = "first"
SEAT_HELP = "Who begins. The first seat is 0."


def first_seat(seat: int, players: int) -> int:
    return seat


def has_secrets(view: pocket.View) -> bool:
    return view.phase == "pick"


def seats_in_game(view: pocket.View) -> list[int]:
    return [seat for seat, space in enumerate(view.positions) if space]


def menu(choices: list[Choice[Action]]) -> dict[Action, str]:
    # A move is short, as there can be thirty. The picture's key explains the sign for a card.
    return {
        c.action: f"{c.space}{' #' * bool(c.target)}" if c.verb == "move" else c.label
        for c in choices
    }
