from attrs import evolve, frozen

from monsterrules.core import events
from monsterrules.core.rulebook import implements


@implements("toy.setup.hide")
@frozen
class Hid(events.Event):
    seat: int
    marbles: int | None

    _phrase = "{seat} hides some marbles."

    def _seen_by(self, viewer):
        return self if viewer == self.seat else evolve(self, marbles=None)


@implements("toy.guess.total")
@frozen
class Guessed(events.Event):
    seat: int
    total: int

    _phrase = "{seat} guesses {total}."


@implements("toy.end.nearest")
@frozen
class Opened(events.Event):
    fists: tuple[int, ...]

    _phrase = "The fists are opened."
    _hangs_on_a_secret = True


implements("toy.resign.leaves")(events.Resigned)
implements("toy.end.nearest")(events.GameOver)

Event = Hid | Guessed | Opened | events.Resigned | events.GameOver | events.Corrected
