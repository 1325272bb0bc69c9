"""Setting up a game."""

from tests.harness.tracing import clause
from tests.spec.created.model.cards import DECK, draw_card, parts, specials
from tests.spec.created.model.position import OPTIONS, Position
from tests.spec.created.model.turns import begin_turn


@clause("created.setup.players", "created.turn.order")
def new_game(setup):
    players, hand_size = setup.get("players", 2), setup.get("hand_size", 3)
    deck = DECK | setup.get("deck", {})
    cards = sorted(parts(deck) + specials(deck))
    if not 2 <= players <= 6 or len(cards) < players * hand_size + 2:
        raise ValueError("created.setup.players")
    dealer = players - 1 if setup.get("dealer") is None else setup["dealer"]
    return Position(
        version=setup.get("version", "A"),
        hand_size=hand_size,
        options={name: values[0] for name, values in OPTIONS.items()} | setup.get("options", {}),
        deck=deck,
        turn=(dealer + 1) % players,
        hands=[[] for _ in range(players)],
        tables=[[] for _ in range(players)],
        draw_pile=cards,
    )


def all_are_dealt(p):
    return all(len(hand) == p.hand_size for hand in p.hands)


@clause("created.setup.deal")
def deal(p, card):
    """Cards go round one at a time, beginning with the player who will go first."""
    dealt = sum(len(hand) for hand in p.hands)
    draw_card(p, (p.turn + dealt) % len(p.seats), card, "created.setup.deal")


@clause("created.setup.discard")
def turn_up(p, card):
    p.draw_pile.remove(card)
    p.earlier_discards, p.top_discard = [card], card
    p.emit("TurnedUp", "created.setup.discard", card=card)
    begin_turn(p, p.turn)
