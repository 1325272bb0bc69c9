"""Refusals and errors."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from attrs import field, frozen

from monsterrules.common.frozen_map import FrozenMap

Detail: TypeAlias = int | str | tuple[int | str, ...]


def _to_details(given: Mapping[str, Any]) -> Mapping[str, Detail]:
    if not isinstance(given, Mapping):
        raise MonsterRulesError(f"A refusal's details are a mapping, not {type(given).__name__}.")
    return FrozenMap({name: tuple(d) if type(d) is list else d for name, d in given.items()})


@frozen
class Refusal:
    """Why an action is not allowed. It is safe to send to the seat that asked.

    `why_illegal` returns one, and `IllegalActionError` carries one. Two are equal if
    they have the same clause and message.
    """

    clause: str
    """The id of the clause that the action breaks."""
    message: str
    """What is wrong, in a player's words, in English."""
    code: str = field(default="other", eq=False)
    """Which refusal it is, such as ``pocket.not_in_army``. A code never changes."""
    details: Mapping[str, Detail] = field(default=FrozenMap(), converter=_to_details, eq=False)
    """The cards, spaces and seats that it is about. Each code has its own keys."""

    def to_dict(self) -> dict[str, Any]:
        """Return the refusal as a dict that `json.dumps` accepts. ``Refusal(**data)`` reads it.

        >>> mr.Refusal("pocket.turn.actor", "Wait for your turn.").to_dict()["code"]
        'other'
        """
        details = {name: list(d) if type(d) is tuple else d for name, d in self.details.items()}
        return {
            "clause": self.clause,
            "message": self.message,
            "code": self.code,
            "details": details,
        }

    def __str__(self) -> str:
        return f"{self.message} [{self.clause}]"


class MonsterRulesError(ValueError):
    """The base class of every error that the library raises. It is a `ValueError`."""


class NotFoundError(MonsterRulesError, KeyError):
    """A look-up found nothing."""

    __str__ = Exception.__str__  # a KeyError would put its message in quotation marks


class IllegalActionError(MonsterRulesError):
    """An action breaks a rule. ``str(error)`` gives the refusal's message and its clause."""

    refusal: Refusal
    """The clause that the action breaks, and how."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class StaleActionError(IllegalActionError):
    """An action came with the ticket of a decision that is not the present one."""


class InvalidSetupError(MonsterRulesError):
    """A game or a match cannot be set up as asked.

    >>> try:
    ...     mr.Match.start(created.new_game(3), names=["Ann", "Bob", "ann"])
    ... except mr.InvalidSetupError as error:
    ...     print(error.seats)
    (0, 2)
    """

    setting: str | None = None
    """The name of the setting at fault, as ``Settings.fields`` has it, if one is."""
    seats: tuple[int, ...] = ()
    """The seat whose name is wrong, or the two that have the same name. Otherwise it is empty."""


class InvalidPositionError(MonsterRulesError):
    """A position made by ``edit``, or read from a save, is impossible.

    Its message is for a programmer. `Narrator.say` gives it with the players' names.
    """

    clause: str | None = None
    """The id of the clause that the position breaks, or None if an argument is ill-formed."""
    sentence: str | None = None
    """With a clause, what is wrong, in English, with a ``{placeholder}`` for each detail."""
    details: Mapping[str, Detail] = FrozenMap()
    """The seats, cards and spaces that are at fault, by placeholder."""


class FormatError(MonsterRulesError):
    """Text cannot be read as an action, a deck, a board, a record or a save."""

    line: int | None
    """The line or row at fault, from 1, where there is one."""
    refusal: Refusal | None
    """For an illegal line of a game record, the rule that it breaks."""

    def __init__(
        self, message: str, *, line: int | None = None, refusal: Refusal | None = None
    ) -> None:
        super().__init__(message)
        self.line = line
        self.refusal = refusal
