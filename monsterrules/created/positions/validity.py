"""What makes a position possible: the invariants on which the rules rely."""

from monsterrules.common.sentences.catalogue import N_
from monsterrules.core.edit_keywords import require
from monsterrules.core.outcome import Reason
from monsterrules.created.rules.building import fits, is_monster, misfit, occupant
from monsterrules.created.rules.position import Position


def check(p: Position) -> None:
    """Raise `InvalidPositionError`, with the cause and the clause, unless the rules can go on."""
    for part in _tables, _players, _step, _setup, _end:
        part(p)


def _tables(p: Position) -> None:
    setup = p.setup
    for seat, table in enumerate(p.tables):
        for index, part in enumerate(table):
            require(
                part in setup.slots,
                "created.part.place",
                N_("{seat} has {card} on the table, and it is not a part."),
                seat=seat,
                card=part,
            )
            if not fits(setup, table[:index], part) or (
                setup.building == "replace" and occupant(setup, table[:index], part)
            ):
                refusal = misfit(setup, table[:index], part).refusal
                both = N_("{seat} cannot have both {card} and {other_card} on the table.")
                require(False, refusal.clause, both, seat=seat, **refusal.details)
        require(
            is_monster(setup, table) == (p.reason is Reason.MONSTER_BUILT and seat == p.turn),
            "created.win.at-once",
            N_("{seat} has a whole monster if, and only if, they have just won with it."),
            seat=seat,
        )


def _players(p: Position) -> None:
    for seat in p.resigned:
        require(
            not p.hands[seat] and not p.tables[seat],
            "created.resign.leaves",
            N_("{seat} has resigned, but has cards."),
            seat=seat,
        )
    if p.reason is Reason.RESIGNATION:
        require(len(p.seats_in()) == 1, "created.resign.leaves", "All but one must have resigned.")
    else:
        require(
            len(p.seats_in()) > 1 and p.turn not in p.resigned,
            "created.resign.leaves",
            N_("Two players must be left, and the turn must belong to one of them."),
        )


def _step(p: Position) -> None:
    held = len(p.hands[p.turn])
    require(
        bool(p.draws_left) == (p.phase == "draw")
        and bool(p.plays_left) == (p.phase in ("draw", "play"))
        and p.draws_left <= p.plays_left,
        "created.turn.one-play",
        f"Phase {p.phase!r} cannot have {p.draws_left} draws and {p.plays_left} plays left.",
    )
    require(
        p.draw_pile or p.phase not in ("draw", "refill"),
        "created.pile.empty",
        N_("A card is due, but the draw pile is empty."),
    )
    require(
        held or p.phase != "play",
        "created.hand.empty",
        N_("{seat} is to play from an empty hand: give them cards in hands."),
        seat=p.turn,
    )
    require(held > p.setup.hand_size or p.phase != "trim", "created.hand.trim", "No card is spare.")
    require(
        held < p.setup.hand_size or p.phase != "refill", "created.hand.refill", "The hand is full."
    )
    require(
        not p.scientist_played or p.setup.options.scientist_chain == "forbidden",
        "created.scientist.chain",
        "scientist_played is kept only where a chain is forbidden.",
    )


def _setup(p: Position) -> None:
    if p.phase != "setup":
        return
    players, dealt = p.setup.players, len(p.setup.cards) - len(p.draw_pile)
    sizes = [len(p.hands[(p.turn + place) % players]) for place in range(players)]
    require(
        dealt <= p.setup.hand_size * players
        and sizes == [len(range(place, dealt, players)) for place in range(players)]
        and not p.resigned,
        "created.setup.deal",
        "In set-up the only cards out of the draw pile are those dealt in turn, up to a hand each.",
    )


def _end(p: Position) -> None:
    spent = not p.draw_pile and not (p.old_discards and p.setup.options.empty_pile == "reshuffle")
    require(
        spent or p.reason is not Reason.STALEMATE,
        "created.pile.stalemate",
        "There is still a card to draw.",
    )
