"""The board game's set-ups for the search, and the sorts of action that a game may favour."""

from collections import Counter

import attrs

from monsterrules import pocket
from tests.harness.games import any_options
from tests.spec.pocket import model
from tests.spec.pocket.model.components import RATINGS
from tests.tools.search.pocket_cases import cases, circumstances, view_cases

__all__ = ["cases", "circumstances", "view_cases"]  # the search finds them here

DEFAULTS = {name: values[0] for name, values in model.OPTIONS.items()}
SPECIAL_CELLS = ["*", *(letter + mark for letter in "VSIN" for mark in "oft")]
WALLED_FIELD = "Vf Sf V V\nIf Nf V *\nVt St It Nt\nVo So Io No"  # No step leads off a1.
# The model lists every route, and a 5 or a 6 has thousands.
TASTES = {"card": 30, "rival": 10, "transporter": 3, "mouth": 1.5, "start": 2, "5": 0.3, "6": 0.3}
TASTES |= {"give": 0.7, "take": 0.7, "pass": 0.3, "beside a field": 2}
KEEN = {"card": 60, "rival": 30, "transporter": 6, "5": 1, "6": 1}  # for a game that ends soon


def crowds(p, on_the_start):
    spaces = [at for at in p.positions.values() if (p.board.kind[at] == "start") == on_the_start]
    return max(Counter(spaces).values(), default=0)


def beside_a_taken_field(p, space):
    beside = p.board.neighbours[space].values()
    return any(p.board.kind[x] == "field" and x in p.positions.values() for x in beside)


def round_the_fields(p):
    on_fields = sum(p.board.kind[at] == "field" for at in p.positions.values())
    return on_fields + sum(beside_a_taken_field(p, at) for at in p.positions.values())


def scores(p):
    return [len(pile) for pile in p.victory_piles]


AIMS = {
    "protection": lambda p: 1.5 * len(p.protection) + bool(p.battle or p.phase == "field"),
    "fields": round_the_fields,
    "battles": lambda p: sum(scores(p)) / 2 + bool(p.battle),
    "a crowd": lambda p: crowds(p, on_the_start=False),
    "a crowd on the start": lambda p: crowds(p, on_the_start=True) * all(p.armies),
    "all armed": lambda p: sum(min(len(army), 2) for army in p.armies),
    "a bare board": lambda p: sum(map(bool, p.armies)) - len(p.board_cards) - 9 * bool(p.outcome),
    "a large army": lambda p: 2 * max(map(len, p.armies)) - 9 * bool(p.outcome),
    "a large pile": lambda p: max(scores(p)) + sum(map(bool, p.armies)),
    "a tie": lambda p: 2 * scores(p).count(max(scores(p))) * any(scores(p)),
    "the end": lambda p: sum(scores(p)) / 2 - len(p.board_cards),
}


def deck_text(rows):
    return "\n".join(["name,volcano,swamp,ice,city", *(",".join(map(str, row)) for row in rows)])


def full_size_setups():
    """The bundled board and deck under the default options, for each number of players."""
    for players in (2, 3, 4):
        yield {
            "players": players,
            "first": players - 2,
            "leaders": [card.name for card in pocket.DECK][:players],
            "card_count": 16 if players == 2 else 24,
            "spinner": list(pocket.SPINNER),
            "options": DEFAULTS,
            "board": str(pocket.BOARD),
            "deck": deck_text(map(attrs.astuple, pocket.DECK)),
        }


def any_board(rng, plain):
    """A board with at least so many plain spaces, and perhaps with holes."""
    sizes = [(4, 4), (4, 5), (5, 4), (5, 5), (7, 3), (7, 4), (6, 5), (6, 6), (7, 6)]
    holes = rng.choice([0, 0, 1, 2])
    roomy = [(w, h) for w, h in sizes if w * h >= len(SPECIAL_CELLS) + holes + plain]
    width, height = rng.choice(roomy[:4])
    cells = SPECIAL_CELLS + rng.choices("VSIN", k=width * height - len(SPECIAL_CELLS) - holes)
    rng.shuffle(cells)
    apart = [row * width + column for row in range(0, height, 2) for column in range(0, width, 2)]
    for hole in sorted(rng.sample(apart, holes)):
        cells.insert(hole, ".")
    return "\n".join(" ".join(cells[at : at + width]) for at in range(0, len(cells), width))


