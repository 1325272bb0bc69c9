"""What a viewer may know. The viewer is a seat, or None for a spectator."""

from tests.harness.tracing import clause


@clause("created.secret.hands", "created.secret.draw-pile")
def view(p, viewer):
    return {
        "hand": [] if viewer is None else p.hands[viewer],
        "hand_sizes": [len(hand) for hand in p.hands],
        "draw_pile_size": len(p.draw_pile),
        "tables": p.tables,
        "discards": sorted(p.earlier_discards + p.turn_discards),
        "turn_discards": p.turn_discards,
        "top_discard": p.top_discard,
        "seat": "spectator" if viewer is None else viewer,
        "turn": p.turn,
        "phase": p.phase,
        "draws_left": p.draws_left,
        "plays_left": p.plays_left,
        "scientist_played": p.scientist_played,
        "resigned": p.resigned,
        "version": p.version,
        "hand_size": p.hand_size,
    }


@clause("created.secret.hands")
def events(p, viewer):
    """What the last action showed: everything, except a card that another player drew."""
    return [
        event | {"card": None} if event["type"] == "Drew" and event["seat"] != viewer else event
        for event in p.log
    ]
