"""Set-up: chance deals a card and lays it, until all lie on the board."""

from collections.abc import Iterable, Mapping

from monsterrules.common.frozen_map import FrozenMap
from monsterrules.core.events import Emit
from monsterrules.pocket import refusals
from monsterrules.pocket.actions import Deal, Lay
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.events import Laid
from monsterrules.pocket.rules.position import Draft, Position
from monsterrules.pocket.rules.turn import begin_turn


@implements("pocket.setup.placement")
def choices(p: Position) -> tuple[Deal | Lay, ...]:
    """Return chance's equally likely actions: the cards left, or the spaces left for one."""
    if p.dealt:
        return _all_but(p.setup.lays, p.board_cards)
    return _all_but(p.setup.deals, p.board_cards.values())


def _all_but(actions: Mapping[str, Deal | Lay], used: Iterable[str]) -> tuple[Deal | Lay, ...]:
    left = dict(actions)
    for name in used:
        del left[name]
    return tuple(left.values())


@implements("pocket.setup.leaders", "pocket.setup.card-count")
def deal(p: Draft, action: Deal, emit: Emit) -> None:
    """Take the next card to lay."""
    card = action.card
    if p.dealt:
        raise refusals.lay_first("pocket.setup.placement")
    if card in p.setup.leaders:
        raise refusals.is_a_leader("pocket.setup.leaders", card=card)
    if card not in p.setup.deals or card in p.board_cards.values():
        raise refusals.not_left("pocket.setup.card-count", card=card)
    p.dealt = card


@implements("pocket.setup.placement")
def lay(p: Draft, action: Lay, emit: Emit) -> None:
    """Lay the card that was dealt. After the last one, the first turn begins."""
    card, space = p.dealt, action.space
    if not card:
        raise refusals.deal_first("pocket.setup.card-count")
    if space not in p.setup.lays or space in p.board_cards:
        raise refusals.not_free("pocket.setup.placement", space=space)
    p.board_cards = FrozenMap({**p.board_cards, space: card})
    p.dealt = None
    p.cards_to_lay -= 1
    if emit:
        emit(Laid(card, space, clause="pocket.setup.placement"))
    if not p.cards_to_lay:
        begin_turn(p, p.turn, emit)
