"""Putting what the library gives into words, for the players of one game."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final

from monsterrules.common.errors import InvalidPositionError, MonsterRulesError, Refusal
from monsterrules.common.sentences.catalogue import Translations
from monsterrules.common.sentences.formatter import (
    ENGLISH,
    MessageFormatter,
    placeholders,
    player_name,
)
from monsterrules.common.words import quote
from monsterrules.core import refusals
from monsterrules.core.clauses import Clause
from monsterrules.core.describable import Describable, describe
from monsterrules.core.state import check_view
from monsterrules.core.view import AnyView, card_title
from monsterrules.created import refusals as created_refusals
from monsterrules.pocket import refusals as pocket_refusals
from monsterrules.words.rulebook import texts_in_force

REFUSAL_KINDS: Final = {
    kind.code: kind
    for module in (refusals, pocket_refusals, created_refusals)
    for kind in vars(module).values()
    if isinstance(kind, refusals.RefusalKind)
}


def say_refusal(refusal: Refusal, formatter: MessageFormatter) -> str:
    """Return a refusal in the formatter's words. One that we did not make keeps its message."""
    kind = REFUSAL_KINDS.get(refusal.code)
    if kind and refusal.details.keys() >= (placeholders(kind.plural or kind.text) or set()):
        return kind.words(formatter, refusal.details)
    return formatter.word(refusal.message)


class GameFormatter(MessageFormatter):
    """A formatter that knows one game's seats, cards and rules. `Narrator` is its public face."""

    def __init__(
        self,
        view: AnyView,
        names: Sequence[str] | None = None,
        translations: Translations | None = None,
    ) -> None:
        self.view: AnyView = check_view(view)
        player_name(names, view.players - 1)  # too few names should fail now, not in mid-game
        super().__init__(names, translations)

    def _has_name(self, seat: int) -> bool:
        # A refusal can speak of a seat that the game does not have.
        return super()._has_name(seat) and 0 <= seat < self.view.players

    def title(self, card: object) -> str:
        return card_title(self.view, str(card), self)

    @cached_property
    def _rules_in_force(self) -> dict[str, str]:
        """The translation of each of this game's rules, by its English text."""
        english, translated = (texts_in_force(self.view, each) for each in (ENGLISH, self))
        return {text: translated[id] for id, text in english.items()}

    def say(self, subject: object) -> str:
        """Return an action, choice, event, refusal, outcome, clause or hint as plain text."""
        if isinstance(subject, Refusal):
            return say_refusal(subject, self)
        if isinstance(subject, InvalidPositionError):
            sentence, details = subject.sentence or str(subject), subject.details
            return self.gettext(sentence, **details) if details else self.word(sentence)
        if isinstance(subject, Clause):
            return self._rules_in_force.get(subject.text) or self.word(subject.text)
        # A choice is said as its action.
        if isinstance(found := getattr(subject, "action", subject), Describable):
            return describe(found, self)
        raise MonsterRulesError(
            "A narrator says an action, choice, event, refusal, outcome or clause, "
            f"not {quote(subject)}."
        )


class Narrator:
    """Puts a game into words, with the players' names and the cards' printed titles.

    :param view: Any view of the game. Only what never changes in a game is used, so one narrator
        serves from start to end.
    :param names: The players' names, by seat. Without them a player is "Seat 2".
    :param translations: A `gettext` catalogue. What it lacks is said in English.
    :raises MonsterRulesError: If there are fewer names than players.
    """

    def __init__(
        self,
        view: AnyView,
        names: Sequence[str] | None = None,
        translations: Translations | None = None,
    ) -> None:
        self._formatter = GameFormatter(view, names, translations)

    def say(self, subject: object) -> str:
        """Return an action, choice, event, refusal, outcome, clause or hint as plain text.

        It also says what is wrong in an `InvalidPositionError`, as when a correction is refused.

        :raises MonsterRulesError: If the subject is anything else.

        >>> narrator = mr.Narrator(mr.view(pocket.new_game(), 0), ["Ann", "Bob"])
        >>> narrator.say(pocket.Give(0, "tengu", 1))
        'Give Tengu to Bob'
        """
        return self._formatter.say(subject)

    def gettext(self, sentence: str, /, **values: object) -> str:
        """Return a sentence of your own from the catalogue, with its ``{placeholders}`` filled in.

        ``seat`` and ``rival`` are said as players' names, ``seats`` as a list of them, ``card``
        and ``part`` as titles, and ``territory`` in translation. Other values are put in as text.

        :raises MonsterRulesError: If a placeholder has no value.

        >>> narrator = mr.Narrator(mr.view(pocket.new_game(), 0), ["Ann", "Bob"])
        >>> narrator.gettext("{seat} looks at {card}.", seat=1, card="baba-yaga")
        'Bob looks at Baba Yaga.'
        """
        return self._formatter.gettext(sentence, **values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """Like `gettext`, in the form that the language has for a number, which is ``{count}``.

        >>> narrator = mr.Narrator(mr.view(pocket.new_game(), 0), ["Ann", "Bob"])
        >>> narrator.ngettext("{seat} has a card.", "{seat} has {count} cards.", 3, seat=0)
        'Ann has 3 cards.'
        """
        return self._formatter.ngettext(singular, plural, count, **values)
