"""Plant each misreading of a clause, and check that a test of that clause fails.

Run `python -m tests.tools.misreadings [PATTERN...]`, where a pattern is part of a clause or of a
misreading.
"""

import argparse
import os
import sys

from tests.tools.faults import HANGS, failures
from tests.tools.misreadings.catalogue import misreadings


def verdict(failure):
    """What is wrong, if the misreading was not fairly caught."""
    if not failure:
        return "MISSED"
    if failure.error == HANGS or failure.crashed:
        return f"BROKEN ({failure.error})"
    return "REPORTED UNDER ANOTHER CLAUSE" if failure.elsewhere else None


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.misreadings", description=__doc__)
    parser.add_argument("patterns", nargs="*", default=[""], metavar="PATTERN")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    tried = [each for each in misreadings() if any(part in str(each) for part in args.patterns)]
    if not tried:
        parser.error("no misreading has such words")
    found = failures([each.fault() for each in tried], jobs=args.jobs)
    for misreading, failure in zip(tried, found, strict=True):
        print(verdict(failure) or "caught", misreading)
        if failure:
            print(f"    {failure.error} in {failure.test}")
    caught = sum(not verdict(failure) for failure in found)
    print(f"{caught} of {len(tried)} misreadings fail a test of their own clause.")
    swept = sum("sweep" in failure.test for failure in found if not verdict(failure))
    print(f"{swept} of those pass the clause's properties, and fail the sweep under its name.")
    return caught < len(tried)


if __name__ == "__main__":
    sys.exit(main())
