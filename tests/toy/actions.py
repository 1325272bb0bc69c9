from attrs import field, frozen

from monsterrules.core import actions
from monsterrules.core.refusals import Fault

_bad_count = Fault("toy.bad_count", "Marbles come in whole numbers, not {value}.")


def _to_count(value):
    return actions.to_number(value, _bad_count)


@frozen
class Hide(actions.ChanceAction):
    verb = "hide"
    _phrase = "Hide {marbles}"
    marbles: int = field(converter=_to_count)


@frozen
class Guess(actions.Action):
    verb = "guess"
    _phrase = "Guess {total}"
    seat: int = field(converter=actions.to_seat)
    total: int = field(converter=_to_count)


Action = Hide | Guess | actions.Resign
