"""I've Created a Monster at the terminal."""

from monsterrules import Action, Choice, created

SEAT_FLAG = "dealer"
SEAT_HELP = "Who deals. By default the last seat, so that the first begins."


def first_seat(seat: int, players: int) -> int:
    return (seat + 1) % players


def has_secrets(view: created.View) -> bool:
    return True


def seats_in_game(view: created.View) -> list[int]:
    return [seat for seat in range(view.players) if seat not in view.resigned]


def menu(choices: list[Choice[Action]]) -> dict[Action, str]:
    return {c.action: c.label for c in sorted(choices, key=lambda c: c.verb == "discard")}
