"""The kinds of refusal, and those that every game has."""

from collections.abc import Mapping

from attrs import frozen

from monsterrules.common.errors import Detail, IllegalActionError, Refusal
from monsterrules.common.sentences.formatter import ENGLISH, MessageFormatter


@frozen
class RefusalKind:
    """One distinct refusal: a code that never changes, and a sentence.

    Its details fill the sentence's placeholders. One with a plural has a ``count``.
    """

    code: str
    text: str
    plural: str = ""

    def __call__(self, clause: str, **details: Detail) -> IllegalActionError:
        """Return the error for a rule to raise."""
        return IllegalActionError(Refusal(clause, self.words(ENGLISH, details), self.code, details))

    def words(self, formatter: MessageFormatter, details: Mapping[str, Detail]) -> str:
        """Return the sentence in the formatter's language, with the details filled in."""
        if self.plural and isinstance(count := details["count"], int):
            return formatter.ngettext(self.text, self.plural, count, **details)
        return formatter.gettext(self.text, **details)


game_over = RefusalKind("game.over", "The game is over.")
out_of_turn = RefusalKind("game.out_of_turn", "It is for {to_act} to act now, not for {actor}.")
not_in_game = RefusalKind("game.not_in_game", "{seat} is not in the game.")

not_an_action = RefusalKind("host.not_an_action", "{value} is not an action of {game}.")
unparsed_action = RefusalKind(
    "host.unparsed_action", "{value} is not an action of {game}. Read text with parse_action."
)
bad_seat = RefusalKind("host.bad_seat", "A seat must be a whole number from 0, not {value}.")
no_such_seat = RefusalKind(
    "host.no_such_seat", "The seat must be a whole number from 0 to {last}, not {value}."
)
bad_name = RefusalKind(
    "host.bad_name",
    "A card, space or territory must be a short name with a letter or a digit, not {value}.",
)
not_own_seat = RefusalKind("host.not_own_seat", "You can act only for your own seat.")
bad_ticket = RefusalKind("host.bad_ticket", "A ticket is an int, not {value}.")
stale_ticket = RefusalKind(
    "host.stale_ticket", "That decision has already been made, or called off."
)
nothing_to_take_back = RefusalKind(
    "host.nothing_to_take_back", "There is no decision to take back."
)
at_limit = RefusalKind("host.at_limit", "The match has been stopped.")
