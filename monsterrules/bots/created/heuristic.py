"""Rules of thumb for the card game."""

from collections import Counter
from functools import lru_cache

from monsterrules import created
from monsterrules.created import Action, View
from monsterrules.created.components.cards import SCIENTIST, WILD
from monsterrules.created.positions.sampling import settings_of
from monsterrules.created.rules.building import occupant, score
from monsterrules.created.rules.position import Position, Setup, setup_of

_monster_of = lru_cache(maxsize=1024)(created.monster_of)
_slot_of = lru_cache(maxsize=1024)(created.slot_of)


def heuristic_scores(view: View) -> list[float]:
    """Return how good each of the view's legal actions looks at a glance."""
    setup = setup_of(settings_of(view))
    return [_score(view, setup, action) for action in view.legal_actions]


def _score(view: View, setup: Setup, action: Action) -> float:
    match action:
        case created.Place(seat, part) if _needs(view, seat, part):
            return 1000 if score(setup, view.tables[seat]) == 5 else 70
        case created.Igor(seat, part) | created.Wild(seat, part):
            victim = next(table for table in view.tables if part in table)
            harm = score(setup, victim) - isinstance(action, created.Wild) / 2
            if not _needs(view, seat, part):
                return harm if _is_only_spite(view, setup, seat, part) else -100
            # A part that is stolen into the hand must still be placed.
            return harm + (80 if view.options.stolen_part == "table" else 60)
        case created.Scientist():
            return 90
        case created.Discard(seat, card):
            return -_worth(view, seat, card)
    return -100


def _aim(view: View, seat: int) -> str | None:
    """In Version B, the monster to build: the one begun, or else one that no rival has begun."""
    votes: Counter[str | None] = Counter(filter(None, map(_monster_of, view.hand)))
    for other, table in enumerate(view.tables):
        for part in table:
            votes[_monster_of(part)] += 100 if other == seat else -1
    return max(view.deck.monsters, key=votes.__getitem__)


def _needs(view: View, seat: int, card: str) -> bool:
    """Whether a part, or the part that an Igor could fetch, would bring the win nearer."""
    aim = _aim(view, seat) if view.version == "B" else None
    filled = [_slot_of(part) for part in view.tables[seat] if aim in (None, _monster_of(part))]
    return _slot_of(card) not in filled and (aim is None or _monster_of(card) in (aim, None))


def _is_only_spite(view: View, setup: Setup, seat: int, part: str) -> bool:
    """Whether an unwanted part would stay off the thief's table, where it could do harm."""
    slot_is_full = bool(occupant(setup, view.tables[seat], part))
    return {"replace": not slot_is_full, "locked": slot_is_full}.get(setup.building, True)


def _worth(view: View, seat: int, card: str) -> float:
    if card in (WILD, SCIENTIST):
        return 8
    if not _needs(view, seat, card):
        return 1
    return 9 if _monster_of(card) else 5 - view.hand.count(card)


def progress(p: Position, seat: int) -> float:
    """Return the parts of a seat's table that count towards a monster."""
    return score(p.setup, p.tables[seat])
