"""I've Created a Monster at the table."""

from typing import Any

from attrs import frozen

import monsterrules as mr
from monsterrules import created
from monsterrules.web.games import Selection
from monsterrules.web.messages import Data, read

RECOMMENDED = created.RECOMMENDED


@frozen
class Settings:
    """The form's fields besides the players and the options. None means the usual setting."""

    version: str | None = None
    hand_size: int | None = None
    monsters: str | None = None


def new_game(players: int, options: created.Options, settings: Data) -> created.State:
    """Return the first state of the game that the lobby's form asks for."""
    form = read(settings, Settings)
    given: dict[str, Any] = {"version": form.version, "hand_size": form.hand_size}
    if monsters := form.monsters:
        given["deck"] = created.Deck(tuple(n for n in monsters.split(",") if n.strip()))
    chosen = {key: value for key, value in given.items() if value is not None}
    return created.new_game(players, options=options, **chosen)


def again(match: mr.Match[created.State], first: int) -> created.State:
    """Return a first state with the match's set-up, in which the seat `first` begins."""
    view = match.view(mr.SPECTATOR)
    return created.new_game(
        view.players,
        version=view.version,
        dealer=(first - 1) % view.players,
        hand_size=view.hand_size,
        options=view.options,
        deck=view.deck,
    )


def faces(match: mr.Match[created.State]) -> dict[str, Data]:
    """Return each card's title, monster and slot, by the card's name."""
    view = match.view(mr.SPECTATOR)
    narrator = mr.Narrator(view)
    return {
        card: {
            "title": narrator.gettext("{card}", card=card),
            "monster": created.monster_of(card),
            "slot": created.slot_of(card),
        }
        for card in view.deck.cards
    }


def unusual_settings(match: mr.Match[created.State]) -> list[str]:
    """Return a sentence for each setting of the match that is not the usual one."""
    size = match.view(mr.SPECTATOR).hand_size
    usual = mr.view(created.new_game(), mr.SPECTATOR).hand_size
    return [] if size == usual else [f"Hand size is {size}, in place of {usual}."]


def towards_battle(view: created.View) -> list[str]:
    """Return no actions, since the card game has no battles."""
    return []


def attempt(view: created.View, seat: int, selection: Selection) -> mr.Action | mr.Refusal | None:
    """Return the action that a selection was meant as, or None if it can only be a look."""
    card, part = selection.card, selection.target
    if view.phase != "play" or card is None:
        return None
    if card == "mad-scientist":
        return created.Scientist(seat)
    if created.monster_of(card):
        return created.Place(seat, card)
    slot = created.slot_of(card)
    rivals_parts = [p for owner, table in enumerate(view.tables) if owner != seat for p in table]
    part = part or next((p for p in rivals_parts if slot in (None, created.slot_of(p))), None)
    if part is None:
        clause = "created.igor.steals" if slot else "created.wild.steals"
        return mr.Refusal(clause, "Nobody has a part for it to steal yet. You can keep it.")
    if slot and slot != created.slot_of(part):
        return mr.Refusal("created.igor.steals", "This Igor is after another kind of part.")
    return (created.Wild if card == "wild" else created.Igor)(seat, part)
