"""Turning the keyword arguments of `edit` into a position."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TypedDict, get_args

from monsterrules.common.checks import check_one_of, check_type
from monsterrules.common.errors import InvalidPositionError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.limits import MAX_CARDS
from monsterrules.core.actors import Seat
from monsterrules.core.edit_keywords import (
    CardsBySeat,
    Changes,
    read_cards,
    read_name,
    read_pile,
    read_word,
    require,
)
from monsterrules.core.outcome import Reason
from monsterrules.pocket.components.board import TERRITORIES
from monsterrules.pocket.components.cards import to_rating
from monsterrules.pocket.components.spinner import SECTORS, Sector
from monsterrules.pocket.positions import validity
from monsterrules.pocket.rules import movement, protection
from monsterrules.pocket.rules.position import Battle, Draft, Phase, Position


class Edits(TypedDict, total=False):
    phase: Phase
    turn: Seat
    positions: Sequence[str | None] | Mapping[Seat, str | None]
    board_cards: Mapping[str, str]
    armies: CardsBySeat
    victory_piles: CardsBySeat
    protected: Iterable[Seat]
    waiting_for: Sequence[Iterable[Seat]] | Mapping[Seat, Iterable[Seat]]
    spin: Sector | None
    battle: Battle | None
    victor: Seat | None
    recent_victors: Iterable[Seat]
    resigned: Iterable[Seat]
    cards_to_lay: int
    dealt: str | None
    reason: Reason | None
    finalists: Iterable[Seat]


_REASONS = (Reason.ARMIES_SPENT, Reason.RESIGNATION)
_NEEDS = {
    "move": "a spin",
    "give": "its spin",
    "take": "its spin",
    "pick": "a battle",
    "rate": "a battle whose warriors are shown",
    "field": "a victor",
    "over": "a reason",
}


def edited(old: Position, given: Mapping[str, object]) -> Position:
    """Return a copy of the position with the keywords of `edit` applied and checked."""
    changes = Changes(given, Edits.__annotations__, old.setup.players)
    p = old.copy()
    _edit_pieces(p, changes)
    _edit_protection(p, changes)
    _edit_step(p, changes)
    p.finalists = changes.value("finalists", _usual_finalists(p), changes.seat_set)
    return checked(p)


def checked(p: Draft) -> Position:
    """Return the position with its moves listed, or raise if the rules cannot go on from it."""
    validity.check(p)
    p.moves = movement.open_moves(p) if p.phase == "move" else ()
    require(p.moves or p.phase != "move", "pocket.move.stuck", "The leader has nowhere to move.")
    return p


def _edit_pieces(p: Draft, changes: Changes) -> None:
    p.turn = changes.value("turn", p.turn, changes.seat)
    p.positions = changes.by_seat("positions", p.positions, _read_name_or_none)
    p.board_cards = changes.value("board_cards", p.board_cards, _read_board_cards)
    p.armies = changes.by_seat("armies", p.armies, read_cards)
    p.victory_piles = changes.by_seat("victory_piles", p.victory_piles, read_cards)
    p.resigned = changes.value("resigned", p.resigned, changes.seat_set)
    if p.setup.options.ties == "last_victor":
        seats = dict.fromkeys([*p.recent_victors, *range(p.setup.players)])
        p.recent_victors = tuple(seat for seat in seats if p.victory_piles[seat])
    p.recent_victors = changes.value("recent_victors", p.recent_victors, changes.seats)


def _edit_protection(p: Draft, changes: Changes) -> None:
    protected = changes.value("protected", tuple(p.protection), changes.seat_set)
    for seat in set(protected) - set(p.protection):
        protection.protect(p, seat)
    waiting = tuple(
        tuple(rival for rival in p.protection[seat] if p.positions[rival])
        if seat in protected
        else ()
        for seat in range(p.setup.players)
    )
    waiting = changes.by_seat("waiting_for", waiting, changes.seat_set)
    for seat, awaited in enumerate(waiting):
        require(
            seat in protected or not awaited,
            "pocket.field.duration",
            f"Seat {seat} waits for rivals, but is not protected.",
        )
    p.protection = FrozenMap({seat: waiting[seat] for seat in protected})


def _edit_step(p: Draft, changes: Changes) -> None:
    """Set the phase. Most have a fact of their own, such as the spin, which implies them."""
    p.spin = changes.optional("spin", p.spin, read_word(SECTORS))
    p.battle = changes.optional("battle", p.battle, partial(_read_battle, changes))
    p.victor = changes.optional("victor", p.victor, changes.seat)
    p.reason = changes.optional("reason", p.reason, read_word(_REASONS))
    p.dealt = changes.optional("dealt", p.dealt, read_name)
    p.cards_to_lay = changes.count("cards_to_lay", p.cards_to_lay, MAX_CARDS)
    facts = _facts(p)
    implied = [phase for key, phase in facts.items() if key in changes]
    goes_on = p.phase == "challenge" or (p.phase in facts.values() and p.phase != "setup")
    usual = p.phase if goes_on or not changes.given else "spin"
    p.phase = changes.word("phase", implied[0] if implied else usual, get_args(Phase))
    for key, phase in facts.items():
        if phase != p.phase:
            if key in changes:
                raise _misplaced(key, phase, p)
            setattr(p, key, 0 if key == "cards_to_lay" else None)
    if p.phase in ("give", "take"):
        p.spin = p.phase
    check_step(p)


def _usual_finalists(p: Position) -> tuple[Seat, ...]:
    """Return the default finalists: those still in or listed, or else all who did not resign."""
    if p.phase != "over" or p.setup.options.winners != "still_in":
        return ()
    stayed = [seat for seat in range(p.setup.players) if seat not in p.resigned]
    kept = p.finalists if p.reason is Reason.ARMIES_SPENT else ()
    return tuple([seat for seat in stayed if p.positions[seat] or seat in kept] or stayed)


def check_step(p: Position) -> None:
    """Refuse a phase that lacks its own fact, or has another's."""
    facts = _facts(p)
    for key, phase in facts.items():
        if phase != p.phase:
            raise _misplaced(key, phase, p)
    if (p.phase in _NEEDS and not facts) or p.reason not in (None, *_REASONS):
        raise InvalidPositionError(f"Phase {p.phase!r} needs {_NEEDS[p.phase]}.")


