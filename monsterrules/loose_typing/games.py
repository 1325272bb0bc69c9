"""What loose typing needs to know about each game."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, Final, Protocol, TypeVar

from monsterrules.core.actions import Action
from monsterrules.loose_typing import created, pocket
from monsterrules.loose_typing.names import Name

V_contra = TypeVar("V_contra", contravariant=True)


class Vocabulary(Protocol[V_contra]):
    """The words that people use for one game. It is generic in that game's view."""

    @property
    def VERBS(self) -> Mapping[str, str]:
        """For a verb of notation, its everyday synonyms, parted by commas."""

    def things(self, view: V_contra) -> Iterable[tuple[str, tuple[Name, ...]]]:
        """Yield each value that an action can hold, such as a card, with the names that say it."""

    def implied_names(self, view: V_contra, action: Action) -> Sequence[Name]:
        """Return what a person may mention in asking for an action, beyond its own fields."""

    def is_asked_for(self, verb: str, said: Set[str]) -> bool:
        """Return whether names of these kinds are enough to ask for an action with this verb."""

    def is_plausible(self, view: V_contra, action: Action) -> bool:
        """Return whether an illegal action may be meant by words that lack its verb of notation."""


VOCABULARIES: Final[dict[str, Vocabulary[Any]]] = {"pocket": pocket, "created": created}
