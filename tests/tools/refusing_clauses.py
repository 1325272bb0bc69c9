"""The clauses that refuse each action and that each code cites, as the conformance games show."""

import json
from collections import defaultdict
from functools import cache

from tests.kit import ROOT


@cache
def _moments(game):
    """Each step of each game, and each game's end."""
    lines = (ROOT / "tests" / "conformance" / f"{game}.jsonl").read_text("utf-8").splitlines()
    return [moment for record in map(json.loads, lines) for moment in (*record["steps"], record)]


def clauses_by_verb(game):
    """For each verb, the ids of the clauses that such an action can break."""
    found = defaultdict(set)
    for moment in _moments(game):
        for wrong in moment.get("refused", ()):
            found[wrong["action"].split()[1]].add(wrong["clause"])
        for action, clauses in moment.get("illegal", {}).items():
            found[action.split()[1]].update(clauses)
    return dict(found)


def codes_and_clauses(game):
    """Each pair of a refusal's code and a clause that it cites."""
    refused = (wrong for moment in _moments(game) for wrong in moment.get("refused", ()))
    return {(wrong["code"], wrong["clause"]) for wrong in refused}
