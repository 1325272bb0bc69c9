"""I've Created a Monster at the table."""

import monsterrules as mr
from monsterrules import created
from monsterrules.web.games import Selection
from monsterrules.web.messages import Data


def faces(match: mr.Match[created.State]) -> dict[str, Data]:
    """Return each card's title, monster and slot, by the card's name."""
    view = match.view(mr.SPECTATOR)
    return {
        card: {"title": title, "monster": created.monster_of(card), "slot": created.slot_of(card)}
        for card, title in view.titles.items()
    }


def unusual_settings(match: mr.Match[created.State]) -> list[str]:
    """Return no sentences, since the card game's settings need none of their own."""
    return []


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
