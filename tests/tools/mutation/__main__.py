"""Mutate the rules with mutmut's operators, and report what the spec lets through.

Run `python -m tests.tools.mutation [PATTERN...]`, where a pattern is such as 'pocket.rules.battle'.
"""

import argparse
import os
import sys

import attrs

import monsterrules as mr
from tests.tools.faults import HANGS, failures
from tests.tools.mutation.mutants import mutants

LEAST = 0.95
# Most mutants fail the first few examples, so the survivors of each round go on to a dearer one.
OWN_EXAMPLES, ALL_EXAMPLES = (3, None), (1, 10)


def survivors(tried, rounds, jobs, fates, clauses):
    for examples in rounds:
        faults = [attrs.evolve(mutant.fault, clauses=clauses(mutant)) for mutant in tried]
        fates.update(zip(tried, failures(faults, examples, jobs), strict=True))
        before, tried = len(tried), [mutant for mutant in tried if not fates[mutant]]
        print(f"{len(tried)} of {before} survive {examples or 'all'} examples", file=sys.stderr)
    return tried


def all_clauses(mutant):
    return frozenset(c.id for c in mr.clauses() if c.id.startswith((mutant.game, "host")))


def report(title, left, tried):
    share = 1 - len(left) / max(len(tried), 1)
    print(f"{title}: {len(tried) - len(left)} of {len(tried)}, {share:.1%}")
    return share


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.mutation", description=__doc__)
    parser.add_argument("patterns", nargs="*", default=[""], metavar="PATTERN")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    args, fates = parser.parse_args(), {}
    every = list(mutants(args.patterns))
    if not every:
        parser.error("no function of the rules has such a name")
    marked = [mutant for mutant in every if mutant.fault.clauses]
    missed = survivors(marked, OWN_EXAMPLES, args.jobs, fates, lambda mutant: mutant.fault.clauses)
    rest = [mutant for mutant in every if not fates.get(mutant)]
    alive = survivors(rest, ALL_EXAMPLES, args.jobs, fates, all_clauses)
    for mutant in rest:
        if mutant in alive or mutant in missed:
            fate = "survives" if mutant in alive else "is killed only by another clause"
            print(f"{mutant.name} {fate}", *mutant.change, sep="\n    ")
    hanging = sum(failure.error == HANGS for failure in fates.values() if failure)
    killed = report(f"Killed, counting {hanging} that make a test hang", alive, every)
    own = report("Of functions that name their clauses, killed by those clauses", missed, marked)
    return min(killed, own) < LEAST


if __name__ == "__main__":
    sys.exit(main())
