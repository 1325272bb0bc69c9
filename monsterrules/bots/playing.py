"""Letting bots play a match."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Final, TypeAlias, TypeVar

from monsterrules.bots.expert import expert_bot
from monsterrules.bots.search import SearchBot
from monsterrules.bots.simple import heuristic_bot, random_bot
from monsterrules.common.checks import check_list, check_one_of, check_type
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.seeds import digest
from monsterrules.common.words import quote
from monsterrules.core.actors import CHANCE
from monsterrules.hosting.match import Match, seed_of
from monsterrules.words.rulebook import implements

S = TypeVar("S")

Bot: TypeAlias = Callable[[Any, Random], Any]

MAX_ACTIONS: Final = 5_000  # in a row, by bots alone; a whole game seldom takes 500

BOTS: dict[str, Bot] = {
    "random": random_bot,
    "heuristic": heuristic_bot,
    "search": SearchBot(),
    "expert": expert_bot,
}


def by_name(name: str) -> Bot:
    """Return the bot with a name that a user has given, as in a flag or a form.

    :param name: One of "random", "heuristic", "search" and "expert".
    :raises InvalidSetupError: If there is no bot of that name.

    >>> mr.bots.by_name("expert") is mr.bots.expert_bot
    True
    """
    return BOTS[check_one_of(name, BOTS, "A bot", InvalidSetupError)]


@implements("host.match.own-seat", "host.match.limit")
def play_out(match: Match[S], bots: Sequence[Bot | None], *, rng: Random | None = None) -> Match[S]:
    """Let bots play a match, and return it when it ends or when no bot is to act.

    No rule makes a game end. So once the bots have made `MAX_ACTIONS` (5,000) actions in a row, the
    match is returned stopped, with no winner. A match's own ``max_actions`` takes the place of that
    number.

    :param bots: A bot for each seat, or None for a seat that a person plays.
    :param rng: For the bots' choices. By default it follows from the match, so that a seed
        gives the same game.
    :raises InvalidSetupError: If there is not one bot or None for each seat.
    :raises IllegalActionError: If a bot returns an action that its seat may not play.

    >>> match = mr.Match.start(created.new_game(), seed=1)
    >>> mr.bots.play_out(match, [mr.bots.expert_bot, mr.bots.random_bot]).outcome.winners
    (0,)
    >>> mr.bots.play_out(match, [mr.bots.expert_bot, None]).to_act
    (1,)

    Rules:
        - host.match.own-seat: Acting for your own seat
        - host.match.limit: When a match is stopped
    """
    playing: Match[Any] = check_type(match, Match, "match", InvalidSetupError)
    seated = checked_bots(bots, playing.state.players, people=True)
    rng = rng or rng_for(playing)
    played = 0
    while seats := [s for s in playing.to_act if s is not CHANCE and seated[s] is not None]:
        if played == MAX_ACTIONS and playing.max_actions is None:
            return playing.stop()
        playing = playing.play(seated[seats[0]](playing.view(seats[0]), rng), seat=seats[0])
        played += 1
    return playing


def rng_for(match: Match[S]) -> Random:
    """Return a generator for a bot's next action, which follows from the match's seed and step.

    A host that plays one bot's action at a time uses it, so that a seed gives the same game.

    :raises InvalidSetupError: If ``match`` is not a `~monsterrules.Match`.

    >>> match = mr.Match.start(created.new_game(), seed=1)
    >>> print(mr.bots.expert_bot(match.view(0), mr.bots.rng_for(match)))
    0 place zombie-head
    """
    check_type(match, Match, "match", InvalidSetupError)
    # Hashed, so that a bot cannot work the seed out of its generator.
    return Random(digest(f"bots:{seed_of(match)}:{match.step}"))


def checked_bots(bots: object, players: int, *, people: bool) -> tuple[Any, ...]:
    """Check that there is a bot for each seat. With `people`, None stands for a person."""
    seated = check_list(bots, "bots", InvalidSetupError)
    if len(seated) != players:
        raise InvalidSetupError(f"{players} seats need {players} bots, not {len(seated)}.")
    for bot in seated:
        if isinstance(bot, type) or not (callable(bot) or (people and bot is None)):
            raise InvalidSetupError(
                f"A bot is a function of a view and a Random, not {quote(bot)}."
            )
    return seated
