"""Random variants of clean files give the clean result, or a FormatError if in doubt."""

import json
from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, formats, pocket
from tests.formats.variants import (
    a_deck,
    a_grid,
    as_csv,
    as_table,
    as_workbook,
    curled,
    titled,
    varied,
    with_an_index,
    with_dashes,
    with_stops,
)
from tests.kit import play_on

SEEDS = range(200)
HEADERS = [
    ["name", "volcano", "swamp", "ice", "city"],
    ["Title", "The Volcano Pit", "The Swamp", "Ice Cave", "New York City"],
    ["CARD NAME", "Volcano rating", "Swamp (rating)", "Ice", "NYC"],
]
KEY = [["V", "volcano"], ["S", "swamp"], ["I", "ice"], ["N", "city"]]
NOTES = ["the side by the hinge of the lid, where the logo is", "top", "# I think so", "see photo"]


def as_file(rows, rng):
    return as_workbook(rows) if rng.random() < 0.1 else varied(as_table(rows, rng), rng, titled)


def a_match(rng):
    names = rng.choice([None, ["Ann", "Zoë B"], ["Jo, Jr.", "#2: and Al"], ["Al and Jo", "and I"]])
    if rng.random() < 0.5:
        start = created.new_game(deck=created.Deck(["Sea Hag", "Jekyll and Hyde", "Mummy"]))
    else:
        deck = pocket.Deck(pocket.Card(*row) for row in a_deck(rng))
        start = pocket.new_game(deck=deck, card_count=2, spinner=[1, 2, "take"], first=1)
    match = play_on(mr.Match.start(start, seed=1, names=names), rng, 3)
    if rng.random() < 0.3:
        match = mr.Match.start(match.state, seed=1, names=names)
    if start.game == "pocket" and match.state.phase == "move" and rng.random() < 0.5:
        match = match.correct(positions=["a1", "i9"])
    return play_on(match, rng, 3)


def test_a_deck():
    for rng in map(Random, SEEDS):
        cards, columns = a_deck(rng), rng.choice([1, 5, 5, 5])
        order = rng.sample(range(columns), columns)
        rows = [[row[at] for at in order] for row in [rng.choice(HEADERS), *cards]]
        if columns == 1:  # nothing marks out a list of names, so it is only saved, never pasted
            data = as_csv(rows).encode(rng.choice(["utf-8-sig", "utf-16"]))
        else:
            data = as_file(with_an_index(rows) if rng.random() < 0.2 else rows, rng)
        clean = pocket.Deck(pocket.Card(*[*row[:columns], *"????"][:5]) for row in cards)
        assert pocket.parse_deck(data) == clean, data


def test_a_board():
    for rng in map(Random, SEEDS):
        grid, clean = a_grid(rng)
        if rng.random() < 0.3:
            grid = with_an_index([list(map(str, range(len(grid[0])))), *grid])
        data = as_file(grid, rng) if rng.random() < 0.6 else varied(str(clean), rng, titled)
        assert pocket.parse_board(data) == clean, data


def test_a_board_among_notes_keys_and_compass_marks_is_never_misread():
    read = 0
    for rng in map(Random, SEEDS):
        grid, clean = a_grid(rng)
        width, gap = len(grid[0]), [""] * rng.randint(0, 1)
        beside = rng.choice([KEY, [[rng.choice(NOTES)]], [[" = ".join(pair)] for pair in KEY], []])
        rows = [row + gap + (beside[at] if beside[at:] else []) for at, row in enumerate(grid)]
        compass = [["N" * (at == width // 2) for at in range(width)], *[[]] * rng.randint(0, 1)]
        rows = rng.choice([[], compass]) + rows + rng.choice([[], [[], *KEY]])
        data = as_file([row + [""] * (width + 3 - len(row)) for row in rows], rng)
        try:
            found = pocket.parse_board(data)
        except mr.FormatError as error:
            assert error.line, (data, error)  # noqa: PT017
        else:
            assert found == clean, data
            read += 1
    assert read > len(SEEDS) / 20


def test_a_board_with_a_slip_in_any_row_is_refused():
    for rng in map(Random, SEEDS):
        grid, _ = a_grid(rng)
        row, at = rng.choice([grid[0], grid[-1], rng.choice(grid)]), rng.randrange(len(grid[0]) - 1)
        row[at : at + 2] = rng.choice([[row[at]], ["B", row[at + 1]], ["IN"], [row[at], "Nq"]])
        with pytest.raises(mr.FormatError):
            pocket.parse_board(varied("\n".join(map(" ".join, grid)), rng))


def test_a_spinner():
    for rng in map(Random, SEEDS):
        sectors = (1, *rng.choices(pocket.SPINNER, k=rng.randint(1, 7)))
        text = rng.choice([" ", ", ", ";", "\t", "\n"]).join(map(str, sectors))
        data = varied(text, rng, titled)
        assert pocket.parse_spinner(data) == sectors, data


def test_a_record():
    for rng in map(Random, SEEDS):
        record = formats.write_record(a_match(rng))
        data = varied(record, rng, with_dashes, with_stops, curled, titled)
        assert formats.read_record(data, seed=1) == formats.read_record(record, seed=1), data


def test_a_save():
    for rng in map(Random, SEEDS[:100]):
        match = a_match(rng)
        text = json.dumps(json.loads(mr.dumps(match)), indent=rng.choice([None, 1]))
        data = varied(text, rng, *[curled] * ('\\"' not in text))
        assert mr.loads(data, mr.Match) == match, data
