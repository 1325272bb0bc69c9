"""From a view back to a position, with its secrets made up."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random

from attrs import evolve

from monsterrules.core.errors import InvalidSetupError
from monsterrules.core.values import instance
from monsterrules.pocket.components.cards import Card, Deck, Rating
from monsterrules.pocket.positions.editing import Edits, edited
from monsterrules.pocket.rules.opening import opening
from monsterrules.pocket.rules.position import Battle, Position
from monsterrules.pocket.view import View

_BACKS = tuple(product(Rating, repeat=4))
_SHOWN = [key for key in Edits.__annotations__ if key not in ("dealt", "reason", "battle")]


def sample(view: View, rng: Random, remembered: Deck | None) -> Position:
    if remembered is not None:
        instance(remembered, Deck, "deck", InvalidSetupError)
    known = {card.name: card for card in remembered or ()} | dict(view.revealed)
    deck = Deck(
        _retitled(known[name], title) if name in known else _card(title, rng.randrange(len(_BACKS)))
        for name, title in view.titles.items()
    )
    battle = view.battle
    if battle and len(battle.picked) == 1 and not battle.pick:
        army = view.armies[battle.picked[0]] if battle.picked[0] in range(len(view.armies)) else ()
        battle = evolve(battle, pick=rng.choice(army) if army else None)
    if battle and battle.shown:
        deck = deck._with(*_shown(view, battle, deck, rng))
    start = opening(view.players, view.leaders, 0, 1, view.options, view.board, deck, view.spinner)
    facts = {key: getattr(view, key) for key in _SHOWN}
    return edited(start, facts | {"battle": battle, "reason": view.outcome and view.outcome.reason})


def _shown(view: View, battle: Battle, deck: Deck, rng: Random) -> Iterator[Card]:
    """Which rating is awaited tells which of the warriors' ratings are unknown."""
    for name in filter(deck.__contains__, battle.shown):
        is_attack = name == battle.shown[0]
        if name == view.to_rate or (is_attack and battle.rating):
            yield deck[name]._rated(battle.territory, None)
        elif is_attack and not deck[name].rating(battle.territory):
            yield deck[name]._rated(battle.territory, rng.choice(list(Rating)))


@lru_cache(maxsize=64 * len(_BACKS))
def _card(title: str, back: int) -> Card:
    return Card(title, *_BACKS[back])


def _retitled(card: Card, title: str) -> Card:
    return card if card.title == title else evolve(card, title=title)
