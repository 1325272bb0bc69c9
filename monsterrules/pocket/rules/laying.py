"""Set-up: chance deals a card and lays it, until all lie on the board."""

from collections.abc import Iterable, Mapping

from monsterrules.core.errors import illegal
from monsterrules.core.events import Tell
from monsterrules.core.rulebook import implements
from monsterrules.core.values import FrozenMap
from monsterrules.core.words import spoken
from monsterrules.pocket.actions import Deal, Lay
from monsterrules.pocket.events import Laid
from monsterrules.pocket.rules.position import Draft, Position
from monsterrules.pocket.rules.turn import begin_turn


def choices(p: Position) -> tuple[Deal | Lay, ...]:
    if p.dealt:
        return _all_but(p.setup.lays, p.board_cards)
    return _all_but(p.setup.deals, p.board_cards.values())


def _all_but(actions: Mapping[str, Deal | Lay], used: Iterable[str]) -> tuple[Deal | Lay, ...]:
    left = dict(actions)
    for name in used:
        del left[name]
    return tuple(left.values())


@implements("pocket.setup.leaders", "pocket.setup.card-count")
def deal(p: Draft, action: Deal, tell: Tell) -> None:
    card = action.card
    if p.dealt:
        raise illegal("pocket.setup.placement", "The card that was dealt must be laid first.")
    if card in p.setup.leaders:
        raise illegal("pocket.setup.leaders", f"{spoken(card)} is a leader, and is not dealt.")
    if card not in p.setup.deals or card in p.board_cards.values():
        raise illegal("pocket.setup.card-count", f"{spoken(card)} is not among the cards left.")
    p.dealt = card


@implements("pocket.setup.placement")
def lay(p: Draft, action: Lay, tell: Tell) -> None:
    card, space = p.dealt, action.space
    if not card:
        raise illegal("pocket.setup.card-count", "A card must be dealt before it is laid.")
    if space not in p.setup.lays or space in p.board_cards:
        raise illegal("pocket.setup.placement", f"{space} is not a free, plain space.")
    p.board_cards = FrozenMap({**p.board_cards, space: card})
    p.dealt = None
    p.cards_to_lay -= 1
    if tell:
        tell(Laid(card, space, clause="pocket.setup.placement"))
    if not p.cards_to_lay:
        begin_turn(p, p.turn, tell)
