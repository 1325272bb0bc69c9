"""Fighting a battle: the picks, the spoils and the victor's force field."""

from monsterrules.core.actions import reused
from monsterrules.core.actors import Seat
from monsterrules.core.errors import illegal
from monsterrules.core.events import Tell
from monsterrules.core.rulebook import implements
from monsterrules.core.values import added, removed, replaced
from monsterrules.core.words import spoken
from monsterrules.pocket.actions import Field, Pick
from monsterrules.pocket.components.cards import Card
from monsterrules.pocket.events import Fought, Picked, Protected
from monsterrules.pocket.rules import protection
from monsterrules.pocket.rules.position import Battle, Position
from monsterrules.pocket.rules.turn import end_turn

_pick, _field = reused(Pick), reused(Field)


@implements("pocket.battle.secret-picks", "pocket.turn.actor")
def pickers(p: Position) -> tuple[Seat, ...]:
    battle = p.battle
    assert battle is not None
    sides = sorted((battle.challenger, battle.defender))
    return tuple([seat for seat in sides if seat not in battle.picked])


def picks(p: Position) -> tuple[Pick, ...]:
    return tuple([_pick(seat, card) for seat in pickers(p) for card in p.armies[seat]])


@implements("pocket.battle.secret-picks")
def pick(p: Position, action: Pick, tell: Tell) -> None:
    """The first pick is sealed, and its card stays in the army until the second is made."""
    seat, card, battle = action.seat, action.card, p.battle
    assert battle is not None
    if card not in p.armies[seat]:
        raise illegal("pocket.battle.secret-picks", f"{spoken(card)} is not in your army.")
    if tell:
        tell(Picked(seat, card, clause="pocket.battle.secret-picks"))
    if not battle.pick:
        p.battle = Battle(battle.challenger, battle.defender, battle.territory, (seat,), card)
    elif seat == battle.challenger:
        _fight(p, battle, card, battle.pick, tell)
    else:
        _fight(p, battle, battle.pick, card, tell)


@implements("pocket.battle.higher-wins", "pocket.battle.tie")
def _victor(battle: Battle, attack: Card, defence: Card) -> tuple[Seat, str]:
    """Who wins, and by which clause."""
    lead = attack.rating(battle.territory) - defence.rating(battle.territory)
    winner = battle.defender if lead < 0 else battle.challenger
    return winner, "pocket.battle.higher-wins" if lead else "pocket.battle.tie"


@implements("pocket.battle.spoils", "pocket.battle.loser-stays", "pocket.end.ties")
def _fight(p: Position, battle: Battle, attack: str, defence: str, tell: Tell) -> None:
    cards = p.deck[attack], p.deck[defence]
    winner, clause = _victor(battle, *cards)
    for seat, card in (battle.challenger, attack), (battle.defender, defence):
        p.armies = removed(p.armies, seat, card)
        p.victory_piles = added(p.victory_piles, winner, card)
    if p.setup.options.ties == "last_victor":
        p.recent_victors = (*(seat for seat in p.recent_victors if seat != winner), winner)
    p.phase, p.battle, p.victor = "field", None, winner
    if tell:
        sides = battle.challenger, battle.defender
        tell(Fought(*sides, battle.territory, *cards, winner, clause=clause))


@implements("pocket.field.victor", "pocket.turn.actor")
def chooser(p: Position) -> tuple[Seat, ...]:
    assert p.victor is not None
    return (p.victor,)


def free_fields(p: Position) -> tuple[Field, ...]:
    (seat,) = chooser(p)
    return tuple([_field(seat, space) for space in sorted(p.setup.fields.difference(p.positions))])


@implements("pocket.field.victor", "pocket.field.one-leader")
def shelter(p: Position, action: Field, tell: Tell) -> None:
    seat, space = action.seat, action.space
    if space not in p.setup.fields:
        raise illegal("pocket.field.victor", f"{space} is not a force field.")
    if space in p.positions:
        raise illegal("pocket.field.one-leader", f"A leader is already on the field at {space}.")
    p.positions = replaced(p.positions, seat, space)
    protection.protect(p, seat)
    if tell:
        tell(Protected(seat, space, clause="pocket.field.victor"))
    end_turn(p, tell)
