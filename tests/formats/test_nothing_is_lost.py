"""Every filled cell and line is used, or is of a kind that may be ignored, or is refused."""

from random import Random

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.formats.variants import a_deck, a_grid, as_csv, as_workbook, file_id

HEADER = ["name", "volcano", "swamp", "ice", "city"]
YETI = ["Yeti", "weak", "normal", "superpower", "weak"]
ROC = ["Roc", "strong", "weak", "strong", "weak"]
TEXT = as_csv([HEADER, YETI, ROC])
ROWS = [line.split() for line in str(pocket.BOARD).splitlines()]
STRAYS = ["Typed in by Ann", "Total", "12", "x", "see photo", "# check", "2026-05-03", "TRUE"]
WORDS = {"V": "volcano", "S": "swamp", "I": "ice", "N": "city", "*": "start", ".": "?"}


def with_strays(rows, rng, strays):
    """The rows with up to three stray rows or columns, anywhere."""
    for _ in range(rng.randint(0, 3)):
        width, share = len(rows[0]), rng.choice([0, 0.2, 0.2, 1])
        cells = [rng.choice(strays) * (rng.random() < share) for _ in range(30)]
        if rng.random() < 0.5:
            at = rng.choice([0, len(rows), rng.randint(0, len(rows))])
            rows = [*rows[:at], cells[:width], *rows[at:]]
        else:
            at = rng.choice([0, width, rng.randint(0, width)])
            rows = [[*row[:at], cell, *row[at:]] for row, cell in zip(rows, cells, strict=False)]
    return rows


def as_any_file(rows, rng, movable):
    """The rows as CSV, or in a workbook with a stray sheet, a merge or its end on another sheet."""
    if rng.random() < 0.7:
        return as_csv(rows, rng.choice(",;\t"))
    sheets, merged = [rows], []
    if rng.random() < 0.5:
        top, left = rng.randint(1, len(rows)), rng.randrange(len(rows[0]))
        bottom, right = rng.choice([(top + 1, left), (top, left + 1), (top + 1, left + 4)])
        merged = [f"{chr(65 + left)}{top}:{chr(65 + right)}{bottom}"]
    elif rng.random() < 0.3:
        sheets = [rows[:-movable], rows[-movable:]]
    if rng.random() < 0.5:
        sheets.append([[rng.choice(STRAYS)], ["Ann", "3"]])
    return as_workbook(*sheets, merged=merged)


def read_or_refused(parse, data):
    try:
        return parse(data)
    except mr.FormatError:
        return None


SEEDS = [range(80), pytest.param(range(80, 2200), marks=pytest.mark.slow)]


@pytest.mark.parametrize("seeds", SEEDS, ids=["few", "many"])
def test_a_deck_with_strays_is_the_clean_deck_or_is_refused(seeds):
    read = 0
    for rng in map(Random, seeds):
        cards = a_deck(rng)
        rows = with_strays([HEADER, *cards], rng, [*STRAYS, "strong", "?"])
        found = read_or_refused(pocket.parse_deck, as_any_file(rows, rng, 2))
        assert found in (None, pocket.Deck(pocket.Card(*card) for card in cards)), rows
        read += found is not None
    assert len(seeds) / 2 < read < len(seeds)


@pytest.mark.parametrize("seeds", SEEDS, ids=["few", "many"])
def test_a_list_of_names_with_strays_is_the_clean_list_or_is_refused(seeds):
    read = 0
    for rng in map(Random, seeds):
        names = [card[0] for card in a_deck(rng)]
        # Other words in the column of names are names, as far as anyone could tell.
        strays = ["Total", "Total: 5", "12", "# check", "2026-05-03", "5 cards", "Rare ones:"]
        rows = with_strays([["name"], *([name] for name in names)], rng, strays)
        found = read_or_refused(pocket.parse_deck, as_any_file(rows, rng, 2))
        assert found in (None, pocket.Deck(pocket.Card(name, *"????") for name in names)), rows
        read += found is not None
    assert len(seeds) / 3 < read < len(seeds)


