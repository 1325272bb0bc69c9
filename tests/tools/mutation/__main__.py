"""Mutate the rules with mutmut's operators, and report what the spec lets through.

Run `python -m tests.tools.mutation [PATTERN...]`, where a pattern is such as 'pocket.rules.battle'.
With `--data`, the mutants meet the conformance data in place of the spec.
"""

import argparse
import os
import sys
from random import Random

import attrs

import monsterrules as mr
from tests.tools.faults import HANGS, failures
from tests.tools.mutation.mutants import mutants
from tests.tools.mutation.probes import probes
from tests.tools.replays import Replays, conformance_checks

LEAST = 0.95
# A function's own clauses get the quick suite's examples. What survives meets every clause's tests.
OWN_EXAMPLES, ALL_EXAMPLES = 40, 10
# It would take too long to replay all the data for each mutant that changes nothing in it.
FIRST_RECORDS = 20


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


def against_the_spec(every, jobs):
    marked = [mutant for mutant in every if mutant.fault.clauses]
    fates = trial(marked, OWN_EXAMPLES, jobs, lambda mutant: mutant.fault.clauses)
    missed = [mutant for mutant in marked if not fates[mutant] or fates[mutant].elsewhere]
    fates |= trial([m for m in every if not fates.get(m)], ALL_EXAMPLES, jobs, all_clauses)
    alive = [mutant for mutant in every if not fates[mutant]]
    for mutant in every:
        if mutant in alive or mutant in missed:
            fate = "survives" if mutant in alive else "is killed only by another clause"
            print(f"{mutant.name} {fate}", *mutant.change, sep="\n    ")
    hanging = sum(failure.error == HANGS for failure in fates.values() if failure)
    killed = report(f"Killed, counting {hanging} that make a test hang", alive, every)
    own = report("Of functions that name their clauses, killed by those clauses", missed, marked)
    return min(killed, own) < LEAST


def survivors(tried, replays, jobs, most=None):
    print(f"Trying {len(tried)} mutants.", file=sys.stderr)
    found = replays.failures([mutant.fault for mutant in tried], jobs, most)
    return [mutant for mutant, failure in zip(tried, found, strict=True) if not failure]


def against_the_data(every, jobs):
    """A mutant counts if it fails one of the first records that it meets, or one of the probes."""
    tried = [mutant for mutant in every if not mutant.changes_only_events]
    games = {mutant.game for mutant in tried}
    data = Replays(conformance_checks(games), [mutant.fault for mutant in tried])
    hard = survivors(tried, data, jobs, FIRST_RECORDS)
    unseen = survivors(hard, Replays(probes(games), [mutant.fault for mutant in hard]), jobs)
    missed = survivors([mutant for mutant in hard if mutant not in unseen], data, jobs)
    for fate, some in ("passes the probes", unseen), ("is MISSED", missed):
        for mutant in some:
            print(f"{mutant.name} {fate}", *mutant.change, sep="\n    ")
    print(f"Of {len(every)} mutants, {len(every) - len(tried)} change only events.")
    print(f"Another {len(unseen)} pass their first {FIRST_RECORDS} records and all the probes.")
    counted = [mutant for mutant in tried if mutant not in unseen]
    return report("Of the rest, the data catches", missed, counted) < LEAST


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.mutation", description=__doc__)
    parser.add_argument("patterns", nargs="*", default=[""], metavar="PATTERN")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--sample", type=int, metavar="N", help="try a seeded sample of N mutants")
    parser.add_argument("--data", action="store_true", help="try the conformance data alone")
    args = parser.parse_args()
    every = list(mutants(args.patterns))
    if not every:
        parser.error("no function of the rules has such a name")
    if args.sample and args.sample < len(every):
        print(f"A sample of {args.sample} of {len(every)} mutants.")
        every = [every[i] for i in sorted(Random(0).sample(range(len(every)), args.sample))]
    return (against_the_data if args.data else against_the_spec)(every, args.jobs)


if __name__ == "__main__":
    sys.exit(main())
