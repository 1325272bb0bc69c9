"""From a view back to a position, with its secrets made up."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from random import Random
from typing import Final

from attrs import evolve

from monsterrules.common.caches import cache_while_in_use
from monsterrules.common.checks import check_type
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.core.edit_keywords import require_seats
from monsterrules.core.events import Event
from monsterrules.pocket.components.board import Board
from monsterrules.pocket.components.cards import Card, Deck, Rating
from monsterrules.pocket.components.spinner import Sector
from monsterrules.pocket.events import Fought
from monsterrules.pocket.options import Options
from monsterrules.pocket.positions import editing
from monsterrules.pocket.rules.opening import usual_card_count
from monsterrules.pocket.rules.position import Battle, Draft, Position
from monsterrules.pocket.settings import Settings
from monsterrules.pocket.view import View

_ALL_RATINGS: Final = tuple(product(Rating, repeat=4))


def sample(view: View, rng: Random, remembered: object, events: Iterable[Event]) -> Position:
    """Return a random position that has this view, as `sample_state` describes."""
    battle, p = view.battle, face_down(view)
    sides = (battle.challenger, battle.defender, *battle.picked) if battle else ()
    victor = () if p.victor is None else (p.victor,)
    seats = p.turn, *p.resigned, *view.protected, *p.recent_victors, *sides, *victor
    seats += p.finalists
    require_seats(view.players, seats, p.positions, p.armies, p.victory_piles, view.waiting_for)
    seen = {c.name: c for e in events if isinstance(e, Fought) for c in (e.attack, e.defence)}
    p.deck = _deck(p.setup.titles, seen | dict(view.revealed), remembered, rng)
    if battle and len(battle.picked) == 1 and not battle.pick:
        army = p.armies[battle.picked[0]]
        p.battle = evolve(battle, pick=rng.choice(army) if army else None)
    if battle and battle.shown:
        p.battle = evolve(battle, picked=tuple(sorted(set(battle.picked))))
        p.deck = p.deck._with(*_shown(view, battle, p.deck, rng))
    editing.check_step(p)
    return editing.checked(p)


def face_down(view: View) -> Draft:
    """Return the position that a view shows, unchecked, with no ratings, rival's pick or moves."""
    names = view.leaders, view.titles, view.leader_titles
    p = _settings(view.board, view.options, view.spinner, *names)._opening.copy()
    p.phase, p.turn, p.spin, p.cards_to_lay = view.phase, view.turn, view.spin, view.cards_to_lay
    p.positions, p.board_cards = view.positions, FrozenMap(view.board_cards)
    p.armies = tuple([tuple(sorted(army)) for army in view.armies])
    p.victory_piles = tuple([tuple(sorted(pile)) for pile in view.victory_piles])
    p.protection = FrozenMap(
        {
            seat: tuple(sorted(set(awaited)))
            for seat, awaited in enumerate(view.waiting_for)
            if seat in view.protected
        }
    )
    p.battle, p.victor, p.recent_victors = view.battle, view.victor, view.recent_victors
    p.resigned = tuple(sorted(set(view.resigned)))
    p.finalists = tuple(sorted(set(view.finalists)))
    p.reason = view.outcome.reason if view.outcome else None
    return p


@cache_while_in_use
def _settings(
    board: Board,
    options: Options,
    spinner: tuple[Sector, ...],
    leaders: tuple[str, ...],
    titles: Mapping[str, str],
    leader_titles: Mapping[str, str],
) -> Settings:
    """Return what a view shows of its settings. It has no ratings, nor the number of cards laid."""
    deck = Deck(Card(title, None, None, None, None) for title in titles.values())
    room = min(len(board.names("plain")), len(titles.keys() - set(leaders)))
    return Settings(
        len(leaders),
        leaders=[leader_titles.get(name, name) for name in leaders],
        card_count=None if room >= usual_card_count(len(leaders)) else max(room, 1),
        options=options,
        spinner=spinner,
        board=board,
        deck=deck,
    )


def _deck(
    titles: Mapping[str, str], seen: dict[str, Card], remembered: object, rng: Random
) -> Deck:
    """Return a deck with random ratings for the cards that are neither seen nor remembered.

    Remembered cards come first and in their order, so that it can equal the game's own deck.
    """
    known, order = seen, {}
    if remembered is not None:
        by_name = check_type(remembered, Deck, "deck", InvalidSetupError)._by_name
        order = {name: card for name, card in by_name.items() if name in titles}
        known = order | seen
    indices, choose = range(len(_ALL_RATINGS)), rng.choice
    cards = {
        name: _retitled(known[name], title) if name in known else _card(title, choose(indices))
        for name, title in titles.items()
    }
    return Deck._of(order | cards if order else cards)


def _retitled(card: Card, title: str) -> Card:
    return card if card.title == title else evolve(card, title=title)


def _shown(view: View, battle: Battle, deck: Deck, rng: Random) -> Iterator[Card]:
    """Yield the shown warriors with just those ratings unknown that the view says are awaited."""
    for name in filter(deck.__contains__, battle.shown):
        is_attack = name == battle.shown[0]
        if name == view.to_rate or (is_attack and battle.rating):
            yield deck[name]._rated(battle.territory, None)
        elif is_attack and not deck[name].rating(battle.territory):
            yield deck[name]._rated(battle.territory, rng.choice(list(Rating)))


@lru_cache(maxsize=64 * len(_ALL_RATINGS))
def _card(title: str, index: int) -> Card:
    return Card(title, *_ALL_RATINGS[index])
