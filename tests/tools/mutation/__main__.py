"""Mutate the rules with mutmut's operators, and report what the spec lets through.

Run `python -m tests.tools.mutation [PATTERN...]`, where a pattern is such as 'pocket.rules.battle'.
"""

import argparse
import os
import sys
from random import Random

import attrs

import monsterrules as mr
from tests.tools.faults import HANGS, failures
from tests.tools.mutation.mutants import mutants

LEAST = 0.95
# A function's own clauses get the quick suite's examples. What survives meets every clause's tests.
OWN_EXAMPLES, ALL_EXAMPLES = 40, 10


def trial(tried, examples, jobs, clauses):
    """The failure, or None, of each mutant under the quick tests of some clauses."""
    faults = [attrs.evolve(mutant.fault, clauses=clauses(mutant)) for mutant in tried]
    print(f"Trying {len(tried)} mutants with {examples} examples.", file=sys.stderr)
    return dict(zip(tried, failures(faults, examples, jobs, sweep_first=True), strict=True))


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
    parser.add_argument("--sample", type=int, metavar="N", help="try a seeded sample of N mutants")
    args = parser.parse_args()
    every = list(mutants(args.patterns))
    if not every:
        parser.error("no function of the rules has such a name")
    if args.sample and args.sample < len(every):
        print(f"A sample of {args.sample} of {len(every)} mutants.")
        every = [every[i] for i in sorted(Random(0).sample(range(len(every)), args.sample))]
    marked = [mutant for mutant in every if mutant.fault.clauses]
    fates = trial(marked, OWN_EXAMPLES, args.jobs, lambda mutant: mutant.fault.clauses)
    missed = [mutant for mutant in marked if not fates[mutant] or fates[mutant].elsewhere]
    fates |= trial([m for m in every if not fates.get(m)], ALL_EXAMPLES, args.jobs, all_clauses)
    alive = [mutant for mutant in every if not fates[mutant]]
    for mutant in every:
        if mutant in alive or mutant in missed:
            fate = "survives" if mutant in alive else "is killed only by another clause"
            print(f"{mutant.name} {fate}", *mutant.change, sep="\n    ")
    hanging = sum(failure.error == HANGS for failure in fates.values() if failure)
    killed = report(f"Killed, counting {hanging} that make a test hang", alive, every)
    own = report("Of functions that name their clauses, killed by those clauses", missed, marked)
    return min(killed, own) < LEAST


if __name__ == "__main__":
    sys.exit(main())
