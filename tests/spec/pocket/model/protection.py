"""How long a victor is protected."""

from tests.harness.tracing import clause


@clause("pocket.field.duration")
def protect(p, seat):
    """Each victory starts protection afresh. If it lasts a round, it waits for every rival."""
    lasts_a_round = p.options.protection in ("round", "round_anywhere")
    p.protection[seat] = frozenset(p.rivals(seat) if lasts_a_round else ())


@clause("pocket.field.duration")
def leader_moved(p, seat):
    if seat in p.protection and p.options.protection != "round_anywhere":
        unprotect(p, seat)


@clause("pocket.field.duration")
def turn_finished(p):
    """A rival's turn counts unless the battle was fought in it, or the rival resigned in it."""
    for seat in sorted(p.protection):
        if seat not in (p.turn, p.victor) and p.turn not in p.resigned:
            if p.options.protection == "one_turn":
                unprotect(p, seat)
            else:
                stop_waiting(p, seat, p.turn)


@clause("pocket.field.duration")
def leader_left(p, gone):
    """A player who leaves the game is no longer protected, nor waited for."""
    for seat in sorted(p.protection):
        if seat == gone:
            unprotect(p, seat)
        else:
            stop_waiting(p, seat, gone)


def stop_waiting(p, seat, rival):
    if p.protection[seat] == {rival}:
        unprotect(p, seat)
    else:
        p.protection[seat] -= {rival}


def unprotect(p, seat):
    del p.protection[seat]
    p.emit("Unprotected", "pocket.field.duration", seat=seat)
