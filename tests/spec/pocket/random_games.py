"""Seeded set-ups and positions, for the sweeps that need more volume than Hypothesis gives."""

from contextlib import suppress

from monsterrules import pocket
from tests.spec.pocket import model
from tests.spec.pocket.model.components import RATINGS

SPECIAL_CELLS = ["*", *(letter + mark for letter in "VSIN" for mark in "oft")]
KINDS = ("plain", "start", "mouth", "transporter", "field")


def deck_text(ratings):
    rows = [",".join([f"w{number}", *words]) for number, words in enumerate(ratings, start=1)]
    return "\n".join(["name,volcano,swamp,ice,city", *rows])


SMALL_SETUP = {
    "players": 2,
    "first": 0,
    "leaders": ["w1", "w2"],
    "card_count": 2,
    "options": {name: values[0] for name, values in model.OPTIONS.items()},
    "board": "If I  I  Nt N\nIt I  Io N  No\nS  Sf *  N  Nf\nSo S  V  Vf V\nSt S  Vo Vt V",
    "deck": deck_text([RATINGS, RATINGS, RATINGS, RATINGS[::-1], ["?", "weak", "?", "strong"]]),
    "spinner": list(pocket.SPINNER),
}


def random_board(rng):
    width, height = rng.choice([(4, 5), (5, 4), (5, 5), (5, 5), (6, 5), (7, 5)])
    holes = rng.sample(range(0, width, 2), rng.choice([0, 0, 1, 2]))  # apart, in the first row
    cells = SPECIAL_CELLS + rng.choices("VSIN", k=width * height - len(SPECIAL_CELLS) - len(holes))
    rng.shuffle(cells)
    for column in sorted(holes):
        cells.insert(column, ".")
    rows = [" ".join(cells[start : start + width]) for start in range(0, len(cells), width)]
    return str(pocket.parse_board("\n".join(rows)))


def random_setup(rng, options, roomy=False):
    """A set-up with every key written out. It is a short game unless it is to be `roomy`."""
    while True:
        players, unknown = rng.choice([2, 3, 3, 4, 4]), rng.choice([0, 0, 0, 2, 6])
        size, words = 72 if roomy else rng.randint(9, 13), [*RATINGS, *"?" * unknown]
        setup = {
            "players": players,
            "first": rng.randrange(players),
            "leaders": rng.choices(["w1", "w2", "w3", f"w{size}", "yeti"], k=players),
            "card_count": rng.choice([1, 2, 3, 4, 4, 5, 5]),
            "options": options,
            "board": str(pocket.BOARD) if rng.random() < 0.15 else random_board(rng),
            "deck": deck_text(rng.choices(words, k=4) for _ in range(size)),
            "spinner": [*pocket.SPINNER, *rng.choices([1, 1, 2, 2, 3, "take"], k=rng.randrange(6))],
        }
        with suppress(ValueError):  # a board that could never be cleared
            model.new_game(setup)
            return setup


def build_position(game, rng):
    """A turn's opening, with what play seldom reaches: crowds, huge armies and an empty board."""
    board, reading, seats = game.board, game.options.protection, range(game.players)
    gone = [seat for seat in seats if seat != game.turn and rng.random() < 0.15][: game.players - 2]
    positions = {}
    for seat in rng.sample(seats, len(seats)):
        near = [x for space in positions.values() for x in (space, space, *board.neighbours(space))]
        anywhere = board.names(rng.choice([*KINDS, "field"]))
        space = rng.choice(near if near and rng.random() < 0.55 else anywhere)
        is_taken = space in board.names("field") and space in positions.values()
        positions |= {} if seat in gone else {seat: board.start if is_taken else space}

    cards = [card.name for card in game.deck if card.name not in game.leaders]
    rng.shuffle(cards)

    def some_cards(count, unit=1):
        return [cards.pop() for _ in range(unit * min(count, len(cards) // unit))]

    free = [space for space in board.names("plain") if space not in positions.values()]
    lying = rng.sample(free, min(len(free), rng.choice([0, 0, 0, 1, 1, 1, 2, 4, 24])))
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
    return pocket.edit(
        game,
        positions=[positions.get(seat) for seat in seats],
        board_cards=board_cards,
        armies=armies,
        victory_piles=piles,
        protected=list(waiting),
        waiting_for=waiting,
        recent_victors=victors if game.options.ties == "last_victor" else [],
        resigned=[seat for seat in gone if board_cards or rng.random() < 0.4],
    )
