"""How people speak of Monster in My Pocket."""

from collections.abc import Iterator, Set

from monsterrules import pocket
from monsterrules.core.actions import Action
from monsterrules.loose_typing.names import Name, card

VERBS = {
    "move": "go, goto, walk, run, step, land, jump, travel, collect, get, moved, went, landed",
    "give": "hand, hand over, gift, donate, gave",
    "take": "steal, grab, nab, snatch, get, took, stole",
    "pass": "skip, decline, none, nothing, take none, take nothing, do nothing",
    "challenge": "fight, attack, battle, duel, summon, transport, challenged, fought",
    "pick": "fight, battle, attack, defend, choose, select, play, use, send, send in, show, "
    "picked, chose",
    "field": "force field, go, goto, shelter, hide, choose, went",
    "deal": "put, place",
    "spin": "spun, roll, rolled, get, got",
    "rate": "is, has",
}

_AS_IN_THE_BOOK = {
    "volcano": ("volcano pit",),
    "ice": ("ice cave",),
    "city": ("new york city", "new york", "nyc"),
}


def things(view: pocket.View) -> Iterator[tuple[str, tuple[Name, ...]]]:
    origin = view.positions[view.turn] if view.phase == "move" else None
    for to in view.board.spaces:
        # With the space that it leaves, a move must still end on the space named last.
        phrases = (f"{origin} {to}", f"{origin} to {to}", f"{to} from {origin}") if origin else ()
        yield to, (Name("space", to, to, phrases),)
    for territory in pocket.TERRITORIES:
        aliases = _AS_IN_THE_BOOK.get(territory, ())
        yield territory, (Name("territory", territory, territory, aliases),)
    for rating in map(str, pocket.Rating):
        yield rating, (Name("rating", rating, rating, (rating.replace("super", "super "),)),)
    for name in view.titles:
        yield name, (card(name),)


def implied_names(view: pocket.View, action: Action) -> tuple[Name, ...]:
    if isinstance(action, pocket.Challenge):
        return (card(view.leaders[action.rival]),)
    return ()


def is_asked_for(verb: str, said: Set[str]) -> bool:
    return True  # each step has one verb, but for a pass, which has nothing else to be named by


def is_plausible(view: pocket.View, action: Action) -> bool:
    # "Get the roc", of a card on the board, asks for a move.
    is_on_board = isinstance(action, pocket.Take) and action.card in view.board_cards.values()
    return not is_on_board or view.phase == "take"
