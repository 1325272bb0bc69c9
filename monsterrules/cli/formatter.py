"""The terminal's wording of a game, where it differs from the library's."""

from collections.abc import Sequence

from monsterrules.core.outcome import Outcome
from monsterrules.words.narrator import GameFormatter


class TerminalFormatter(GameFormatter):
    """A formatter that says whose each score is, since "wins (scores 4-10)" can mislead."""

    def scores(self, scores: Sequence[int]) -> str:
        return self.all_of(
            self.gettext("{score} for {seat}", score=score, seat=seat)
            for seat, score in enumerate(scores)
        )

    def lines_of(self, picture: str, outcome: Outcome | None) -> list[str]:
        """Return a text picture's lines, with any outcome in its last line in these words."""
        *lines, headline = picture.split("\n")
        return [*lines, self.say(outcome) if outcome else headline]
