"""The kinds of refusal, and those that every game has."""

from typing import Any

from attrs import frozen

from monsterrules.common.errors import Detail, IllegalActionError, Refusal
from monsterrules.narration.formatter import ENGLISH, Voice, placeholders

FAULTS: dict[str, "Fault"] = {}


@frozen
class Fault:
    """One distinct refusal: a code that never changes, and a sentence.

    Its details are the sentence's placeholders. One with a plural has a ``count``.
    """

    code: str
    text: str
    plural: str = ""

    def __attrs_post_init__(self) -> None:
        FAULTS[self.code] = self

    def __call__(self, clause: str, **details: Detail) -> IllegalActionError:
        """The error for a rule to raise."""
        return IllegalActionError(Refusal(clause, self.words(ENGLISH, details), self.code, details))

    def words(self, voice: Voice, details: Any) -> str:
        if self.plural:
            return voice.ngettext(self.text, self.plural, details["count"], **details)
        return voice.gettext(self.text, **details)


def retold(refusal: Refusal, voice: Voice) -> str:
    """A refusal in another voice. One that a host or a later release made keeps its message."""
    fault = FAULTS.get(refusal.code)
    if fault and placeholders(fault.plural or fault.text) == frozenset(refusal.details):
        return fault.words(voice, refusal.details)
    return voice._word(refusal.message)


game_over = Fault("game.over", "The game is over.")
out_of_turn = Fault("game.out_of_turn", "It is for {to_act} to act now, not for {actor}.")
not_in_game = Fault("game.not_in_game", "{seat} is not in the game.")

not_an_action = Fault("host.not_an_action", "{value} is not an action of {game}.")
unparsed_action = Fault(
    "host.unparsed_action", "{value} is not an action of {game}. Read text with parse_action."
)
bad_seat = Fault("host.bad_seat", "A seat must be a whole number from 0, not {value}.")
no_such_seat = Fault(
    "host.no_such_seat", "The seat must be a whole number from 0 to {last}, not {value}."
)
bad_name = Fault(
    "host.bad_name",
    "A card, space or territory must be a short name with a letter or a digit, not {value}.",
)
not_own_seat = Fault("host.not_own_seat", "You can act only for your own seat.")
bad_ticket = Fault("host.bad_ticket", "A ticket is an int, not {value}.")
stale_ticket = Fault("host.stale_ticket", "That decision has already been made, or called off.")
nothing_to_take_back = Fault("host.nothing_to_take_back", "There is no decision to take back.")
at_limit = Fault("host.at_limit", "The match has reached its limit.")
