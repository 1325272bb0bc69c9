"""What each method of the protocol does. `formats.rpc_messages` has their types."""

import re
from itertools import count
from typing import Final, Literal

import attrs

import monsterrules as mr
from monsterrules import formats, render
from monsterrules.common.strict_json import WrongFieldError
from monsterrules.formats import rpc_messages as messages
from monsterrules.rpc import games
from monsterrules.rpc.params import read_changes, unset

Match = mr.Match[mr.AnyState]

# A save begins with a brace, unless it was pasted with other words. Its first field shows it then.
_SIGN_OF_A_SAVE: Final = re.compile(r'\A[\ufeff\s]*+\{|format["\u201d]\s*+:\s*+["\u201c]monster')


class _Matches(dict[str, Match]):
    def __missing__(self, id: str) -> Match:
        raise mr.MonsterRulesError(f"No match with the id {id[:40]!r} is open.")


class Methods:
    """The open matches. Each method is the protocol's of that name, and returns JSON data."""

    def __init__(self) -> None:
        self._matches, self._ids = _Matches(), map(str, count(1))

    def games(self, params: messages.Params) -> object:
        return {name: attrs.asdict(games.info(game)) for name, game in mr.GAMES.items()}

    def start(self, params: messages.StartParams) -> object:
        if isinstance(params.seed, str) and not re.fullmatch("-?[0-9]{1,200}", params.seed):
            raise WrongFieldError("seed", "must be a whole number, or one in decimal text")
        if params.max_actions == 0:
            raise unset("max_actions", 0)
        match = mr.Match.start(
            games.first_state(params),
            seed=None if params.seed is None else int(params.seed),
            max_actions=params.max_actions,
            manual_chance=bool(params.manual_chance),
            names=params.names,
        )
        return self._open(match)

    def load(self, params: messages.LoadParams) -> object:
        if not _SIGN_OF_A_SAVE.search(params.text):
            return self._open(formats.read_record(params.text))
        try:
            return self._open(mr.loads(params.text, Match))
        except mr.FormatError as not_a_match:
            try:
                return self._open(mr.Match.start(mr.loads(params.text, mr.AnyState)))
            except mr.FormatError:
                raise not_a_match from None

    def save(self, params: messages.MatchParams) -> str:
        return mr.dumps(self._matches[params.match])

    def record(self, params: messages.MatchParams) -> str:
        return formats.write_record(self._matches[params.match])

    def close(self, params: messages.MatchParams) -> None:
        self._matches[params.match]  # an id that is not open is an error here too
        del self._matches[params.match]

    def update(self, params: messages.UpdateParams) -> object:
        found = self._matches[params.match].update(_who(params.viewer), params.since)
        narrator = mr.Narrator(found.view, found.names)
        return found.to_dict() | {"said": [narrator.say(event) for event in found.events]}

    def play(self, params: messages.PlayParams) -> None:
        self._matches[params.match] = self._played(params, params.ticket)

    def take_back(self, params: messages.SeatParams) -> None:
        self._matches[params.match] = self._matches[params.match].take_back(_who(params.seat))

    def stop(self, params: messages.MatchParams) -> None:
        self._matches[params.match] = self._matches[params.match].stop()

    def rename(self, params: messages.RenameParams) -> None:
        self._matches[params.match] = self._matches[params.match].rename(params.names)

    def correct(self, params: messages.CorrectParams) -> None:
        changes = read_changes(params.changes)
        self._matches[params.match] = self._matches[params.match].correct(**changes)

    def why_illegal(self, params: messages.ActionParams) -> object:
        try:
            self._played(params, None)
        except mr.IllegalActionError as error:
            return error.refusal.to_dict()
        return None

    def preview(self, params: messages.PreviewParams) -> object:
        view = self._matches[params.match].view(params.seat)
        return [event.to_dict() for event in mr.preview(view, mr.parse_action(view, params.action))]

    def suggest(self, params: messages.SuggestParams) -> list[str]:
        match = self._matches[params.match]
        view = match.view(params.seat)
        return [str(action) for action in mr.suggest(view, params.text, names=match.names)]

    def bot(self, params: messages.BotParams) -> str:
        match, choose = self._matches[params.match], mr.bots.by_name(params.name)
        return str(choose(match.view(params.seat), mr.bots.rng_for(match)))

    def picture(self, params: messages.ViewerParams) -> str:
        match = self._matches[params.match]
        return render.svg(match.view(_who(params.viewer)), names=match.names)

    def rules(self, params: messages.ViewerParams) -> object:
        view = self._matches[params.match].view(_who(params.viewer))
        return [attrs.asdict(clause) for clause in mr.rules_in_force(view)]

    def _open(self, match: Match) -> object:
        self._matches[id := next(self._ids)] = match
        return attrs.asdict(messages.Opened(id))

    def _played(self, params: messages.ActionParams, ticket: int | None) -> Match:
        match = self._matches[params.match]
        action = mr.parse_action(match.state, params.action)
        return match.play(action, seat=_who(params.seat), ticket=ticket)


def _who(seat: int | Literal["chance", "spectator"]) -> mr.Actor | mr.Viewer:
    return mr.CHANCE if seat == "chance" else mr.SPECTATOR if seat == "spectator" else seat