@pytest.mark.parametrize("seeds", SEEDS, ids=["few", "many"])
def test_a_board_with_strays_is_the_clean_board_or_is_refused(seeds):
    read = 0
    for rng in map(Random, seeds):
        grid, clean = a_grid(rng)
        rows = with_strays(grid, rng, STRAYS)
        found = read_or_refused(pocket.parse_board, as_any_file(rows, rng, 1))
        assert found in (None, clean), rows
        read += found is not None
    assert len(seeds) / 3 < read < len(seeds)


@pytest.mark.parametrize("separator", [",", " "])
@pytest.mark.parametrize("edge", [0, -1])
@pytest.mark.parametrize(
    "spell",
    [
        lambda cells: [WORDS[cell[0]] for cell in cells],
        lambda cells: [WORDS[cell[0]].upper() for cell in cells[1:]],
        lambda cells: [{"I": "Eis", "N": "Stadt"}.get(cell, "Sumpf") for cell in cells],
        lambda cells: [str("VSIN".index(cell)) for cell in cells[2:]],
        lambda cells: ["-".join(WORDS[cell] for cell in cells)],
        lambda cells: list("123425678"),
        lambda cells: [":".join(cells)],
        lambda cells: [cell + "xx" for cell in cells],
    ],
)
def test_an_outer_row_that_is_spelt_in_another_way_is_refused(spell, edge, separator):
    rows = list(ROWS)
    rows[edge] = spell(rows[edge])
    with pytest.raises(mr.FormatError) as caught:
        pocket.parse_board(as_csv(rows, separator))
    assert caught.value.line == (9 if edge else 1)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (as_csv([WORDS[row[0]], *row[1:]] for row in ROWS), "Row 1: 'ice' may begin a column"),
        (as_csv([*row[:-1], "?"] for row in ROWS), r"Row 1: '\?' may begin a column"),
        ("# " + str(pocket.BOARD), "Row 1: "),
        (as_workbook(ROWS, merged=["A4:B4"]), "Row 4: unmerge A4:B4"),
        (as_workbook(ROWS, merged=["I8:I9"]), "Row 8: unmerge I8:I9"),
        (as_workbook(ROWS[:-1], ROWS[-1:]), "Row 1 of the sheet 'Sheet1': .* more of a board"),
    ],
    ids=file_id,
)
def test_a_board_that_may_have_lost_a_space_is_refused(data, cause):
    with pytest.raises(mr.FormatError, match=cause):
        pocket.parse_board(data)


@pytest.mark.parametrize(
    "data",
    [
        as_workbook([["My board"], *ROWS], [list("VSIN")], ROWS[:0], merged=["A1:I1"]),
        as_workbook(ROWS, ROWS),
        as_csv(["# see photo" * (number == 3), *row] for number, row in enumerate(ROWS)),
        as_csv([["Ice Cave", *[""] * 4, "New York City"], *ROWS]),
        "".join(f"{'+--' * 9}+\n|{'|'.join(row)}|\n" for row in ROWS),
        "- - - - -\nV volcano S swamp I ice N city\n" + str(pocket.BOARD),
    ],
    ids=file_id,
)
def test_titles_labels_keys_and_copies_are_no_part_of_a_board(data):
    assert pocket.parse_board(data) == pocket.BOARD


