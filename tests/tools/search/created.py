"""The card game's set-ups for the search, and the sorts of action that a game may favour."""

from tests.harness.games import any_options
from tests.spec.created import model
from tests.spec.created.model.cards import DECK, WILD, is_part, parts, slot_of, specials
from tests.spec.created.model.ending import score
from tests.spec.created.model.plays import rival_with
from tests.tools.search.created_cases import cases, circumstances, sort_of, view_cases

__all__ = ["cases", "circumstances", "view_cases"]  # the search finds them here

DEFAULTS = {name: values[0] for name, values in model.OPTIONS.items()}
MONSTERS = ["elf", "imp", "orc", "hag", "roc", "yeti"]  # Short names keep the files small.
TASTES = {"place": 4, "scientist": 4, "discard": 0.4, "builds": 3, "wins": 0.3}
TASTES |= {("draw", "wild"): 2, ("draw", "mad-scientist"): 2}
KEEN = {"builds": 8, "wins": 5}  # for a game that ends soon
AIMS = {
    "one short": lambda p: min(max(score(p, table) for table in p.tables), 5) - 3 * bool(p.reason),
    "full tables": lambda p: sum(min(len(table), 6) for table in p.tables) / 2 - bool(p.reason),
    "a large table": lambda p: max(map(len, p.tables)) - 3 * bool(p.reason),
    "a large hand": lambda p: 1.5 * len(p.hand),
    "many plays": lambda p: p.plays_left,
    "no cards left": lambda p: -len(p.draw_pile + p.earlier_discards) - 4 * bool(p.reason),
    "short hands": lambda p: -sum(map(len, p.hands)) - 4 * bool(p.reason),
    "the end": lambda p: max(score(p, table) for table in p.tables),
}


def full_size_setups():
    """The bundled deck under the default options, in both versions."""
    for players, version in (2, "A"), (6, "A"), (2, "B"), (4, "B"):
        setup = {"players": players, "version": version, "dealer": players - 1, "hand_size": 3}
        yield setup | {"options": DEFAULTS, "deck": DECK}


def any_setup(rng):
    """A set-up that the rules may or may not accept."""
    players = rng.choice([2, 2, 2, 2, 3, 3, 4, 5, 6])
    monsters = MONSTERS[: rng.choice([1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 5, 6])]
    return {
        "players": players,
        "version": rng.choice("AB"),
        "dealer": rng.randrange(players),
        "hand_size": rng.choice([1, 1, 2, 2, 3, 3, 3, 3, 4, 5]),
        "options": DEFAULTS if rng.random() < 0.1 else any_options(model.OPTIONS, rng),
        "deck": {
            "monsters": ["igor-jr", *monsters[1:]] if rng.random() < 0.03 else monsters,
            "igors_per_slot": rng.choice([0, 0, 0, 1, 1, 1, 1, 2, 4]),
            "wilds": rng.randint(0, 4),
            "scientists": rng.randint(0, 5),
        },
    }


def odd_setup(rng):
    """A set-up that is at the edge of what the rules accept, on either side."""
    setup = any_setup(rng)
    if rng.random() < 0.2:
        return setup | {"players": rng.choice([1, 7]), "dealer": 0}
    deck = setup["deck"] | {"monsters": MONSTERS[:1], "igors_per_slot": 0, "wilds": 0}
    needed = setup["players"] * setup["hand_size"] + 2 - len(parts(deck) + specials(deck))
    return setup | {"deck": deck | {"wilds": max(0, needed - rng.randint(0, 1))}}


def length(setup, rng):
    """The number of steps after which a game is brought to an end."""
    return setup["players"] * setup["hand_size"] + rng.randint(25, 50 + 12 * setup["players"])


def players(p):
    return len(p.seats)


def seats_in(p):
    return p.seats_in


def sorts(p, actor, verb, *named):
    yield from (verb, (verb, p.turn))
    for card in named:
        yield verb, sort_of(card)
        builds = is_part(card) and score(p, [*p.table, card]) > score(p, p.table)
        if builds and verb != "discard":
            yield from ["builds", "wins"] if score(p, p.table) == 5 else ["builds"]


def opening(setup):
    found = {name: setup[name] for name in ("players", "version", "dealer", "hand_size")}
    yield "opening", found
    deck = setup["deck"]
    yield "deck", deck | {"monsters": (len(deck["monsters"]), deck["monsters"][0])}
    yield "options", setup["options"]


def edges(setup):
    """The circumstances that bear on whether a set-up is accepted, and on how it opens."""
    cards = len(parts(setup["deck"]) + specials(setup["deck"]))
    spare = min(cards - setup["players"] * setup["hand_size"], 3)
    found = {"spare cards": spare, "empty_pile": setup["options"]["empty_pile"]}
    return found | {name: setup[name] for name in ("players", "version")}


def is_worth_trying(p, action, rng):
    """Not if two codes of one clause fit it, since no rule says which a port should give."""
    _, verb, *named = action.split()
    if p.phase == "play" and verb == "place":
        return is_part(named[0]) or named[0] in p.hand
    if p.phase == "play" and verb in ("igor", "wild"):
        special = WILD if verb == "wild" else f"igor-{slot_of(named[0])}"
        return special in p.hand or rival_with(p, named[0]) is not None
    return True
