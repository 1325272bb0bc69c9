"""Why one empty space is a better place to stand than another, in words for a hint."""

from collections.abc import Iterable, Iterator, Mapping
from math import fsum

from monsterrules.bots.pocket.heuristic import opponents
from monsterrules.bots.pocket.reach import landings_for
from monsterrules.bots.reason import Reason
from monsterrules.common.sentences.catalogue import N_
from monsterrules.core.actors import Seat
from monsterrules.pocket import Action
from monsterrules.pocket.rules.position import Position


def reasons_to_stand(seat: Seat, results: Mapping[Action, Position]) -> Iterator[Reason[Action]]:
    """Yield each way in which some of these actions leave a leader better placed than others do."""
    going_on = {action: then for action, then in results.items() if then.positions[seat]}
    for sentence, merit in (
        (N_("Go where your next spin has more ways to start a battle."), battle_odds),
        (N_("Go where a rival has fewer ways to start a battle against you."), _safety),
        (N_("Go where your next spin has more ways to reach a monster."), _monster_odds),
        (
            N_("Go where more spins reach a transporter, to be ready for a battle."),
            _transporter_odds,
        ),
    ):
        merits = {action: merit(then, seat) for action, then in going_on.items()}
        # The best spaces come first, and the worst have no such reason.
        for level in sorted(set(merits.values()), reverse=True)[:-1]:
            yield Reason(sentence, [action for action in merits if merits[action] == level])


def danger(p: Position, seat: Seat) -> float:
    """Return how many rivals, on average, could start a battle with a seat by their next spin."""
    spaces = [*p.setup.transporters, p.positions[seat]]
    return fsum(
        _odds_of_reaching(p, rival, [at for at in spaces if at and seat in opponents(p, rival, at)])
        for rival in p.rivals(seat)
    )


def _safety(p: Position, seat: Seat) -> float:
    return -danger(p, seat)


def battle_odds(p: Position, seat: Seat) -> float:
    """Return the odds that a seat's next spin could start a battle, if nobody else moved."""
    spaces = [*p.setup.transporters, *map(p.space_of, p.rivals(seat))]
    return _odds_of_reaching(p, seat, [space for space in spaces if opponents(p, seat, space)])


def _monster_odds(p: Position, seat: Seat) -> float:
    return _odds_of_reaching(p, seat, p.board_cards)


def _transporter_odds(p: Position, seat: Seat) -> float:
    return _odds_of_reaching(p, seat, p.setup.transporters)


def _odds_of_reaching(p: Position, seat: Seat, spaces: Iterable[str]) -> float:
    """Return the odds that a seat's next spin can land it on one of the spaces."""
    landings = landings_for(p.setup)
    return landings.odds[landings.spins(p.space_of(seat), frozenset(spaces))]
