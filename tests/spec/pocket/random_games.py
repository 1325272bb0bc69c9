"""Seeded set-ups and positions, for the sweeps that need more volume than Hypothesis gives."""

from contextlib import suppress
from functools import cache
from random import Random

import monsterrules as mr
from monsterrules import pocket
from tests.spec.pocket import model
from tests.spec.pocket.model.components import RATINGS

SPECIAL_CELLS = ["*", *(letter + mark for letter in "VSIN" for mark in "oft")]
KINDS = ("plain", "plain", "start", "mouth", "transporter", "transporter", "field", "field")


def deck_text(ratings):
    rows = [",".join([f"w{number}", *words]) for number, words in enumerate(ratings, start=1)]
    return "\n".join(["name,volcano,swamp,ice,city", *rows])


def random_deck(rng, size):
    words = [*RATINGS, *"?" * rng.choice([0, 0, 0, 2, 6])]
    return deck_text(rng.choices(words, k=4) for _ in range(size))


def random_board(rng):
    if rng.random() < 0.15:
        return pocket.BOARD
    width, height = rng.choice([(4, 5), (5, 4), (5, 5), (5, 5), (6, 5), (7, 5)])
    holes = rng.sample(range(0, width, 2), rng.choice([0, 0, 1, 2]))  # apart, in the first row
    cells = SPECIAL_CELLS + rng.choices("VSIN", k=width * height - len(SPECIAL_CELLS) - len(holes))
    rng.shuffle(cells)
    for column in sorted(holes):
        cells.insert(column, ".")
    rows = [" ".join(cells[start : start + width]) for start in range(0, len(cells), width)]
    return pocket.parse_board("\n".join(rows))


def random_settings(rng):
    """The model lists every route, so most spinners lack the numbers that have thousands."""
    players, high = rng.choice([2, 3, 3, 4, 4]), rng.choice([[], [], [], [4], [4, 5], [6]])
    return {
        "players": players,
        "first": rng.randrange(players),
        "leaders": rng.choices(["w1", "w2", "w3", "w9", "yeti"], k=players),
        "card_count": rng.choice([1, 2, 3, 4, 4, 5, 5]),
        "spinner": [
            1,
            2,
            3,
            *high,
            "give",
            "take",
            *rng.choices([1, 2, "take"], k=rng.randrange(3)),
        ],
    }


def random_setup(rng, options):
    """The set-up of a short game, with every key written out."""
    while True:
        setup = random_settings(rng) | {"options": options, "board": str(random_board(rng))}
        setup["deck"] = random_deck(rng, rng.randint(9, 13))
        setup["spinner"] = rng.choice([setup["spinner"], list(pocket.SPINNER)])
        with suppress(ValueError):  # a board that could never be cleared
            model.new_game(setup)
            return setup


@cache
def large_deck(seed):
    return pocket.parse_deck(random_deck(Random(seed), 60))


def random_position(rng, options):
    """The end of set-up, a landing that allows a battle, or the opening of a turn."""
    game = None
    while game is None:
        parts = {"board": random_board(rng), "deck": large_deck(rng.randrange(10))}
        with suppress(mr.InvalidSetupError):  # a board that could never be cleared
            game = pocket.new_game(
                **random_settings(rng), options=pocket.Options(**options), **parts
            )
    if rng.random() < 0.04:
        spaces = rng.sample(game.board.names("plain"), len(game.board.names("plain")))[2:50]
        cards = [card.name for card in game.deck if card.name not in game.leaders]
        laid = dict(zip(spaces[: rng.randint(0, len(spaces))], cards, strict=False))
        return pocket.edit(game, cards_to_lay=rng.randint(1, 2), board_cards=laid)
    for _ in range(rng.choice([0, 0, 8])):
        with suppress(mr.InvalidPositionError):  # the mover has nobody to challenge
            return pocket.edit(game, phase="challenge", **random_facts(game, rng))
    return pocket.edit(game, **random_facts(game, rng))


def random_facts(game, rng):
    """Keywords of `edit` for what play seldom reaches: crowds, huge armies and a bare board."""
    board, reading, seats = game.board, game.options.protection, range(game.players)
    gone = [seat for seat in seats if seat != game.turn and rng.random() < 0.15][: game.players - 2]
    positions = {}
    for seat in rng.sample(seats, len(seats)):
        near = [x for at in positions.values() for x in (at, at, at, *board.neighbours(at))]
        space = rng.choice(near if near and rng.random() < 0.55 else board.names(rng.choice(KINDS)))
        is_taken = space in board.names("field") and space in positions.values()
        positions |= {} if seat in gone else {seat: board.start if is_taken else space}

    cards = [card.name for card in game.deck if card.name not in game.leaders]
    rng.shuffle(cards)

    def some_cards(count, unit=1):
        return [cards.pop() for _ in range(unit * min(count, len(cards) // unit))]

    free = [space for space in board.names("plain") if space not in positions.values()]
    lying = rng.sample(free, min(len(free), rng.choice([0, 0, 0, 1, 1, 1, 2, 4, 24, 24])))
    board_cards = dict(zip(lying, some_cards(len(lying)), strict=True))
    sizes = [0, 0, 1, 1, 1, 1, 2, 2, 3, 4, 5, rng.randint(6, 9), rng.randint(10, 20)]
    armies = {seat: some_cards(rng.choice(sizes)) for seat in positions}
    wins = rng.choices([0, 0, 1, 1, 2, 3, rng.randint(4, 8)], k=rng.randint(1, 4))  # often level
    piles = {seat: some_cards(rng.choice(wins), unit=2) for seat in seats}
    waiting = {
        seat: rng.sample(rivals, rng.randint(1, len(rivals))) if "round" in reading else []
        for seat, space in positions.items()
        for rivals in [[rival for rival in positions if rival != seat]]
        if (space in board.names("field") or reading == "round_anywhere") and rng.random() < 0.6
    }
    victors = [seat for seat in rng.sample(seats, len(seats)) if piles[seat]]
    return {
        "positions": [positions.get(seat) for seat in seats],
        "board_cards": board_cards,
        "armies": armies,
        "victory_piles": piles,
        "protected": list(waiting),
        "waiting_for": waiting,
        "recent_victors": victors if game.options.ties == "last_victor" else [],
        "resigned": [seat for seat in gone if board_cards or rng.random() < 0.4],
    }
