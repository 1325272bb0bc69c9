"""Every filled cell and line is used, or is of a kind that is skipped, or is refused."""

import json
import re
from random import Random

import pytest

import monsterrules as mr
from monsterrules import formats, pocket
from tests.formats.variants import a_deck, a_grid, as_csv, as_workbook, file_id, with_an_index

HEADER = ["name", "volcano", "swamp", "ice", "city"]
YETI = ["Yeti", "weak", "normal", "superpower", "weak"]
ROC = ["Roc", "strong", "weak", "strong", "weak"]
TEXT = as_csv([HEADER, YETI, ROC])
ROWS = [line.split() for line in str(pocket.BOARD).splitlines()]
STRAYS = ["Typed in by Ann", "Total", "12", "x", "see photo", "# check", "2026-05-03", "TRUE"]
WORDS = {"V": "volcano", "S": "swamp", "I": "ice", "N": "city", "*": "start", ".": "?"}


RECORD = "game: pocket\ncard_count: 1\nchance deal tengu\nchance lay e3\nchance spin 2\n0 move e3"
SAVE = mr.dumps(mr.created.new_game())
# Each kind of file: its reader, and a clean text.
FILES = {
    "deck": (pocket.parse_deck, TEXT),
    "numbered deck": (pocket.parse_deck, as_csv([["No", *HEADER], ["1", *YETI], ["2", *ROC]], ";")),
    "names": (pocket.parse_deck, "name\nYeti\nRoc"),
    "board": (pocket.parse_board, str(pocket.BOARD)),
    "labelled board": (pocket.parse_board, as_csv(with_an_index([list("ABCDEFGHI"), *ROWS]))),
    "spinner": (pocket.parse_spinner, "1 2 give"),
    "spinner in a column": (pocket.parse_spinner, "1\n2\ngive"),
    "record": (lambda text: formats.read_record(text, seed=1), RECORD),
    "save": (lambda text: mr.loads(text, mr.created.State), SAVE),
    "indented save": (
        lambda text: mr.loads(text, mr.created.State),
        json.dumps(json.loads(SAVE), indent=1),
    ),
}
VOCABULARY = [
    *[
        "Thanks",
        "Ann",
        "my",
        "move:",
        "it",
        "so",
        "and",
        "plus",
        "wrote:",
        "Imp",
        "total",
        "2",
        "give",
        "weak",
        "strong",
        "ice",
        "e3",
        "chance",
    ],
    *["I", "V", "Sent from my phone", "P.S.", "Ünal", "天狗", "?", "(see photo)", "1x", "3 May"],
]


def pasted(lines, rng):
    """The lines in one fence, in two, quoted, or as they are."""
    cut = rng.randint(1, len(lines))
    return rng.choice(
        [
            lines,
            ["```", *lines, "```"],
            ["```", *lines[:cut], "```", "```", *lines[cut:], "```"],
            [f"> {line}" for line in lines],
        ]
    )


@pytest.mark.parametrize("kind", FILES)
def test_a_line_of_words_is_refused_with_its_number_or_changes_the_result(kind):
    read, text = FILES[kind]
    clean, refused = read(text), 0
    for rng in map(Random, range(150)):
        lines = pasted(text.splitlines(), rng)
        if read_or_refused(read, "\n".join(lines)) != clean:  # names cannot have a second fence
            assert kind == "names"
            continue
        words = rng.choice([" ", " ", ", "]).join(rng.sample(VOCABULARY, rng.randint(1, 4)))
        at = rng.randint(1 + (lines[0] == "```"), len(lines))
        lines.insert(at, rng.choice(["", "> " * lines[0].startswith(">")]) + words)
        if (kind, words) == ("numbered deck", "2"):  # a row that is empty but for its number
            continue
        try:
            assert read("\n".join(lines)) != clean, lines
        except mr.FormatError as error:
            assert names_line(error, at + 1, kind), (lines, error)  # noqa: PT017
            refused += 1
        lines[at] = f"# {words}"
        assert read("\n".join(lines)) == clean, lines
    assert refused > 50


def names_line(error, number, kind):
    """In JSON, a stray number is a value, and the parser may stop at the line after it."""
    numbers = [number, number + 1] if kind == "indented save" else [number]
    return error.line in numbers and re.search(rf"(?i)(line|row) {error.line}\b", str(error))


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
    assert len(seeds) / 4 < read < len(seeds)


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
    assert len(seeds) / 5 < read < len(seeds)


@pytest.mark.parametrize("seeds", SEEDS, ids=["few", "many"])
def test_a_board_with_strays_is_the_clean_board_or_is_refused(seeds):
    read = 0
    for rng in map(Random, seeds):
        grid, clean = a_grid(rng)
        rows = with_strays(grid, rng, STRAYS)
        found = read_or_refused(pocket.parse_board, as_any_file(rows, rng, 1))
        assert found in (None, clean), rows
        read += found is not None
    assert len(seeds) / 5 < read < len(seeds)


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
        (as_csv([WORDS[row[0]], *row[1:]] for row in ROWS), "Row 1: 'ice' is not a cell"),
        (as_csv([*row[:-1], "?"] for row in ROWS), r"Row 1: '\?' is not a cell"),
        ("#" + str(pocket.BOARD)[1:], "Row 1: '#' is not a cell"),
        (as_workbook(ROWS, merged=["A4:B4"]), "Row 4: unmerge A4:B4"),
        (as_workbook(ROWS, merged=["I8:I9"]), "Row 8: unmerge I8:I9"),
        (as_workbook(ROWS[:-1], ROWS[-1:]), "Row 1 of the sheet 'Sheet1': .* more of the board"),
    ],
    ids=file_id,
)
def test_a_board_that_may_have_lost_a_space_is_refused(data, cause):
    with pytest.raises(mr.FormatError, match=cause):
        pocket.parse_board(data)


