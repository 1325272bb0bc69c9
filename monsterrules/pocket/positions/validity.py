"""What makes a position possible: the invariants on which the rules rely."""

from collections import Counter

from monsterrules.common.sentences.catalogue import N_
from monsterrules.core.edit_keywords import require
from monsterrules.core.outcome import Reason
from monsterrules.pocket.rules import challenge, protection, trade
from monsterrules.pocket.rules.battle import to_rate
from monsterrules.pocket.rules.position import Battle, Position


def check(p: Position) -> None:
    """Raise `InvalidPositionError`, with the cause and the clause, unless the rules can go on."""
    for part in _leaders, _cards, _players, _protection, _spin, _battle, _victors, _setup, _end:
        part(p)
    _finalists(p)


def _leaders(p: Position) -> None:
    for seat in p.seats_in():
        space = p.space_of(seat)
        require(
            space in p.setup.board.spaces,
            "pocket.board.territories",
            N_("{seat}'s leader is on {space}, which is not a space of the board."),
            seat=seat,
            space=space,
        )
        require(
            space not in p.setup.fields or p.positions.count(space) == 1,
            "pocket.field.one-leader",
            N_("Two leaders are on the force field at {space}."),
            space=space,
        )
        require(
            space not in p.board_cards,
            "pocket.collect.on-landing",
            N_("{seat}'s leader shares {space} with a card."),
            seat=seat,
            space=space,
        )


def _cards(p: Position) -> None:
    held = [card for cards in (*p.armies, *p.victory_piles) for card in cards]
    dealt = [p.dealt] if p.dealt else []
    cards = [*p.board_cards.values(), *held, *dealt]
    if len(p.setup.deals.keys() & cards) < len(cards):
        for card, count in Counter(cards).items():  # pragma: no branch (one of them is at fault)
            require(card in p.setup.titles, "pocket.setup.card-count", f"The deck has no {card}.")
            require(
                card in p.setup.deals, "pocket.setup.leaders", N_("{card} is a leader."), card=card
            )
            require(
                count == 1,
                "pocket.setup.card-count",
                N_("{card} is in {number} places."),
                card=card,
                number=count,
            )
    stray = next((space for space in p.board_cards if space not in p.setup.lays), None)
    require(
        stray is None,
        "pocket.setup.placement",
        N_("A card lies on {space}, which is not a plain space."),
        space=stray or "",
    )
    for seat, pile in enumerate(p.victory_piles):
        require(
            len(pile) % 2 == 0,
            "pocket.battle.spoils",
            N_("{seat}'s victory pile has an odd number of cards."),
            seat=seat,
        )


def _players(p: Position) -> None:
    for seat, space in enumerate(p.positions):
        if seat in p.resigned:
            require(
                not space and not p.armies[seat],
                "pocket.resign.leaves",
                N_("{seat} has resigned, but has a leader or an army."),
                seat=seat,
            )
        else:
            require(
                space or not (p.armies[seat] or p.board_cards),
                "pocket.end.out",
                N_("{seat} is out, but has an army or could still collect one."),
                seat=seat,
            )


def _protection(p: Position) -> None:
    for seat, awaited in p.protection.items():
        space = p.positions[seat]
        require(
            space in p.setup.fields or (space and p.setup.options.protection == "round_anywhere"),
            "pocket.field.duration",
            N_("{seat} is protected, but is not on a force field."),
            seat=seat,
        )
        require(
            set(awaited) <= set(p.rivals(seat)) and bool(awaited) == protection.lasts_a_round(p),
            "pocket.field.duration",
            N_("{seat} must wait for rivals if protection lasts a round, and else for none."),
            seat=seat,
        )


def _spin(p: Position) -> None:
    if p.phase == "over":
        return
    require(len(p.seats_in()) > 1, "pocket.end.over", "Fewer than two players are left to play on.")
    require(
        p.positions[p.turn],
        "pocket.turn.order",
        N_("{seat}, who is out, cannot have the turn."),
        seat=p.turn,
    )
    if p.phase == "give":
        require(p.armies[p.turn], "pocket.give.must", N_("The player has no card to give."))
    elif p.phase == "take":
        require(trade.can_take(p), "pocket.take.may", N_("No rival has a card that can be taken."))
    require(
        p.spin is None or p.spin in p.setup.spinner,
        "pocket.turn.spin",
        f"The spinner has no {p.spin}.",
    )


