from attrs import frozen

from monsterrules.common.checks import replaced
from monsterrules.core.events import GameOver, Resigned
from monsterrules.core.outcome import Outcome, Reason, ending
from monsterrules.core.phases import Phase, by_chance, nothing
from monsterrules.core.position import position
from monsterrules.core.refusals import Fault, not_in_game

from .actions import Guess, Hide
from .events import Guessed, Hid, Opened
from .options import Options

ALL_GUESSED = ending("all_guessed", "Everyone has guessed.")

must_hide = Fault("toy.must_hide", "Marbles must be hidden now, so you cannot '{verb}'.")
must_guess = Fault("toy.must_guess", "You must guess now, and cannot '{verb}'.")
too_many = Fault("toy.too_many", "There cannot be {marbles} marbles.")
repeated = Fault("toy.repeated", "Someone has guessed {total}.")


@frozen
class Setup:
    players: int
    most: int
    options: Options


@position
class Position:
    setup: Setup
    fists: tuple[int, ...]
    guesses: tuple[int | None, ...]
    resigned: tuple[int, ...] = ()

    @property
    def seats_in(self):
        return [seat for seat in range(self.setup.players) if seat not in self.resigned]

    @property
    def turn(self):
        return next((seat for seat in self.seats_in if self.guesses[seat] is None), 0)

    @property
    def phase(self):
        if len(self.fists) < self.setup.players:
            return "setup"
        to_guess = any(self.guesses[seat] is None for seat in self.seats_in)
        return "guess" if to_guess and self.seats_in[1:] else "over"


def hidings(p):
    return tuple(map(Hide, range(p.setup.most + 1)))


def hide(p, action, tell):
    if action not in hidings(p):
        raise too_many("toy.setup.hide", marbles=action.marbles)
    if tell:
        tell(Hid(len(p.fists), action.marbles, clause="toy.setup.hide"))
    p.fists += (action.marbles,)


def guesses(p):
    taken = p.guesses if p.setup.options.repeats == "forbidden" else ()
    totals = range(p.setup.most * p.setup.players + 1)
    return tuple(Guess(p.turn, total) for total in totals if total not in taken)


def guess(p, action, tell):
    if action.total > p.setup.most * p.setup.players:
        raise too_many("toy.guess.total", marbles=action.total)
    if action not in guesses(p):
        raise repeated("toy.guess.total", total=action.total)
    p.guesses = replaced(p.guesses, action.seat, action.total)
    _tell(p, Guessed(action.seat, action.total, clause="toy.guess.total"), tell)


def resign(p, action, tell):
    if p.phase == "setup":
        raise must_hide("toy.resign.leaves", verb=action.verb)
    if action.seat not in p.seats_in:
        raise not_in_game("toy.resign.leaves", seat=action.seat)
    p.resigned = tuple(sorted((*p.resigned, action.seat)))
    _tell(p, Resigned(action.seat, clause="toy.resign.leaves"), tell)


def _tell(p, event, tell):
    if tell:
        tell(event)
        if result := outcome(p):
            tell(Opened(p.fists, clause="toy.end.nearest"))
            tell(GameOver(result, clause="toy.end.nearest"))


def outcome(p):
    if p.phase != "over":
        return None
    if not p.seats_in[1:]:
        return Outcome(tuple(p.seats_in), scores(p), Reason.RESIGNATION)
    best = max(scores(p))
    return Outcome(tuple(s for s in p.seats_in if scores(p)[s] == best), scores(p), ALL_GUESSED)


def scores(p):
    """Once the fists are open, the nearer a guess, the more it scores."""
    most, counted = p.setup.most * p.setup.players, p.seats_in if p.phase == "over" else ()
    return tuple(
        most + 1 - abs(total - sum(p.fists)) if seat in counted and total is not None else 0
        for seat, total in enumerate(p.guesses)
    )


PHASES = {
    "setup": Phase("toy.setup.hide", must_hide, by_chance, hidings, {Hide: hide}, lots=hidings),
    "guess": Phase("toy.guess.total", must_guess, lambda p: (p.turn,), guesses, {Guess: guess}),
    "over": Phase("toy.end.nearest", None, nothing, nothing, {}),
}