def _misplaced(key: str, phase: Phase, p: Position) -> InvalidPositionError:
    return InvalidPositionError(f"That {key} belongs to phase {phase!r}, not {p.phase!r}.")


def _facts(p: Position) -> dict[str, Phase]:
    """Return, by field, the phase that each field which is set belongs to."""
    phases: dict[str, Phase | None] = {
        "spin": "move" if isinstance(p.spin, int) else p.spin,
        "battle": ("rate" if p.battle.shown else "pick") if p.battle else None,
        "victor": None if p.victor is None else "field",
        "reason": "over" if p.reason else None,
        "cards_to_lay": "setup" if p.cards_to_lay else None,
        "dealt": "setup" if p.dealt else None,
    }
    return {key: phase for key, phase in phases.items() if phase}


def _read_name_or_none(value: object, what: str) -> str | None:
    return None if value is None else read_name(value, what)


def _read_board_cards(value: object, what: str) -> FrozenMap[str, str]:
    if not isinstance(value, Mapping):
        raise InvalidPositionError(f"{what} must map spaces to cards.")
    cards = {
        read_name(k, f"A space in {what}"): read_name(value[k], f"A card in {what}") for k in value
    }
    require(len(cards) == len(value), "pocket.setup.placement", "Two cards lie on one space.")
    return FrozenMap(cards)


def _read_battle(changes: Changes, value: object, what: str) -> Battle:
    battle = check_type(value, Battle, what, InvalidPositionError)
    challenger = changes.seat(battle.challenger, "The challenger")
    defender = changes.seat(battle.defender, "The defender")
    shown = read_pile(battle.shown, "shown")
    return Battle(
        challenger,
        defender,
        check_one_of(battle.territory, TERRITORIES, "The battle's territory", InvalidPositionError),
        changes.seat_set(battle.picked or ((challenger, defender) if shown else ()), "picked"),
        _read_name_or_none(battle.pick, "The pick"),
        shown,
        None if battle.rating is None else to_rating(battle.rating, InvalidPositionError),
    )
