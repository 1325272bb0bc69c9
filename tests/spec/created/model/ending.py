"""Scores, and the end of the game."""

from tests.harness.tracing import clause
from tests.spec.created.model.cards import SLOTS, close_turn_discards, monster_of, slot_of


@clause("created.win.mixed")
def filled_slots(table):
    return len({slot_of(part) for part in table})


@clause("created.win.matching")
def largest_matching_set(table):
    monsters = [monster_of(part) for part in table]
    return max(map(monsters.count, monsters), default=0)


def score(p, table):
    return filled_slots(table) if p.version == "A" else largest_matching_set(table)


@clause("created.win.at-once", "created.win.mixed", "created.win.matching")
def win_if_built(p):
    """This is asked after every play, whatever plays are left. Only the table counts."""
    if score(p, p.table) == len(SLOTS):
        why = "created.win.mixed" if p.version == "A" else "created.win.matching"
        end_game(p, "monster_built", why)


def end_game(p, reason, why):
    close_turn_discards(p)
    p.phase, p.reason, p.draws_left, p.plays_left, p.scientist_played = "over", reason, 0, 0, False
    p.emit("GameOver", why, outcome=outcome(p))


@clause("created.win.at-once", "created.pile.stalemate", "created.resign.leaves")
def outcome(p):
    if p.reason is None:
        return None
    winners = {"monster_built": [p.turn], "stalemate": [], "resignation": p.seats_in}[p.reason]
    scores = [score(p, table) for table in p.tables]
    return {"winners": winners, "scores": scores, "reason": p.reason}