@pytest.mark.parametrize(
    "data",
    [
        as_workbook([["My board"], *ROWS], [HEADER, YETI], [], merged=["A1:I1"]),
        as_csv([["Ice Cave", *[""] * 4, "New York City"], *ROWS]),
        "".join(f"{'+--' * 9}+\n|{'|'.join(row)}|\n" for row in ROWS),
        "- - - - -\n# V volcano S swamp I ice N city\n" + str(pocket.BOARD),
    ],
    ids=file_id,
)
def test_titles_rules_and_other_sheets_are_no_part_of_a_board(data):
    assert pocket.parse_board(data) == pocket.BOARD


@pytest.mark.parametrize(
    ("data", "titles"),
    [
        (as_workbook([["My deck"], HEADER, YETI], merged=["A1:E1"]), ["Yeti"]),
        (as_workbook([HEADER, YETI], [["weak"], ["strong"]], ROWS), ["Yeti"]),
        (TEXT.replace("city", "city,notes").replace("weak\nRoc", 'weak,a "big" one\nRoc'), None),
        (TEXT.replace("Roc", "NAME,VOLCANO,SWAMP,ICE,CITY\nRoc"), None),
        ("My strong deck\n# weak < normal < strong < superpower\n" + TEXT, None),
        ("# My deck\nname\nYeti\nName\n# rare, mostly\nRoc", None),
        ("```csv\nname\nYeti\nRoc\n```", None),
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
        ("Card,volcano,swamp,ice,city\n#1,?,?,?,?", 1, "only one of numbers"),
        ("Imp,weak,wek,weak,weak\n" + TEXT, 1, "above the header"),
        ("Imp weak weak strong normal\n" + TEXT, 1, "above the header"),
        (
            f"```\n{TEXT}```\nAnd Imp: weak/weak/strong/normal",
            6,
            "no volcano rating.* put # before it",
        ),
        ("name\nYeti\n#N/A", 3, "a formula with no value for a name"),
        (TEXT + '"Ib ""Tiny" Moss",weak,weak,weak,weak', 4, "quotation mark is out of place"),
        (TEXT + '"Tiny" Moss,weak,weak,weak,weak', 4, "quotation mark is out of place"),
        (TEXT + "Jack, the Giant,weak,?,weak,weak", 4, "'Jack, the Giant' may be one name.*quote"),
        (as_csv([[*HEADER, *(f"{h}.1" for h in HEADER)], YETI + ROC]), 2, "second set"),
        (as_workbook([HEADER, YETI], [ROC]), 1, "sheet 'Sheet1'"),
        (as_workbook([HEADER, YETI, ROC], merged=["B3:C3"]), 3, "unmerge B3:C3"),
        (as_workbook([HEADER, YETI, ROC], merged=["A2:A3"]), 2, "unmerge A2:A3"),
        (as_workbook([["name"], ["Yeti"], ["Roc"]], merged=["A2:A3"]), 2, "unmerge A2:A3"),
        (as_workbook([["name"], ["Yeti"]], [["Roc"]]), 1, "more of the deck"),
        (as_workbook([["name"], ["Yeti", "Roc"]]), 2, "'Roc' is in a second column"),
        ("Name,\nYeti,Roc", 2, "second column"),
        ("Name,Name 2\nYeti,Roc", 2, "second column"),
        ("name,notes\nJack, the Giant,big", 2, "quote a name"),
        ("```\nname\nYeti\n```\n```\nRoc\n```", 6, "outside the list"),
        ("> name\n> Yeti\n\nRoc", 4, "not quoted"),
        ("Cards\nTitle\nYeti", 2, "looks like a heading"),
        ("```\nMonster\nYeti\n```\nIs that right?", 5, "outside the list"),
        ("Ghost\nname\nYeti", 1, "'Ghost' may be a card, but it is above the header"),
        ("Imp is weak in ice and strong elsewhere\n" + TEXT, 1, "above the header"),
        (as_workbook([["name"], ["Yeti"], ["Roc"]], merged=["A1:A2"]), 2, "unmerge A1:A2"),
        ("Imp,1,2,3,4\n" + TEXT, 1, "above the header"),
        ("name\nYeti,2\nRoc,1", 2, "second column"),
        ("Imp,weak,,,\n" + TEXT, 1, "above the header"),
        (as_workbook([["name"], ["Yeti"]], [["Roc"]], titles=["Deck", "Notes"]), 1, "'Notes'"),
        (f"```\n{TEXT}```\n```\nImp,weak,,,strong\n```", 7, "no swamp rating"),
        ("name\nYeti\n-- \nAnn", 3, "a number or a mark"),
        ("name,note\nYeti,\n,big", 3, "the card has no name"),
        ("name\nYeti\n```Roc", 3, "a quotation"),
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
                "a message": ["Thanks!", "Is that all?", "[10:32] Ann: Roc"],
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
