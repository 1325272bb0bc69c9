"""What a viewer may know. The viewer is a seat, or None for a spectator."""

from tests.harness.tracing import clause

from .battles import sides, warrior_to_rate


@clause("pocket.card.faces-public")
def view(p, viewer):
    """Everything is public but the backs of the cards and a sealed pick."""
    seats = range(len(p.leaders))
    return {
        "phase": p.phase,
        "turn": p.turn,
        "options": p.options._asdict(),
        "spinner": list(p.spinner),
        "titles": {name: card["title"] for name, card in p.deck.items()},
        "leaders": list(p.leaders),
        "positions": [p.positions.get(seat) for seat in seats],
        "board_cards": p.board_cards,
        "cards_to_lay": p.cards_to_lay,
        "armies": [sorted(army) for army in p.armies],
        "victory_piles": [sorted(pile) for pile in p.victory_piles],
        "revealed": revealed(p),
        "protected": sorted(p.protection),
        "waiting_for": [sorted(p.protection.get(seat, ())) for seat in seats],
        "spin": p.spin,
        "battle": p.battle and battle_seen_by(p, viewer),
        "to_rate": warrior_to_rate(p) if p.phase == "rate" else None,
        "victor": p.victor,
        "recent_victors": p.recent_victors,
        "resigned": sorted(p.resigned),
    }


@clause("pocket.card.backs-secret")
def revealed(p):
    """Nobody sees a card's ratings until it has fought, and then everybody does."""
    return {card: p.deck[card] for pile in p.victory_piles for card in sorted(pile)}


@clause("pocket.battle.secret-picks", "pocket.card.unknown")
def battle_seen_by(p, viewer):
    """A pick is known to its side alone until both are made."""
    shown = [p.picks[side] for side in sides(p)] if len(p.picks) == 2 else []
    return p.battle._asdict() | {
        "picked": sorted(p.picks),
        "pick": None if shown else p.picks.get(viewer),
        "shown": shown,
        "rating": p.given.get(shown[0]) if shown else None,
    }


@clause("pocket.battle.secret-picks")
def events(p, viewer):
    """What the last action showed. That a side has picked is public, and the card is not."""
    return [
        event | {"card": None} if event["type"] == "Picked" and event["seat"] != viewer else event
        for event in p.log
    ]


def outcome(p):
    return p.outcome
