"""Monster in My Pocket at the terminal."""

from monsterrules import Action, Choice, pocket

SUMMARY = "Monster in My Pocket, the board game, for 2 to 4."
RECOMMENDED = pocket.RECOMMENDED
FLAGS = {
    "leaders": ("NAMES", "Each player's leader, with commas between."),
    "first": ("SEAT", "Who begins. The first seat is 0."),
    "card_count": ("NUMBER", "Cards to lay. Fewer make a shorter game."),
    "spinner": ("SECTORS", "Your own spinner, such as '1 2 3 4 give take'."),
    "board": ("FILE", "A file with your own board."),
    "deck": ("FILE", "A spreadsheet with your own cards, or a list of their names."),
}
LOADERS = {"board": pocket.load_board, "deck": pocket.load_deck}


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
