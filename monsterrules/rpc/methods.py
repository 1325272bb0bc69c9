"""The protocol's methods. Each takes the open matches and its parameters, and returns JSON data."""

import re
from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any, Final, Generic, Literal, TypeVar

import attrs
from attrs import frozen

import monsterrules as mr
from monsterrules import formats, render
from monsterrules.common import strict_json
from monsterrules.formats import rpc_messages as messages
from monsterrules.rpc.games import GAMES

P = TypeVar("P")

Match = mr.Match[mr.AnyState]

# A save begins with a brace, unless it was pasted with other words. Its first field shows it then.
_SIGN_OF_A_SAVE: Final = re.compile(r'\A[\ufeff\s]*+\{|format["\u201d]\s*+:\s*+["\u201c]monster')


class Matches(dict[str, Match]):
    """The open matches, by id."""

    def __init__(self) -> None:
        self._ids = map(str, count(1))

    def __missing__(self, id: str) -> Match:
        raise mr.MonsterRulesError(f"No match with the id {id[:40]!r} is open.")

    def open(self, match: Match) -> object:
        """Keep a match under a new id, and return the result that tells the id."""
        self[id := next(self._ids)] = match
        return attrs.asdict(messages.Opened(id))


def games(matches: Matches, params: messages.Params) -> object:
    return {name: attrs.asdict(game.info()) for name, game in GAMES.items()}


def start(
    matches: Matches, params: messages.PocketStartParams | messages.CreatedStartParams
) -> object:
    usual = len(params.names) if params.names else 2
    players = usual if params.players is None else params.players
    given = attrs.asdict(params, filter=lambda field, value: value is not None)
    state = GAMES[params.game].new_game(players, params.options or {}, given.get("settings", {}))
    if isinstance(params.seed, str) and not re.fullmatch("-?[0-9]{1,200}", params.seed):
        raise strict_json.WrongFieldError("seed", "must be a whole number, or one in decimal text")
    match = mr.Match.start(
        state,
        seed=None if params.seed is None else int(params.seed),
        max_actions=params.max_actions,
        manual_chance=bool(params.manual_chance),
        names=params.names,
    )
    return matches.open(match)


def load(matches: Matches, params: messages.LoadParams) -> object:
    if not _SIGN_OF_A_SAVE.search(params.text):
        return matches.open(formats.read_record(params.text))
    try:
        return matches.open(mr.loads(params.text, Match))
    except mr.FormatError as not_a_match:
        try:
            return matches.open(mr.Match.start(mr.loads(params.text, mr.AnyState)))
        except mr.FormatError:
            raise not_a_match from None


def save(matches: Matches, params: messages.MatchParams) -> str:
    return mr.dumps(matches[params.match])


def record(matches: Matches, params: messages.MatchParams) -> str:
    return formats.write_record(matches[params.match])


def close(matches: Matches, params: messages.MatchParams) -> None:
    matches[params.match]  # an id that is not open is an error here too
    del matches[params.match]


def update(matches: Matches, params: messages.UpdateParams) -> object:
    found = matches[params.match].update(_who(params.viewer), params.since)
    narrator = mr.Narrator(found.view, found.names)
    return found.to_dict() | {"said": [narrator.say(event) for event in found.events]}


def play(matches: Matches, params: messages.PlayParams) -> None:
    matches[params.match] = _played(matches[params.match], params, params.ticket)


def take_back(matches: Matches, params: messages.SeatParams) -> None:
    matches[params.match] = matches[params.match].take_back(_who(params.seat))


def why_illegal(matches: Matches, params: messages.ActionParams) -> object:
    try:
        _played(matches[params.match], params, None)
    except mr.IllegalActionError as error:
        return error.refusal.to_dict()
    return None


def preview(matches: Matches, params: messages.PreviewParams) -> object:
    view = matches[params.match].view(params.seat)
    return [event.to_dict() for event in mr.preview(view, mr.parse_action(view, params.action))]


def suggest(matches: Matches, params: messages.SuggestParams) -> list[str]:
    match = matches[params.match]
    view = match.view(params.seat)
    return [str(action) for action in mr.suggest(view, params.text, names=match.names)]


def bot(matches: Matches, params: messages.BotParams) -> str:
    match, choose = matches[params.match], mr.bots.by_name(params.name)
    # The save holds the seed, so a game can be played again, and no rival can foresee the bot.
    return str(choose(match.view(params.seat), Random(mr.dumps(match))))


def picture(matches: Matches, params: messages.ViewerParams) -> str:
    match = matches[params.match]
    return render.svg(match.view(_who(params.viewer)), names=match.names)


def rules(matches: Matches, params: messages.ViewerParams) -> object:
    view = matches[params.match].view(_who(params.viewer))
    return [attrs.asdict(clause) for clause in mr.rules_in_force(view)]


def _who(seat: int | Literal["chance", "spectator"]) -> mr.Actor | mr.Viewer:
    return mr.CHANCE if seat == "chance" else mr.SPECTATOR if seat == "spectator" else seat


def _played(match: Match, params: messages.ActionParams, ticket: int | None) -> Match:
    action = mr.parse_action(match.state, params.action)
    return match.play(action, seat=_who(params.seat), ticket=ticket)


@frozen
class Method(Generic[P]):
    """A method's function, with the types of its parameters and its result for the schema."""

    function: Callable[[Matches, P], object]
    params: type[P] | dict[str, type[P]]  # a dict if they depend on the parameter `game`
    result: object

    def call(self, matches: Matches, params: object) -> object:
        """Check the parameters as they came in JSON, and return the function's result."""
        kind = self.params
        if isinstance(kind, dict):
            kind = kind[strict_json.read(params, _GameParam).game]
        return self.function(matches, strict_json.read(params, kind))


@frozen
class _GameParam:
    game: Literal["pocket", "created"]


METHODS: Final[dict[str, Method[Any]]] = {
    "games": Method(games, messages.Params, dict[str, messages.GameInfo]),
    "start": Method(start, {n: game.start_params for n, game in GAMES.items()}, messages.Opened),
    "load": Method(load, messages.LoadParams, messages.Opened),
    "save": Method(save, messages.MatchParams, str),
    "record": Method(record, messages.MatchParams, str),
    "close": Method(close, messages.MatchParams, None),
    "update": Method(update, messages.UpdateParams, messages.RpcUpdate),
    "play": Method(play, messages.PlayParams, None),
    "take_back": Method(take_back, messages.SeatParams, None),
    "why_illegal": Method(why_illegal, messages.ActionParams, mr.Refusal | None),
    "preview": Method(preview, messages.PreviewParams, list[mr.Event]),
    "suggest": Method(suggest, messages.SuggestParams, list[str]),
    "bot": Method(bot, messages.BotParams, str),
    "picture": Method(picture, messages.ViewerParams, str),
    "rules": Method(rules, messages.ViewerParams, list[mr.Clause]),
}
