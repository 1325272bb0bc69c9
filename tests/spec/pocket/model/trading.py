"""Give and take."""

from tests.harness.tracing import clause

from .turns import end_turn


@clause("pocket.give.must")
def gifts(p):
    """Any card of the army may go to any rival."""
    return [(card, rival) for card in p.armies[p.turn] for rival in p.rivals(p.turn)]


@clause("pocket.give.must")
def give(p, seat, card, rival):
    hand_over(p, card, seat, rival)
    p.emit("Gave", "pocket.give.must", seat=seat, card=card, rival=rival)
    end_turn(p)


@clause("pocket.take.may")
def cards_to_take(p):
    """The cards of the rivals' armies, each with its owner."""
    owners = [rival for rival in p.rivals(p.turn) if not is_shielded(p, rival)]
    return {card: rival for rival in owners for card in p.armies[rival]}


@clause("pocket.trade.armies-only")
def is_shielded(p, seat):
    return p.options.shield == "army" and seat in p.protection


@clause("pocket.take.may")
def take(p, seat, card):
    rival = cards_to_take(p)[card]
    hand_over(p, card, rival, seat)
    p.emit("Took", "pocket.take.may", seat=seat, card=card, rival=rival)
    end_turn(p)


@clause("pocket.take.may")
def take_nothing(p, seat):
    p.emit("Passed", "pocket.take.may", seat=seat)
    end_turn(p)


@clause("pocket.trade.armies-only")
def hand_over(p, card, giver, receiver):
    """A card goes from one army to another, and never to or from a victory pile."""
    p.armies[giver] -= {card}
    p.armies[receiver] |= {card}
