"""A sound call of every public function, class and method, made from its parameters' names."""

import inspect
from decimal import Decimal
from functools import partial
from random import Random

from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import adapters, bots, created, formats, pocket
from tests.tools.public_names import members, public_names

CARD = pocket.Card("Yeti", "weak", "normal", "strong", "weak")
# A library builds these, for a program to read.
RESULTS = (
    "Comparison State View Match Board Event Action Correction Update Report Estimate Choice Clause"
    " Hint Game Setting"
)
STRANGE = [None, True, -1, 10**30, 1.5, float("nan"), Decimal(1), "", "nonsense", b"\xff", object]
STRANGE += [(), [None], [[]], ["a"], [7, 8], {}, {"a": "Ann", "b": "Bob"}, {1, 2}, object()]


def a_match(game):
    """One in which seat 0 is to decide, and has decided before."""
    state = pocket.new_game(card_count=4) if game is pocket else created.new_game()
    match, rng = mr.Match.start(state, seed=3), Random(0)
    while not (match.ticket(0) and match.to_act == (0,) and match.state.phase in ("move", "play")):
        seat = match.to_act[0]
        match = match.play(rng.choice(match.view(seat).legal_actions), seat=seat)
    return match


def wrong_values(game):
    """Values of every kind, and our own things, which are easily put in each other's place."""
    ours = [pocket.BOARD, pocket.DECK, created.Deck(), pocket.Options(), created.Options(), CARD]
    for match in map(a_match, (game, created if game is pocket else pocket)):
        view = match.view(0)
        ours += [match, match.state, view, view.to_dict(), view.legal_actions[0]]
        ours += [view.legal_actions, match.events(0)[-1], match.events(0)[-3:]]
    return [*STRANGE, mr.CHANCE, mr.SPECTATOR, *ours]


def sound_values(game):
    match = a_match(game)
    state, view, event = match.state, match.view(0), match.events(0)[-1]
    action, encoding = view.legal_actions[0], adapters.Encoding(view)
    return {
        **dict.fromkeys(["state", "state_or_match", "state_or_view", "report.value"], state),
        **dict.fromkeys(["seat", "viewer", "actor", "step"], 0),
        **dict.fromkeys(["playouts", "games", "iterations", "count", "result", "rival"], 1),
        **dict.fromkeys(["to", "space"], getattr(action, "to", "a1")),
        **dict.fromkeys(["card", "title"], "tengu"),
        **dict.fromkeys(["volcano", "swamp", "ice", "city", "rating"], "weak"),
        **dict.fromkeys(["sentence", "singular", "plural", "message"], "Some words."),
        **dict.fromkeys(["clause", "clause.id"], "host.match.limit"),
        "view": view,
        "match": match,
        "action": action,
        "subject": event,
        "rng": Random(0),
        "text": str(action),
        "part": "mummy-head",
        "territory": "ice",
        "cards": [CARD],
        "loads.text": mr.dumps(match),
        "loads.kind": mr.Match,
        "names.kind": "plain",
        "read_record.text": formats.write_record(match),
        "parse_spinner.text": "1",
        "parse_board.text": str(pocket.BOARD),
        "by_name.name": "random",
        "name": "a1",
        "parse_deck.text": "name,volcano,swamp,ice,city\nYeti,weak,weak,weak,weak",
        "bots": [bots.random_bot] * 2,
        **dict.fromkeys(["simulate.max_actions", "compare.max_actions"], 4),
        **dict.fromkeys(["compare.first", "compare.second"], (state, [bots.random_bot] * 2)),
        "id": 0,
        "rename.names": ["Ann", "Bob"],
        "line": "{}",
        "parse.text": "2",
        "path": "missing",
        "__getitem__.name": "tengu",
        "observation": encoding.observation(view),
        "setups": st.just(state),
        "play_out.match": mr.Match.start(state, seed=1, max_actions=4),
        "Settings.data": state.settings.to_dict(),
        "View.data": view.to_dict(),
        "Event.data": event.to_dict(),
        "selves": [match, state, view, action, event, encoding, CARD, pocket.BOARD, pocket.DECK],
    }


def sound_calls(game):
    """By name, each callable with sound arguments, those that have defaults among them."""
    values, other = sound_values(game), "created" if game is pocket else "pocket"
    view = values["view"]
    selves = [
        *values["selves"],
        bots.SearchBot(1),
        game.Settings(),
        game.Settings.fields()["players"],
        mr.rpc.Session(),
        mr.Outcome((0,), (1, 0), mr.Reason.LIMIT),
    ]
    selves += [mr.Narrator(view)] if hasattr(mr, "Narrator") else []
    found = {}
    for path, value in public_names():
        name = path.rpartition(".")[2]
        if f".{other}." in path or ".web." in path or name in RESULTS.split():
            continue
        if inspect.isfunction(value) or (inspect.isclass(value) and _is_made_by_users(value)):
            found[path] = value
    for self in selves:
        for name in [*members(type(self)), "__call__", "__getitem__", "__contains__"]:
            if inspect.isroutine(getattr(self, name, None)):
                found[f"{type(self).__name__}.{name}"] = getattr(self, name)
    for path, function in found.items():
        yield path, function, _arguments(path, function, values)
    for keyword in game.edit.__annotations__["changes"].__args__[0].__annotations__:
        yield f"edit.{keyword}", partial(game.edit, values["state"]), {keyword: None}


def _is_made_by_users(kind):
    results = mr.Event, mr.Outcome, mr.Reason, Exception, pocket.Space
    is_ours = kind.__module__.startswith("monsterrules")
    return is_ours and kind is not mr.Settings and not issubclass(kind, results)  # a base class


def _arguments(path, function, values):
    name, arguments = path.rpartition(".")[2], {}
    if function is pocket.Rating:
        return {"value": "weak"}
    if name == "from_dict":
        return {"data": values.get(f"{path.partition('.')[0]}.data", values["Event.data"])}
    for key, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is not parameter.VAR_KEYWORD:
            costly = key in ("playouts", "games", "iterations")
            usual = values.get(key, 0) if costly or parameter.default is parameter.empty else None
            usual = parameter.default if usual is None else usual
            arguments[key] = values.get(f"{name}.{key}", usual)
    return arguments
