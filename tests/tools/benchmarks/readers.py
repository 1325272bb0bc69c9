"""The time and memory that each reader takes on its worst inputs, up to its limit."""

import io
import json
import resource
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

import monsterrules as mr
from monsterrules import created, formats, pocket
from monsterrules.common import limits

SMALL, LARGE = limits.MAX_COMPONENT_BYTES, limits.MAX_SAVE_BYTES
READERS = {
    "deck": (pocket.parse_deck, SMALL),
    "board": (pocket.parse_board, SMALL),
    "spinner": (pocket.parse_spinner, SMALL),
    "record": (formats.read_record, LARGE),
    "save": (partial(mr.loads, kind=mr.Match), LARGE),
}
HEADER = "name,volcano,swamp,ice,city"
GAME = "game: pocket\n"
SAVE = mr.dumps(mr.Match.start(pocket.new_game(), seed=1, manual_chance=True))


def repeated(start, unit, end=""):
    return lambda size: (
        start + unit * ((size - len((start + end).encode())) // len(unit.encode())) + end
    )


def lines(start, line, end=""):
    """As many lines as may be, each with its number in place of any {}."""

    def shape(size):
        most = min(size // len(line.format(10**6).encode()), size * limits.MAX_LINES // LARGE)
        most = size // len(line.format(10**5).encode()) if size <= SMALL else most
        return start + "".join(map(line.format, range(most - 50))) + end

    return shape


def in_save(old, start, unit, end):
    before, after = SAVE.split(old)
    return repeated(before + start, unit, end + after)


def history_of(item):
    def shape(size):
        items = ", ".join([item] * (size * limits.MAX_HISTORY // LARGE))
        return SAVE.replace('"history": []', f'"history": [{items}]')

    return shape


def workbook(cells):
    def shape(size):
        from openpyxl import Workbook

        book, out = Workbook(), io.BytesIO()
        book.active.append(HEADER.split(","))
        for row, column, value in islice(cells(), size // 100):
            book.active.cell(row, column, value)
        book.save(out)
        return out.getvalue()

    return shape


def large_board(size):
    side = 26 if size >= LARGE else 8
    cells = [letter + mark for letter in "VSIN" for mark in "oft"] + ["*"]
    # All on squares of one colour, so that an even spin can never clear it.
    places = [(row, column) for row in range(1, side, 2) for column in range(1, side, 2)]
    special = dict(zip(Random(1).sample(places, len(cells)), cells, strict=True))
    return [" ".join(special.get((r, c), "V") for c in range(side)) for r in range(side)]


def set_up(spinner, backtracking):
    rules = f"blocking: all_leaders\ntunnel_entry: optional\nbacktracking: {backtracking}\n"
    start = f"{GAME}{rules}spinner: {spinner}\n"
    return lambda size: start + "".join(f"board: {row}\n" for row in large_board(size))


def long_game(write):
    """A game that is legal to its last action, so that all of it must be played and kept."""

    def shape(size):
        match = mr.Match.start(created.new_game(), seed=1)
        while match.step < size * limits.MAX_HISTORY // LARGE - 5:
            seat = match.to_act[0]
            discard = next(a for a in mr.legal_actions(match.state) if a.verb == "discard")
            match = match.play(discard, seat=seat)
        return write(match)

    return shape


def corrections(size):
    cards = "".join(f"card: c{n},weak,weak,weak,weak\n" for n in range(limits.MAX_CARDS))
    turns = islice(cycle([1, 0]), size * limits.MAX_CORRECTIONS // LARGE)
    return GAME + cards + "".join(f"correct {json.dumps({'turn': turn})}\n" for turn in turns)


def for_any_reader(start):
    units = [" ", ",", '"', ">", "`", "\u200d", "1", "1 ", "V ", "-", "{", "\\", "é", "\ufdfa"]
    units += ["weak,", "\u201c", "\t", ":", "\x1b["]
    shapes = {f"one line of {unit!a}": repeated(start, unit, "!") for unit in units}
    for line in "\n", "x\n", "x{}\n", '"\n', "> x{}\n", "```\n", "{}.\n", ",,\n", "# {}\n", "V\n":
        shapes[f"lines of {line!a}"] = lines(start, line)
    shapes["an emoji, then spaces"] = repeated(start + "\U0001f600\u200b", " ")
    shapes["not UTF-8 at the end"] = lambda size: lines(start, "x\n")(size).encode() + b"\xe4"
    shapes["UTF-16"] = lambda size: repeated(start, "x ")(size // 2 - 1).encode("utf-16")
    shapes["a long message"] = lines(f"```\n{start}V V V\n```\n", "x{}\n")
    return shapes


SHAPES = {
    "deck": for_any_reader(HEADER + "\n")
    | {
        "a wide header, empty rows": lambda n: HEADER + "," * (n // 3) + "x" + "\n" * (n // 2),
        "a wide header, notes": lambda n: HEADER + ",x" * (n // 4) + "\n,,,,,x" * (n // 15),
        "headings": repeated("", "name,a1;ice\t"),
        "distinct headings": lambda n: "".join(f"a{k:x},b;c\t" for k in range(n // 11)),
        "the most cards": lambda n: (
            HEADER
            + "".join(f"\n{k}{'é' * 70},weak,weak,weak,weak,{'x' * 800}" for k in range(n // 1000))
        ),
        "a full workbook": workbook(lambda: ((2 + n // 9, 6 + n % 9, "=1") for n in count())),
        "a workbook's far cells": workbook(lambda: ((n, 16_384, 1) for n in count(2))),
    },
    "board": for_any_reader("")
    | {
        "wide rows of cells": repeated("", "V " * 199 + "\n"),
        "wide rows of notes": repeated("V V V\n", ",".join(["V- " * 8] * 199) + "\n"),
        "a workbook's far cells": workbook(lambda: ((n, 16_384, 1) for n in count(2))),
    },
    "spinner": for_any_reader(""),
    "record": for_any_reader(GAME)
    | {
        "distinct actions": lines(GAME, "0 take card-number-{}\n"),
        "numbered, quoted actions": lines("> 1. " + GAME, "> {}. 0 pass\n"),
        "many monsters": repeated("game: created\nmonsters: ", "a,"),
        "a long position": repeated(GAME + "position: [", "{},", "0]"),
        "a long correction": repeated(GAME + 'correct {"a": [', "{},", "0]}"),
        "the most corrections": corrections,
        **{
            f"a large board, {spinner}, {way}": set_up(spinner, way)
            for spinner in ("6", "2 4 6", "5")
            for way in ("free", "no_reverse", "no_revisit")
        },
        "the longest legal game": long_game(formats.write_record),
    },
    "save": for_any_reader("")
    | {
        "empty cards": in_save('"deck": [', '"deck": [', "{}, ", ""),
        "empty lists": in_save('"history": []', '"history": [', "[],", "[]]"),
        "empty strings": in_save('"history": []', '"history": [', '"",', '""]'),
        "escapes": in_save('"seed": "1"', '"seed": "', "\\\\", '"'),
        "a history of numbers": history_of("1"),
        "a history of illegal actions": history_of('"0 take the-longest-name-that-fits"'),
        "the longest legal game": long_game(mr.dumps),
    },
}


def measure(reader, path):
    """Run in a child: CPU seconds, the process's peak memory in MB, and the result."""
    data, start = Path(path).read_bytes(), time.process_time()
    try:
        READERS[reader][0](data)
        result = "read"
    except mr.MonsterRulesError:
        result = "refused"
    seconds = time.process_time() - start
    # Linux's getrusage would count the parent's peak too.
    status = Path("/proc/self/status")
    peak = status.read_text().split("VmHWM:")[1].split()[0] if status.exists() else None
    kilobytes = int(peak or resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
    print(json.dumps([seconds, kilobytes / 1000, result]))


def cost(reader, data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        script = f"from {__name__} import measure; measure({reader!r}, {str(path)!r})"
        return json.loads(subprocess.check_output([sys.executable, "-c", script]))


def figures(reader, name, whole, tenth):
    """The least of up to three tries: other work on the machine only ever adds time."""
    times, tenths = [], []
    for _ in range(3):
        seconds, peak, result = cost(reader, whole)
        times.append(seconds)
        tenths.append(cost(reader, tenth)[0] if seconds > 0.15 else 0)
        growth = min(times) / max(min(tenths), 0.01)  # below that, a ratio is noise
        if growth <= 15 and not 2 < min(times) < 4:
            break
    return min(times), peak, growth, name, result


def worst_shapes(only=""):
    """Prints each reader's costliest shapes, and any past 2 s, 200 MB or 15 times a tenth's."""
    for reader, shapes in SHAPES.items():
        rows, limit = [], READERS[reader][1]
        for name, shape in shapes.items():
            if only in f"{reader}: {name}":
                rows.append(figures(reader, name, shape(limit), shape(limit // 10)))
        worst = {max(rows, key=lambda row: row[at]) for at in range(3) if rows}
        over = {row for row in rows if row[0] > 2 or row[1] > 200 or row[2] > 15}
        print(f"{reader}: {len(rows)} shapes, {len(over)} past a target", flush=True)
        for seconds, peak, growth, name, result in sorted(worst | over, reverse=True):
            print(f"  {seconds:5.2f} s {peak:4.0f} MB  x{growth:4.1f}  {result:8}{name}")
