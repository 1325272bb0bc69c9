"""What befalls a clean file on its way from a person. No step changes what it means."""

import csv
import io
import re
from itertools import zip_longest

import openpyxl

import monsterrules as mr
from monsterrules import pocket

CARDS = ["Yeti", "Niño del Río", "Jack, the Giant", "Spring-Heeled Jack", "Nr. 9", "I", "Roc"]
WORDS = ["weak", "normal", "strong", "superpower", "?"]
TITLES = [
    "Friday's game",
    "My own copy of the game, which we typed up in 2026",
    "Subject: the rematch",
    "Game night",
]
INVISIBLE = "\u200b\u200e\u2060\ufeff\xad"


def a_deck(rng):
    titles = rng.sample(CARDS, rng.randint(4, len(CARDS)))
    return [[title, *rng.choices(WORDS, k=4)] for title in titles]


def a_grid(rng):
    while True:
        width, height = rng.randint(4, 9), rng.randint(5, 9)
        cells = [letter + mark for letter in "VSIN" for mark in "oft"] + ["*"]
        cells += rng.choices("VSIN.", [3, 3, 3, 3, 1], k=width * height - len(cells))
        rng.shuffle(cells)
        grid = [cells[at : at + width] for at in range(0, len(cells), width)]
        try:
            return grid, pocket.Board(tuple(map(tuple, grid)))
        except mr.FormatError:  # not connected
            continue


def titled(lines, rng):
    return [rng.choice(TITLES), *[""] * rng.randint(0, 2), *lines]


def spaced(lines, rng):
    return [
        part for line in lines for part in [line + " " * rng.randint(0, 2), ""][: rng.randint(1, 2)]
    ]


def numbered(lines, rng):
    form = rng.choice(["{}. {}", "{}) {}", "{:6}\t{}", "- {1}"])
    if sum(bool(line.strip()) for line in lines) == 1:  # one line is no list
        return lines
    return [form.format(number, line) for number, line in enumerate(lines, 1)]


def fenced(lines, rng):
    fence = rng.choice(["```", "~~~"])
    before, after = rng.choice([([], []), (["# Here it is:", ""], ["", "# Is that right?"])])
    return [*before, fence + rng.choice(["", "text"]), *lines, fence, *after]


def quoted(lines, rng):
    mark = rng.choice(["> ", ">", "> > ", ">> "])
    return [*(mark + line for line in lines), *rng.choice([[], ["", "# Thanks!"]])]


def with_invisibles(lines, rng):
    def spoilt(line):
        at = rng.randint(0, len(line))
        return line[:at] + rng.choice(INVISIBLE) + line[at:]

    return [spoilt(line) if rng.random() < 0.3 else line for line in lines]


def with_fixed_spaces(lines, rng):
    return [line.replace(" ", "\xa0", rng.randint(0, 3)) for line in lines]


def with_dashes(lines, rng):
    """Only in keywords and notation: in a card's title, a dash is part of the title."""
    dash = rng.choice("\u2010\u2011\u2013\u2014\u2212")
    return [
        line if line.startswith(("card:", "names:")) else line.replace("-", dash) for line in lines
    ]


def with_stops(lines, rng):
    return [
        line + "." * (rng.random() < 0.5 and not line.startswith("board:"))
        for line in lines
        if line
    ]


def curled(lines, rng):
    """Only in JSON: in a card's line, curled quotation marks are part of the title."""
    return [
        line if line.startswith("card:") else re.sub(r'"([^"]*)"', "\u201c\\1\u201d", line)
        for line in lines
    ]


# In the order in which they can happen.
PASTING = [spaced, numbered, fenced, quoted, with_fixed_spaces, with_invisibles]


def varied(text, rng, *first):
    """The text after some of the steps, as text or as the bytes of a file."""
    lines = text.splitlines()
    for step in *first, *PASTING:
        if rng.random() < 0.35:
            lines = step(lines, rng)
    text = rng.choice(["\n", "\r\n", "\r"]).join([*lines, *[""] * rng.randint(0, 2)])
    encoding = rng.choice([None, "utf-8", "utf-8-sig", "utf-16", "utf-32"])
    return text.encode(encoding) if encoding else text


def as_csv(rows, separator=",", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    return text.getvalue()


def as_workbook(*sheets, merged=(), titles=()):
    """A workbook of these sheets, with cells merged in the first."""
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows, title in zip_longest(sheets, titles):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([cell or None for cell in row])
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    book.save(out)
    return out.getvalue()


def file_id(data):
    """A workbook's bytes hold the time, and each worker must give a test the same id."""
    return "a workbook" if isinstance(data, bytes) else ascii(data[:40])


def as_table(rows, rng):
    """The rows as a spreadsheet, pandas or Markdown gives them."""
    if rng.random() < 0.15:
        lines = [f"| {' | '.join(row)} |" for row in rows]
        return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])
    return as_csv(rows, rng.choice(",;\t"), rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))


def with_an_index(rows):
    return [[str(number) if number >= 0 else "", *row] for number, row in enumerate(rows, -1)]