def any_setup(rng):
    """A set-up that the rules may or may not accept."""
    players, count = (
        rng.choice([2, 3, 3, 4, 4, 4]),
        rng.choice([2, 3, 4, 4, 5, 6, 6, 7, 7, 8, 8, 10, 14, 18]),
    )
    words = [*RATINGS, *"?" * rng.choice([0, 0, 0, 1, 4])]
    leaders = rng.choices(["w1", "w2", "w3", "w4", "yeti", "elf"], k=players)
    size = count + len({name for name in leaders if name[0] == "w"}) + rng.choice([0, 0, 1, 2])
    numbers = rng.choice([[1, 2], [1, 2, 3], [1, 2, 3], [1, 1, 2, 3], [2, 3], [1, 2, 3, 4], [1, 4]])
    spinner = [*numbers, "give", "take", *rng.choice([[], [], [], ["take"]])]
    options = any_options(model.OPTIONS, rng)
    kept = rng.sample(sorted(DEFAULTS), rng.choice([0, 0, 0, 0, 5, 10, len(DEFAULTS)]))
    return {
        "players": players,
        "first": rng.randrange(players),
        "leaders": leaders,
        "card_count": count,
        "spinner": list(pocket.SPINNER) if rng.random() < 0.15 else spinner,
        "options": options | {name: DEFAULTS[name] for name in kept},
        "board": str(pocket.BOARD) if rng.random() < 0.04 else any_board(rng, count),
        "deck": deck_text([f"w{n + 1}", *rng.choices(words, k=4)] for n in range(size)),
    }


def odd_setup(rng):
    """A set-up that is at the edge of what the rules accept, on either side."""
    setup = any_setup(rng) | {"board": any_board(rng, rng.choice([1, 1, 16, 24]))}
    cells = setup["board"].split()
    players = rng.choice([1, 5])
    usual_count = {"card_count": None, "deck": deck_text([f"w{n}", *RATINGS] for n in range(1, 29))}
    changes = [
        {"players": players, "first": 0, "leaders": ["yeti"] * players},
        {"card_count": sum(cell in "VSIN" for cell in cells) + rng.randint(0, 1)},
        {"card_count": setup["card_count"] + 1},
        {"board": setup["board"].replace(rng.choice(SPECIAL_CELLS), "V")},
        {"board": setup["board"].replace(" V ", f" {rng.choice(SPECIAL_CELLS)} ", 1)},
        {"spinner": rng.choice([["give", "take"], [1], [2], [3], [1, 2], [1, 3], [2, 4]])},
        {"spinner": [rng.randint(1, 2)]},
        {"spinner": [1], "board": WALLED_FIELD, "card_count": 1},
        {"leaders": None},
        usual_count,
        usual_count | {"leaders": ["yeti"] * setup["players"]},
    ]
    return setup | {"spinner": [1, 2, 3]} | rng.choice(changes)


def length(setup, rng):
    """The number of steps after which a game is brought to an end."""
    return 2 * setup["card_count"] + rng.randint(30, 40 + 12 * setup["card_count"])


def players(p):
    return len(p.leaders)


def seats_in(p):
    return sorted(p.positions)


def sorts(p, actor, verb, *named):
    if verb == "move":
        to = named[0]
        yield p.board.kind[to]
        if to in p.board_cards:
            yield from ("card", ("card for", actor))
        if beside_a_taken_field(p, to):
            yield "beside a field"
        yield from ("rival" for seat, at in p.positions.items() if at == to and seat != p.turn)
    elif verb == "spin":
        yield from (named[0], (named[0], p.turn))
    elif verb == "give":
        yield "gift for", named[1]
    elif verb == "pass":
        yield verb


def opening(setup):
    names = [row.partition(",")[0] for row in setup["deck"].splitlines()]
    found = {name: setup[name] for name in ("players", "first")}
    found["cards"] = min(setup["card_count"] or 0, 5)
    found["leaders"] = len(set(setup["leaders"] or ())), len({*names} & {*(setup["leaders"] or ())})
    yield "opening", found
    yield "options", setup["options"]


def edges(setup):
    """The circumstances that bear on whether a set-up is accepted, and on how it opens."""
    cells, cards = (
        setup["board"].split(),
        setup["deck"].count("\n") - len({*(setup["leaders"] or ())}),
    )
    count = setup["card_count"] or (16 if setup["players"] == 2 else 24)
    return {
        "specials": tuple((c, cells.count(c)) for c in SPECIAL_CELLS if cells.count(c) != 1),
        "cells": sum(map(cells.count, SPECIAL_CELLS)),
        "players": setup["players"],
        "left out": (setup["leaders"] is None, setup["card_count"] is None),
        "spare spaces": max(-2, min(sum(cell in "VSIN" for cell in cells) - count, 1)),
        "spare cards": max(-2, min(cards - count, 1)),
        "spinner": (*setup["spinner"], setup["board"] == WALLED_FIELD),
        "leaders with cards": any(name in setup["deck"] for name in setup["leaders"] or ()),
    }


def is_worth_trying(p, action, rng):
    """To refuse a move, the model tries every route, which takes long after a high spin."""
    return p.phase != "move" or " move " not in action or rng.random() < 10 / 4**p.spin
