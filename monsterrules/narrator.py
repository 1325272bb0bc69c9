"""Saying what the library gives, to the players of one game."""

from collections.abc import Sequence

from monsterrules.common.checks import instance
from monsterrules.common.errors import MonsterRulesError, Refusal
from monsterrules.common.words import quote
from monsterrules.core.refusals import retold
from monsterrules.core.rulebook import Clause, pieces
from monsterrules.core.view import AnyView, View
from monsterrules.narration.formatter import Sayable, Translations, Voice


class Narrator(Voice):
    """Puts a game into words, with the players' names and the cards' printed titles.

    :param view: Any view of the game. Only what never changes in a game is used.
    :param names: The players' names, by seat.
    :param translations: A `gettext` catalogue. What it lacks is said in English.
    """

    def __init__(
        self,
        view: AnyView,
        names: Sequence[str] | None = None,
        translations: Translations | None = None,
    ) -> None:
        super().__init__(instance(view, View, "view", MonsterRulesError), names, translations)

    def say(self, subject: object) -> str:
        """An action, choice, event, refusal, outcome or clause, as plain text."""
        if isinstance(subject, Refusal):
            return retold(subject, self)
        if isinstance(subject, Clause):
            return " ".join(map(self._word, pieces(subject, self._view)))
        # A choice is said as its action.
        if isinstance(sayable := getattr(subject, "action", subject), Sayable):
            return sayable._words(self)
        raise MonsterRulesError(
            "A narrator says an action, choice, event, refusal, outcome or clause, "
            f"not {quote(subject)}."
        )
