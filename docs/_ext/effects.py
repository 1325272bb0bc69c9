"""What each reading changes in play, in words and figures, from ambiguities.jsonl."""

import json
from math import hypot
from pathlib import Path
from typing import Any, NamedTuple

from monsterrules.common.words import listed

MEASURED = Path(__file__).parents[1] / "ambiguities.jsonl"
# Among so many comparisons, one in twenty would pass its 95% interval by chance.
CLEAR = 1.5
SHARES = {"ties": "end in a shared win", "stalemates": "end with no winner"}

Row = dict[str, Any]


class Figure(NamedTuple):
    """A measurement and the ends of its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.high - self.value, self.value - self.low)

    def differs_from(self, other: "Figure") -> bool:
        return abs(self.value - other.value) > CLEAR * hypot(self.margin, other.margin)


def measured(option: str) -> list[Row]:
    """The rows of an option, such as "pocket.ties". The default's comes first."""
    rows = map(json.loads, MEASURED.read_text("utf-8").splitlines())
    return [
        {key: Figure(*value) if isinstance(value, list) else value for key, value in row.items()}
        for row in rows
        if row["option"] == option
    ]


def _name(row: Row) -> str:
    return f"`{row['value']}`"


def _percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.01 else f"{share:.1%}" if share else "none"


def _turns(row: Row) -> str:
    at_least = "at least " if row["unfinished"].value >= 0.01 else ""
    turns = row["turns"].value
    return at_least + (f"{turns:.1f}" if turns < 30 else f"{turns:,.0f}")


def summary(rows: list[Row]) -> str:
    """A few sentences on how the other readings differ from the default."""
    default, *others = rows
    game = f"With {default['players']} players, the average game"
    said = [f"{game} lasts {_turns(default)} turns under {_name(default)}."]
    changed = [row for row in others if row["turns"].differs_from(default["turns"])]
    if changed:
        said.append(f"It lasts {listed([f'{_turns(r)} under {_name(r)}' for r in changed])}.")
    if same := [_name(row) for row in others if row not in changed]:
        said.append(f"Under {listed(same, 'or')} there is no clear difference in length.")
    for key, ending in SHARES.items():
        said += [
            f"Under {_name(row)}, {_percent(row[key].value)} of the games {ending}, against "
            f"{_percent(default[key].value)} under {_name(default)}."
            for row in others
            if row[key].differs_from(default[key])
        ]
    return " ".join(said)


def unfinished(rows: list[Row]) -> str | None:
    """A sentence on the readings under which some games did not finish, if there are any."""
    shares = _shares({_name(row): row["unfinished"].value for row in rows})
    return f"Some games between experts do not finish: {shares}." if shares else None


def unfinished_with_most_players(rows: list[Row]) -> str | None:
    """A sentence on the readings under which some games of the most players did not finish."""
    shares = _shares({_name(row): row["unfinished_with_most"] for row in rows})
    players = rows[0]["most_players"]
    return f"With {players} experts, the share of unfinished games is {shares}." if shares else None


def _shares(by_reading: dict[str, float]) -> str | None:
    said = [f"{_percent(share)} under {name}" for name, share in by_reading.items() if share]
    return listed(said) if said else None


def columns(rows: list[Row]) -> dict[str, list[str]]:
    """The figures as a table, without the columns that show nothing."""
    found = {
        "Reading": [_name(row) for row in rows],
        "Games": [f"{row['games']:,}" for row in rows],
        "Turns": [f"{row['turns'].value:,.1f} ± {row['turns'].margin:.1f}" for row in rows],
    }
    edges = [(row["first"].value - row["mean"], row["first"].margin) for row in rows]
    if any(abs(edge) > CLEAR * margin for edge, margin in edges):
        found["First player's edge"] = [f"{e * 100:+.1f} ± {m * 100:.1f}" for e, m in edges]
    for key in "ties", "stalemates", "unfinished":
        if any(row[key].value for row in rows):
            found[key.title()] = [f"{r[key].value:.1%} ± {r[key].margin * 100:.1f}" for r in rows]
    return found