@pytest.mark.parametrize(
    ("data", "titles"),
    [
        ("No.,Name,Strength,,,\n,,Volcano,Swamp,Ice,City\n#1,Yeti,weak,weak,?,weak", ["Yeti"]),
        (as_workbook([["Name", "Ratings"], ["", *HEADER[1:]], YETI], merged=["A1:A2"]), ["Yeti"]),
        (as_workbook([["My deck"], HEADER, YETI], merged=["A1:E1"]), ["Yeti"]),
        (as_workbook([HEADER, YETI], [["Key", "weak", "normal", "strong"]]), ["Yeti"]),
        (TEXT.replace("city", "city,notes").replace("weak\nRoc", 'weak,"big" one\nRoc'), None),
        (TEXT.replace("Roc", "NAME,VOLCANO,SWAMP,ICE,CITY\nRoc"), None),
        (as_workbook([["By Ann"]], [["name"], ["Yeti"]], titles=["Read me"]), ["Yeti"]),
        ("They go weak < normal < strong < superpower\n" + TEXT, None),
        ("My deck\nname\nYeti\nName\n# rare, mostly\nRoc", None),
        ("Here it is:\n```\nname\nYeti\nRoc\n```", None),
        (",name,notes\n0,Yeti,big\n1,Roc,", None),
        ("name\n7 Headed Hydra\nAgent 47\nCount Orlok\nTotal Terror\nMalcolm X\ncount-duck", ...),
    ],
    ids=lambda value: file_id(value) if isinstance(value, str | bytes) else "",
)
def test_a_deck_that_is_clear_is_read(data, titles):
    titles = data.split("\n")[1:] if titles is ... else titles or ["Yeti", "Roc"]
    assert [card.title for card in pocket.parse_deck(data)] == titles


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        ("No.,Beast,,,,\n,,Volcano,Swamp,Ice,City\nA1,Yeti,?,?,?,?", 2, "no name column"),
        (",volcano,swamp,ice,city\n#1,?,?,?,?", 1, "only one of numbers"),
        ("Imp,weak,wek,weak,weak\n" + TEXT, 1, "above the header"),
        ("Imp weak weak strong normal\n" + TEXT, 1, "above the header"),
        (f"```\n{TEXT}```\nAnd Imp: weak/weak/strong/normal", 6, "more of a deck"),
        ("name\nYeti\n#N/A", 3, "a formula with no value for a name"),
        (TEXT + '"Ib ""Tiny" Moss",weak,weak,weak,weak', 4, "quotation mark is out of place"),
        (TEXT + '"Tiny" Moss,weak,weak,weak,weak', 4, "quotation mark is out of place"),
        (TEXT + "Jack, the Giant,weak,?,weak,weak", 4, "'Jack, the Giant' is in several.*quote"),
        (as_csv([[*HEADER, *(f"{h}.1" for h in HEADER)], YETI + ROC]), 2, "second set"),
        (as_workbook([HEADER, YETI], [ROC]), 1, "sheet 'Sheet1'"),
        (as_workbook([HEADER, YETI, ROC], merged=["B3:C3"]), 3, "unmerge B3:C3"),
        (as_workbook([HEADER, YETI, ROC], merged=["A2:A3"]), 3, "unmerge A2:A3"),
        (as_workbook([["name"], ["Yeti"], ["Roc"]], merged=["A2:A3"]), 3, "may hide a card"),
        (as_workbook([["name"], ["Yeti"]], [["Roc"]]), 1, "'Roc' is outside the list"),
        (as_workbook([["name"], ["Yeti", "Roc"]]), 2, "'Roc' may be a name in a second column"),
        ("Name,\nYeti,Roc", 2, "second column"),
        ("Name,Name 2\nYeti,Roc", 2, "second column"),
        ("name,notes\nJack, the Giant,big", 2, "quote a name"),
        ("```\nname\nYeti\n```\n```\nRoc\n```", 6, "outside the list"),
        ("> name\n> Yeti\n\nRoc", 4, "outside the list"),
        ("Cards\nTitle\nYeti", 2, "looks like a heading"),
        ("```\nMonster\nYeti\n```\nIs that right?", 5, "outside the list"),
        ("Ghost\nImp\nname\nYeti", 2, "outside the list"),
        ("name\n1 Yeti\n2 Roc", 2, "a name after a number"),
        *[
            (f"name\nYeti\n{name}", 3, f"looks like {kind}")
            for kind, names in {
                "a name after a number": ["1x Roc", "2 \xd7 Roc", "2. Roc", "#2 Roc", "1xRoc"],
                "a name and a count": ["Roc x2", "Roc (2)", "Roc 2x", "Roc: 2", "Roc - 2"],
                "a formula": ["=COUNTA(A2:A2)", "- Roc"],
                "a number": ["48", "48 cards"],
                "a total": ["Total", "TOTAL: 1", "Total cards"],
                "a subheading": ["Rare:", "**Rare**", "== Rare ==", "-- Rare --"],
                "several cells": ["Roc    Imp", "Roc weak weak weak weak"],
            }.items()
            for name in names
        ],
    ],
    ids=lambda value: file_id(value) if isinstance(value, str | bytes) else "",
)
def test_a_deck_that_may_lose_or_gain_a_card_is_refused(data, line, cause):
    with pytest.raises(mr.FormatError, match=cause) as caught:
        pocket.parse_deck(data)
    assert caught.value.line == line
