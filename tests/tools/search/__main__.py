"""Search the models for the conformance games: python -m tests.tools.search [FILE...]

This replaces the files in tests/conformance/, and takes some minutes. With `--catch`, it adds one
game that catches a misreading, and later searches keep that game.
"""

import argparse
import json
import sys
from contextlib import suppress
from itertools import count, islice, pairwise
from random import Random

from tests.conformance.runner import read
from tests.conformance.swaps import swaps, tells_apart
from tests.tools.generators.conformance import (
    Script,
    differences,
    facts_of,
    line,
    record_of,
    save,
    setup_record,
)
from tests.tools.misreadings.catalogue import misreadings
from tests.tools.search.aimed import game_that_catches
from tests.tools.search.checks import add_checks
from tests.tools.search.coverage import Coverage, best, packed
from tests.tools.search.guides import GUIDES
from tests.tools.search.playing import Player, any_aims, cases_of, playable_setup

# Bytes for the games without their refusals and views, and how many games compete for them.
ROOM = {"pocket": 2_350_000, "created": 1_400_000}
GAMES_TRIED = {"pocket": 260, "created": 190}
SETUPS_TRIED, ROOM_FOR_SETUPS = 1500, {"pocket": 160_000, "created": 10_000}


def candidate(game, seed, setup, steps):
    """A game as `best` takes it: its script, about how many bytes it needs, and its cases."""
    facts = [facts_of(game, step.position) for step in steps]
    written = [
        setup,
        [(s.play, s.legal) for s in steps],
        [differences(*f) for f in pairwise(facts)],
    ]
    script = Script(game, seed, setup, [step.play for step in steps[1:]])
    return script, len(line(written)) + 25 * len(steps) + 1200, cases_of(steps)


def full_size_games(game, seeds, coverage):
    """A game for each full-size set-up that ends as the rulebook says, with nobody resigning."""
    guide = GUIDES[game]
    for setup in guide.full_size_setups():
        for seed in seeds:
            player = Player(guide, Random(seed), guide.TASTES | guide.KEEN, {"the end": 2}, 0.2)
            steps = player.game(setup, coverage, length=260, resigning_from=260)
            if not any(step.play.endswith("resign") for step in steps[1:]):
                yield candidate(game, seed, setup, steps)
                break


def small_games(game, seeds, coverage):
    guide = GUIDES[game]
    for seed in seeds:
        rng = Random(seed)
        setup = playable_setup(guide, rng, {})
        length = guide.length(setup, rng)
        player = Player(guide, rng, guide.TASTES, any_aims(guide, rng))
        resigning_from = rng.randrange(length // 3, 2 * length)
        yield candidate(game, seed, setup, player.game(setup, coverage, length, resigning_from))


def for_swaps(game, kept, others):
    """The shortest games that tell apart the values of an option where the kept ones do not."""
    records = [record_of(script) for script in kept]
    for swap in swaps(GUIDES[game].model.OPTIONS):
        if not any(tells_apart(record, *swap) for record in records):
            fitting = (s for s in others if s.setup["options"][swap[0]] == swap[1])
            records.append(next(r for r in map(record_of, fitting) if tells_apart(r, *swap)))
            yield Script.of(records[-1])


def games(game):
    seeds, played, shown = count(), Coverage(), Coverage()
    full_size = list(full_size_games(game, seeds, played))
    small = list(small_games(game, islice(seeds, GAMES_TRIED[game]), played))
    room = ROOM[game]
    for _, size, cases in full_size:
        room -= size
        shown.add(cases)
    kept = [*best(small, room, shown), *(script for script, _, _ in full_size)]
    kept += for_swaps(game, kept, [script for script, _, _ in sorted(small, key=lambda c: c[1])])
    add_checks(GUIDES[game], kept)
    return [*map(record_of, kept), *(record for record in read(game) if "catches" in record)]


def setups():
    for game, guide in GUIDES.items():
        tried = [setup_record(game, guide.odd_setup(Random(n))) for n in range(SETUPS_TRIED)]
        cases = [packed([(r.get("refused"), guide.edges(r["setup"]))]) for r in tried]
        sizes = map(len, map(line, tried))
        yield from best(zip(tried, sizes, cases, strict=True), ROOM_FOR_SETUPS[game], Coverage())


def hint(text):
    name, _, value = text.partition("=")
    with suppress(json.JSONDecodeError):
        value = json.loads(value)
    return name, value


def catch(words, hints, aims):
    found = [each for each in misreadings() if words in str(each)]
    if len(found) != 1 or (game := found[0].clause.partition(".")[0]) not in GUIDES:
        sys.exit(f"'{words}' must be part of exactly one misreading of a game.")
    if unknown := set(aims) - GUIDES[game].AIMS.keys():
        sys.exit(f"There is no aim '{min(unknown)}'. They are: {', '.join(GUIDES[game].AIMS)}.")
    if not (record := game_that_catches(found[0], dict(hints), aims)):
        sys.exit("No game was found. Narrow the search with --set and --aim.")
    save(game, [*read(game), record])


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.search", description=__doc__)
    parser.add_argument("files", nargs="*", metavar="FILE", help="pocket, created or setups")
    parser.add_argument("--catch", metavar="WORDS", help="part of a misreading")
    several = {"action": "append", "default": []}
    parser.add_argument("--set", type=hint, help="such as players=4 or shield=army", **several)
    parser.add_argument("--aim", help="such as protection", **several)
    args = parser.parse_args()
    if unknown := set(args.files) - {*GUIDES, "setups"}:
        parser.error(f"there is no file {min(unknown)} to search for")
    if args.catch:
        catch(args.catch, args.set, args.aim)
    else:
        for name in args.files or [*GUIDES, "setups"]:
            save(name, setups() if name == "setups" else games(name))


if __name__ == "__main__":
    main()
