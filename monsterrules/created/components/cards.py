"""The cards, which go by name: ``wolfman-head``, ``igor-body``, ``wild``, ``mad-scientist``."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Final

from attrs import field, frozen

from monsterrules.common.checks import check_int, check_list, check_name
from monsterrules.common.errors import InvalidSetupError, MonsterRulesError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.limits import MAX_CARDS, MAX_NAME_LENGTH
from monsterrules.common.titles import printed_titles
from monsterrules.common.words import as_name, quote
from monsterrules.core.setting import Number, Titles
from monsterrules.created.clauses import implements

SLOTS: Final = ("head", "body", "left-arm", "right-arm", "left-leg", "right-leg")
"""The six places on a table, each of which takes one kind of part."""
WILD: Final = "wild"
SCIENTIST: Final = "mad-scientist"
IGORS: Final = {slot: f"igor-{slot}" for slot in SLOTS}
_NAME_WITH_SLOT: Final = re.compile(f"(.*)-({'|'.join(SLOTS)})", re.DOTALL)


def _to_tuple(monsters: Iterable[str]) -> tuple[str, ...]:
    return check_list(monsters, "monsters", InvalidSetupError)


def _to_names(given: tuple[str, ...]) -> tuple[str, ...]:
    if not given:
        raise InvalidSetupError("A deck needs a monster. [created.deck.parts]")
    names = tuple(check_name(name, "A monster", InvalidSetupError) for name in given)
    for name, count in Counter(names).items():
        if name == "igor":
            raise InvalidSetupError("No monster can be called igor: the Igor cards have that name.")
        if count > 1:
            raise InvalidSetupError(f"Two monsters have the name {quote(name)}.")
        if len(name) > MAX_NAME_LENGTH:
            raise InvalidSetupError(f"The name {quote(name)} is over {MAX_NAME_LENGTH} characters.")
    return names


def _to_titles(known: object, monsters: tuple[str, ...]) -> FrozenMap[str, str]:
    """Return the titles of these monsters. One that is given in notation keeps its known title."""
    if not isinstance(known, Mapping) or any(as_name(known[name]) != name for name in known):
        raise InvalidSetupError(
            f"titles must map names to their printed spellings, not {quote(known)}."
        )
    return printed_titles(known.get(monster, monster) for monster in monsters)


class _Monsters(Titles):
    def _value_in(self, owner: "Deck") -> tuple[str, ...]:
        return tuple(owner.titles.get(name, name) for name in owner.monsters)


@frozen
class Deck:
    """The cards in the box: six parts for each monster, and the Igors, Wilds and Mad Scientists.

    The book gives the 24 specials, the wolfman and the mummy. That there are five monsters is an
    inference, and the other three names are ours.

    :raises InvalidSetupError: If there is no monster, two have one name, or a count is negative.

    >>> deck = created.Deck(["Frankenstein's Monster", "Yeti"], wilds=0)
    >>> deck.monsters, len(deck.cards)
    (('frankensteins-monster', 'yeti'), 34)
    """

    monsters: tuple[str, ...] = field(
        default=("wolfman", "mummy", "vampire", "zombie", "swamp-creature"),
        converter=_to_tuple,
        metadata={
            "setting": _Monsters("Monsters", "The monsters in your box, with commas between.")
        },
    )
    """The monsters' names in notation. They may be given as printed."""
    igors_per_slot: int = field(
        default=3, metadata={"setting": Number("Igors", "The Igors in your box for each slot.")}
    )
    """How many Igors there are for each of the six slots."""
    wilds: int = field(default=2, metadata={"setting": Number("Wilds", "The Wilds in your box.")})
    """How many Wilds there are."""
    scientists: int = field(
        default=4, metadata={"setting": Number("Mad Scientists", "The Mad Scientists in your box.")}
    )
    """How many Mad Scientists there are."""
    titles: Mapping[str, str] = field(default=FrozenMap(), kw_only=True, eq=False, repr=False)
    """By name, the title of each monster with a spelling that notation loses.

    It is filled in from `monsters`. No rule depends on it, nor does ``==``.
    """

    def __attrs_post_init__(self) -> None:
        names = _to_names(self.monsters)
        object.__setattr__(self, "titles", _to_titles(self.titles, self.monsters))
        object.__setattr__(self, "monsters", names)
        for name in "igors_per_slot", "wilds", "scientists":
            count = check_int(getattr(self, name), name, InvalidSetupError)
            object.__setattr__(self, name, count)
        per_slot = len(self.monsters) + self.igors_per_slot
        if per_slot * len(SLOTS) + self.wilds + self.scientists > MAX_CARDS:
            raise InvalidSetupError(f"A deck has a limit of {MAX_CARDS:,} cards.")

    @property
    def cards(self) -> tuple[str, ...]:
        """The name of every card, sorted, with equal cards repeated."""
        return _cards(self)


@implements("created.deck.parts", "created.deck.specials")
def _cards(deck: Deck) -> tuple[str, ...]:
    parts = [f"{monster}-{slot}" for monster in deck.monsters for slot in SLOTS]
    igors = [*IGORS.values()] * deck.igors_per_slot
    return tuple(sorted(parts + igors + [WILD] * deck.wilds + [SCIENTIST] * deck.scientists))


@implements("created.deck.parts", "created.deck.specials")
def split_name(name: str) -> tuple[str, str | None]:
    """Split "mummy-left-arm" into "mummy" and its slot. A name such as "wild" has no slot."""
    found = _NAME_WITH_SLOT.fullmatch(name)
    return (found[1], found[2]) if found else (name, None)


@implements("created.deck.parts", "created.deck.specials")
def slot_of(card: str) -> str | None:
    """Return the slot of a part or an Igor, from the card's name. Any other card has None.

    :raises MonsterRulesError: If the argument is not a name.

    >>> created.slot_of("mummy-left-arm"), created.slot_of("igor-head"), created.slot_of("wild")
    ('left-arm', 'head', None)

    Rules:
        - created.deck.parts: The six parts of a monster
        - created.deck.specials: The special cards in the deck
    """
    _, slot = split_name(check_name(card, "A card", MonsterRulesError))
    return slot


@implements("created.deck.parts")
def monster_of(card: str) -> str | None:
    """Return the monster of a part, from the card's name. Any other card has None.

    :raises MonsterRulesError: If the argument is not a name.

    >>> created.monster_of("swamp-creature-head"), created.monster_of("igor-head")
    ('swamp-creature', None)

    Rules:
        - created.deck.parts: The six parts of a monster
    """
    name = check_name(card, "A card", MonsterRulesError)
    monster, slot = split_name(name)
    return monster if slot and name != IGORS[slot] else None
