"""Fighting a battle: the picks, unknown ratings, the spoils and the victor's force field."""

from attrs import evolve

from monsterrules.common.tuples import added, removed, replaced
from monsterrules.core.actions import interned
from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit
from monsterrules.pocket import refusals
from monsterrules.pocket.actions import Field, Pick, Rate
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.cards import Card, Rating
from monsterrules.pocket.events import Fought, Picked, Protected, Rated, Shown
from monsterrules.pocket.rules import protection
from monsterrules.pocket.rules.position import Battle, Draft, Position
from monsterrules.pocket.rules.turn import end_turn

_pick, _rate, _field = interned(Pick), interned(Rate), interned(Field)


@implements("pocket.battle.secret-picks", "pocket.turn.actor")
def pickers(p: Position) -> tuple[Seat, ...]:
    """Return the sides of the battle that have yet to pick a warrior."""
    battle = p.battle
    assert battle is not None
    sides = sorted((battle.challenger, battle.defender))
    return tuple([seat for seat in sides if seat not in battle.picked])


@implements("pocket.battle.secret-picks")
def picks(p: Position) -> tuple[Pick, ...]:
    """Return the legal picks of the sides that have yet to pick."""
    return tuple([_pick(seat, card) for seat in pickers(p) for card in p.armies[seat]])


@implements("pocket.battle.secret-picks")
def pick(p: Draft, action: Pick, emit: Emit) -> None:
    """Seal the first pick, whose card stays in its army. At the second, show both and fight."""
    seat, card, battle = action.seat, action.card, p.battle
    assert battle is not None
    if card not in p.armies[seat]:
        raise refusals.not_in_army("pocket.battle.secret-picks", card=card)
    if emit:
        emit(Picked(seat, card, clause="pocket.battle.secret-picks"))
    if not battle.pick:
        p.battle = Battle(battle.challenger, battle.defender, battle.territory, (seat,), card)
        return
    shown = (card, battle.pick) if seat == battle.challenger else (battle.pick, card)
    sides = battle.challenger, battle.defender
    p.battle = battle = Battle(*sides, battle.territory, tuple(sorted(sides)), None, shown)
    if not to_rate(p):
        return _fight(p, battle, p.deck[shown[0]], p.deck[shown[1]], emit)
    p.phase = "rate"
    if emit:
        emit(Shown(*sides, *shown, clause="pocket.card.unknown"))


@implements("pocket.card.unknown")
def to_rate(p: Position) -> str | None:
    """Return the warrior whose unknown rating the battle waits for, the challenger's first."""
    if not (battle := p.battle):
        return None
    for card in battle.shown[1:] if battle.rating else battle.shown:
        if not p.deck[card].rating(battle.territory):
            return card
    return None


@implements("pocket.card.unknown")
def ratings(p: Position) -> tuple[Rate, ...]:
    """Return chance's four equally likely ratings for the warrior that is awaited."""
    card = to_rate(p)
    assert card is not None
    return tuple([_rate(card, rating) for rating in sorted(Rating, key=str)])


@implements("pocket.card.unknown")
def rate(p: Draft, action: Rate, emit: Emit) -> None:
    """Give a warrior its rating. The deck keeps it only if the battle is then decided."""
    battle, due = p.battle, to_rate(p)
    assert battle is not None
    assert due is not None
    if action.card != due:
        raise refusals.rate_another("pocket.card.unknown", card=due)
    if emit:
        emit(Rated(due, battle.territory, action.rating, clause="pocket.card.unknown"))
    attack, defence = (p.deck[card] for card in battle.shown)
    if due == attack.name:
        attack = attack._rated(battle.territory, action.rating)
    else:
        attack = attack._rated(battle.territory, battle.rating or attack.rating(battle.territory))
        defence = defence._rated(battle.territory, action.rating)
    if defence.rating(battle.territory):
        p.deck = p.deck._with(attack, defence)
        _fight(p, battle, attack, defence, emit)
    else:
        p.battle = evolve(battle, rating=action.rating)


@implements("pocket.battle.higher-wins", "pocket.battle.tie")
def challenger_wins(attack: Rating, defence: Rating) -> bool:
    """Return whether the challenger's rating beats the defender's. An equal one does."""
    return attack >= defence


@implements("pocket.battle.higher-wins", "pocket.battle.tie")
def _victor(battle: Battle, attack: Rating, defence: Rating) -> tuple[Seat, str]:
    """Return the seat that wins, and the clause by which it does."""
    winner = battle.challenger if challenger_wins(attack, defence) else battle.defender
    return winner, "pocket.battle.tie" if attack == defence else "pocket.battle.higher-wins"


@implements("pocket.battle.spoils", "pocket.battle.loser-stays", "pocket.end.ties")
def _fight(p: Draft, battle: Battle, attack: Card, defence: Card, emit: Emit) -> None:
    """Decide the battle, and move both warriors to the winner's victory pile."""
    attacks, defends = attack.rating(battle.territory), defence.rating(battle.territory)
    assert attacks is not None
    assert defends is not None
    winner, clause = _victor(battle, attacks, defends)
    for seat, card in (battle.challenger, battle.shown[0]), (battle.defender, battle.shown[1]):
        p.armies = removed(p.armies, seat, card)
        p.victory_piles = added(p.victory_piles, winner, card)
    if p.setup.options.ties == "last_victor":
        p.recent_victors = (*(seat for seat in p.recent_victors if seat != winner), winner)
    p.phase, p.battle, p.victor = "field", None, winner
    if emit:
        sides = battle.challenger, battle.defender
        emit(Fought(*sides, battle.territory, attack, defence, winner, clause=clause))


@implements("pocket.field.victor", "pocket.turn.actor")
def chooser(p: Position) -> tuple[Seat, ...]:
    """Return the battle's winner, who is to choose a force field."""
    assert p.victor is not None
    return (p.victor,)


@implements("pocket.field.victor", "pocket.field.one-leader")
def free_fields(p: Position) -> tuple[Field, ...]:
    """Return an action for each force field that no leader stands on."""
    (seat,) = chooser(p)
    return tuple([_field(seat, space) for space in sorted(p.setup.fields.difference(p.positions))])


@implements("pocket.field.victor", "pocket.field.one-leader")
def shelter(p: Draft, action: Field, emit: Emit) -> None:
    """Put the battle's winner on a force field, protect it, and end the turn."""
    seat, space = action.seat, action.space
    if space not in p.setup.fields:
        raise refusals.not_a_field("pocket.field.victor", space=space)
    if space in p.positions:
        raise refusals.field_taken("pocket.field.one-leader", space=space)
    p.positions = replaced(p.positions, seat, space)
    protection.protect(p, seat)
    if emit:
        emit(Protected(seat, space, clause="pocket.field.victor"))
    end_turn(p, emit)
