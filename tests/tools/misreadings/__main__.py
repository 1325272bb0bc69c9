"""Plant each misreading of a clause, and check that a test of that clause fails.

Run `python -m tests.tools.misreadings [PATTERN...]`, where a pattern is part of a clause or of a
misreading. With `--data`, it is the conformance data that must fail, in place of the tests.
"""

import argparse
import os
import sys

from tests.tools.faults import HANGS, failures
from tests.tools.misreadings.catalogue import misreadings
from tests.tools.replays import Replays, conformance_checks
from tests.tools.search.out_of_reach import why_out_of_reach


def verdict(failure):
    """What is wrong, if the misreading was not fairly caught."""
    if not failure:
        return "MISSED"
    if failure.error == HANGS or failure.crashed:
        return f"BROKEN ({failure.error})"
    return "REPORTED UNDER ANOTHER CLAUSE" if failure.elsewhere else None


def against_the_spec(tried, jobs):
    found = failures([each.fault() for each in tried], jobs=jobs)
    for misreading, failure in zip(tried, found, strict=True):
        print(verdict(failure) or "caught", misreading)
        if failure:
            print(f"    {failure.error} in {failure.test}")
    caught = sum(not verdict(failure) for failure in found)
    print(f"{caught} of {len(tried)} misreadings fail a test of their own clause.")
    swept = sum("sweep" in failure.test for failure in found if not verdict(failure))
    print(f"{swept} of those pass the clause's properties, and fail the sweep under its name.")
    return caught < len(tried)


def against_the_data(tried, jobs):
    within_reach = [each for each in tried if not why_out_of_reach(each)]
    for each in tried:
        if reason := why_out_of_reach(each):
            print(f"out of reach {each}\n    {reason}")
    faults, caught = [each.fault() for each in within_reach], 0
    games = {each.clause.partition(".")[0] for each in within_reach}
    found = Replays(conformance_checks(games), faults).failures(faults, jobs)
    for misreading, failure in zip(within_reach, found, strict=True):
        print(f"caught by {failure.test}" if failure else "MISSED", misreading)
        caught += bool(failure)
    print(f"The data catches {caught} of the {len(faults)} misreadings that it could show.")
    print(f"Another {len(tried) - len(faults)} are out of its reach.")
    return caught < len(faults)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.misreadings", description=__doc__)
    parser.add_argument("patterns", nargs="*", default=[""], metavar="PATTERN")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--data", action="store_true", help="try the conformance data alone")
    args = parser.parse_args()
    tried = [each for each in misreadings() if any(part in str(each) for part in args.patterns)]
    if not tried:
        parser.error("no misreading has such words")
    return (against_the_data if args.data else against_the_spec)(tried, args.jobs)


if __name__ == "__main__":
    sys.exit(main())