def _battle(p: Position) -> None:
    if p.phase not in ("challenge", "pick", "rate"):
        return
    ground, targets = p.setup.board.spaces[p.space_of(p.turn)], challenge.movers_targets(p)
    require(targets, "pocket.battle.by-landing", N_("The mover has nobody to challenge."))
    if battle := p.battle:
        require(
            battle.challenger == p.turn
            and battle.defender in targets
            and challenge.both_armed(p, p.turn, battle.defender)
            and p.positions[battle.defender] == ground.name,
            "pocket.battle.by-landing",
            N_(
                "A battle is between an armed mover and an armed, unprotected rival "
                "on the same space."
            ),
        )
        require(
            ground.territory in (None, battle.territory),
            "pocket.battle.higher-wins",
            f"A battle on {ground.name} is not fought in the {battle.territory}.",
        )
        (_shown if battle.shown else _picks)(p, battle)


def _picks(p: Position, battle: Battle) -> None:
    fighters = (battle.challenger, battle.defender)
    require(
        [seat for seat in fighters if battle.pick in p.armies[seat]] == list(battle.picked)
        and bool(battle.pick) == bool(battle.picked)
        and not battle.rating,
        "pocket.battle.secret-picks",
        "At most one side has picked, and its pick is a card in its own army.",
    )


def _shown(p: Position, battle: Battle) -> None:
    require(
        len(battle.shown) == 2
        and battle.shown[0] in p.armies[battle.challenger]
        and battle.shown[1] in p.armies[battle.defender]
        and set(battle.picked) == {battle.challenger, battle.defender}
        and not battle.pick,
        "pocket.card.unknown",
        "Both sides have picked, and show a card of the challenger's and one of the defender's.",
    )
    require(
        to_rate(p) and not (battle.rating and p.deck[battle.shown[0]].rating(battle.territory)),
        "pocket.card.unknown",
        "Only a rating that the deck leaves unknown is given, and one is still awaited.",
    )


def _victors(p: Position) -> None:
    winners = [seat for seat, pile in enumerate(p.victory_piles) if pile]
    require(
        p.victor is None
        or (p.victor in winners and p.positions[p.victor] not in (None, *p.setup.fields)),
        "pocket.field.victor",
        N_("The victor needs a victory pile, and a leader that is not yet on a force field."),
    )
    require(
        sorted(p.recent_victors) == (winners if p.setup.options.ties == "last_victor" else []),
        "pocket.end.ties",
        "recent_victors lists the seats with victory piles under last_victor, and else none.",
    )


def _setup(p: Position) -> None:
    if p.phase != "setup":
        return
    require(
        set(p.positions) == {p.setup.start} and not any(p.armies + p.victory_piles),
        "pocket.setup.start",
        "In set-up every leader is on the start, and nobody has a card.",
    )
    room = min(len(p.setup.deals), len(p.setup.lays)) - len(p.board_cards)
    require(
        1 <= p.cards_to_lay <= room,
        "pocket.setup.card-count",
        f"Set-up must have from 1 to {room} cards to lay.",
    )


def _end(p: Position) -> None:
    if p.phase != "over":
        return
    left = p.seats_in()
    if p.reason is Reason.RESIGNATION:
        ended = len(left) == 1 and bool(p.resigned)
    else:
        ended = len(left) <= 1 and not p.board_cards and len(p.resigned) < p.setup.players
    require(ended, "pocket.end.over", f"The game has not ended by {p.reason}.")


def _finalists(p: Position) -> None:
    if p.phase != "over" or p.setup.options.winners != "still_in":
        require(
            not p.finalists,
            "pocket.end.winner",
            "finalists are kept only when a game is over under winners='still_in'.",
        )
        return
    left, finalists = set(p.seats_in()), set(p.finalists)
    require(
        finalists
        and finalists.isdisjoint(p.resigned)
        and (left == finalists if p.reason is Reason.RESIGNATION else left <= finalists),
        "pocket.end.winner",
        "The finalists are whoever is still in, and any who went out as the last turn ended.",
    )
