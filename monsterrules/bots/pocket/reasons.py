"""Why the expert advises an action in the board game, in words for a player."""

from collections.abc import Callable, Sequence

from monsterrules.bots.pocket.expert import after
from monsterrules.bots.pocket.heuristic import opponents
from monsterrules.bots.pocket.odds import mean
from monsterrules.bots.pocket.reach import landings_for
from monsterrules.common.sentences.catalogue import N_
from monsterrules.pocket import Action, Challenge, Field, Give, Move, Pass, Take
from monsterrules.pocket.rules.position import Position
from monsterrules.pocket.rules.turn import outcome


def reason(p: Position, action: Action, choices: Sequence[Action]) -> str | None:
    """Return what speaks for one of the best of a seat's choices, if any one thing does."""
    then = after(p, action)
    if (ended := outcome(then)) and ended.winners == (action.seat,):
        return N_("This ends the game, and you win.")
    match action:
        case Move(seat, space) if opponents(p, seat, space):
            return N_("This lets you start a battle, and the challenger wins ties.")
        case Move(seat, space) if space in p.board_cards:
            if p.armies[seat]:
                return N_("This collects another warrior for your army.")
            return N_("This collects a warrior, and you need one to fight.")
        case Move(seat) if then.phase == "spin" and then.turn == seat:
            return N_("This goes through a tunnel, and you spin again.")
        case Move(seat) if then.phase == "challenge":
            return N_("This lets you call a rival away from where they stand.")
        case Move(seat, space) | Field(seat, space):
            return _reason_to_stand(p, seat, space, choices)
        case Challenge() if then.phase == "pick":
            return N_("The challenger wins ties, so it is better to start a battle than to wait.")
        case Challenge():
            return N_("This calls a rival away from where they stand.")
        case Take():
            return N_("This makes your army larger, and a rival's smaller.")
        case Give():
            return N_("You must give a card away, and this costs you least.")
        case Pass() if p.phase == "take" and not p.armies[action.seat]:
            return N_("While you have no warrior, nobody can start a battle against you.")
        case Pass() if p.phase == "take":
            return N_("Another warrior would not help you now.")
    return None


def why_alike(p: Position) -> tuple[str, ...]:
    """Return what a player may know better than the expert, which cannot tell cards apart."""
    if p.phase == "pick":
        return (N_("The ratings are secret, so think which monster would be at home here."),)
    if p.phase == "give":
        return (N_("The ratings are secret, so give away the monster that you think is weakest."),)
    return ()


def _reason_to_stand(p: Position, seat: int, space: str, choices: Sequence[Action]) -> str | None:
    """Return a way in which a space with nothing on it is better than the others on offer."""
    landings = landings_for(p.setup)
    spaces = [c.to for c in choices if isinstance(c, Move)]
    spaces += [c.space for c in choices if isinstance(c, Field)]
    armed = [p.space_of(rival) for rival in p.rivals(seat) if p.armies[rival]]

    def stands_out(merit: Callable[[str], float]) -> bool:
        return merit(space) > mean(map(merit, spaces)) + 1e-9

    def reaches(origin: str, goals: Sequence[str]) -> float:
        return landings.odds[landings.spins(origin, frozenset(goals))]

    transporters = [*p.setup.transporters]
    if not p.armies[seat]:
        if armed and any(each in p.board_cards for each in spaces):
            return N_("If you collected a warrior now, a rival could challenge you first.")
    elif p.phase == "move" and any(opponents(p, seat, each) for each in spaces):
        return N_("This avoids a battle, which would risk more than it could gain.")
    elif stands_out(lambda at: reaches(at, transporters)):
        return N_("From there, more spins reach a transporter, where you can start a battle.")
    elif p.phase == "move" and stands_out(
        lambda at: -mean(reaches(rival, [at, *transporters]) for rival in armed) if armed else 0
    ):
        return N_("There, fewer of a rival's spins can start a battle against you.")
    if stands_out(lambda at: reaches(at, [*p.board_cards])):
        return N_("From there, more spins reach a card.")
    return None
