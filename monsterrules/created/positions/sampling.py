"""From a view back to a position, with its secrets made up."""

from collections.abc import Sequence
from random import Random

from monsterrules.common.caches import cache_while_in_use
from monsterrules.common.errors import InvalidSetupError
from monsterrules.core.edit_keywords import require, require_seats
from monsterrules.core.events import Event
from monsterrules.created.components.cards import Deck
from monsterrules.created.options import Options
from monsterrules.created.positions import editing, validity
from monsterrules.created.positions.tracking import known_hands
from monsterrules.created.rules.piles import set_draw_pile
from monsterrules.created.rules.position import Draft, Position, Version, in_order
from monsterrules.created.settings import Settings
from monsterrules.created.view import View


def sample(view: View, rng: Random, remembered: object, events: Sequence[Event]) -> Position:
    """Return a random position that has this view, as `sample_state` describes."""
    if remembered is not None:
        raise InvalidSetupError("deck= is for pocket. A view of created holds its own deck.")
    p = face_down(view)
    require_seats(view.players, (p.turn, *p.resigned), view.hand_sizes)
    unseen = editing.rest_of_deck(p.setup.cards, view.hand, view.discards, *p.tables)
    hidden = [0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)]
    require(
        min(hidden) >= 0 and sum(hidden) <= len(unseen),
        "created.deck.parts",
        "The view's hand sizes do not fit its deck.",
    )
    known = known_hands(events, unseen, hidden, rng)
    pile = list(editing.without(unseen, [card for hand in known for card in hand]))
    dealt = rng.sample(pile, sum(hidden) - sum(map(len, known)))
    for card in dealt:
        pile.remove(card)
    for hand, size in zip(known, hidden, strict=True):
        hand += [dealt.pop(0) for _ in range(size - len(hand))]
    p.hands = tuple([own or in_order(hand) for own, hand in zip(p.hands, known, strict=True)])
    set_draw_pile(p, pile)
    editing.check_step(p)
    validity.check(p)
    return p


def settings_of(view: View) -> Settings:
    """Return the settings of a view's game. None of them is secret."""
    deck = view.deck
    return _settings(view.players, view.version, view.hand_size, view.options, deck, deck.titles)


@cache_while_in_use
def _settings(
    players: int, version: Version, hand_size: int, options: Options, deck: Deck, titles: object
) -> Settings:
    """`titles` is only a part of the cache's key: decks that differ in no more are equal."""
    return Settings(players, version=version, hand_size=hand_size, options=options, deck=deck)


def face_down(view: View) -> Draft:
    """Return the position that a view shows, unchecked, with no rival's hand or draw pile."""
    p = settings_of(view)._opening.copy()
    p.phase, p.turn, p.scientist_played = view.phase, view.turn, view.scientist_played
    p.draws_left, p.plays_left = view.draws_left, view.plays_left
    p.hands = tuple([in_order(view.hand) if s == view.seat else () for s in range(view.players)])
    p.tables, p.draw_pile, p.draws = tuple(map(in_order, view.tables)), (), ()
    p.old_discards = editing.without(view.discards, view.turn_discards)
    if view.turn_discards:
        p.turn_discards = editing.with_on_top(view.turn_discards, view.top_discard)
    else:
        p.old_discards = editing.with_on_top(p.old_discards, view.top_discard)
    p.resigned = tuple(sorted(set(view.resigned)))
    p.reason = view.outcome.reason if view.outcome else None
    return p
