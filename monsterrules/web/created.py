"""I've Created a Monster at the table."""

from typing import Any

from attrs import frozen

import monsterrules as mr
from monsterrules import created
from monsterrules.web.games import Touch
from monsterrules.web.messages import Data, read

RECOMMENDED = created.RECOMMENDED


@frozen
class Settings:
    version: str | None = None
    hand_size: int | None = None
    monsters: str | None = None


def new_game(players: int, options: created.Options, settings: Data) -> created.State:
    form = read(settings, Settings)
    given: dict[str, Any] = {"version": form.version, "hand_size": form.hand_size}
    if monsters := form.monsters:
        given["deck"] = created.Deck(tuple(n for n in monsters.split(",") if n.strip()))
    chosen = {key: value for key, value in given.items() if value is not None}
    return created.new_game(players, options=options, **chosen)


def again(match: mr.Match[created.State], first: int) -> created.State:
    view = match.view(mr.SPECTATOR)
    return created.new_game(
        view.players,
        version=view.version,
        dealer=(first - 1) % view.players,
        hand_size=view.hand_size,
        options=view.options,
        deck=view.deck,
    )


def box(view: created.View) -> dict[str, Data]:
    return {
        card: {
            "title": card.replace("-", " ").title(),
            "monster": created.monster_of(card),
            "slot": created.slot_of(card),
        }
        for card in view.deck.cards
    }


def attempt(view: created.View, seat: int, touch: Touch) -> mr.Action | mr.Refusal:
    card, part = touch.card, touch.target
    if card == "mad-scientist":
        return created.Scientist(seat)
    if card and created.monster_of(card):
        return created.Place(seat, card)
    slot = created.slot_of(card) if card else None
    rivals_parts = [p for owner, table in enumerate(view.tables) if owner != seat for p in table]
    part = part or next((p for p in rivals_parts if slot in (None, created.slot_of(p))), None)
    if part is None:
        clause = "created.igor.steals" if slot else "created.wild.steals"
        return mr.Refusal(clause, "Nobody has a part for it to steal yet. You can keep it.")
    if slot and slot != created.slot_of(part):
        return mr.Refusal("created.igor.steals", "This Igor is after another kind of part.")
    return (created.Wild if card == "wild" else created.Igor)(seat, part)
