"""Every dict that the library gives fits the JSON Schema, and a wrong one does not."""

import copy
import json
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import monsterrules as mr
from monsterrules import formats
from tests.kit import (
    ROOT,
    STARTS,
    both_games,
    conceivable,
    meets,
    met,
    play_on,
    rngs,
    steps,
    viewers,
)
from tests.tools.generators import declarations
from tests.words.refused import by_code

SCHEMA = formats.json_schema()
# Objects whose keys are names of the user's, and so may be more or fewer.
OPEN = {"titles", "leader_titles", "board_cards", "revealed", "spaces", "details"}
# What the saves of earlier releases may lack.
OPTIONAL = {"names", "revisions", "hand_size", "shown", "rating", "stopped", "finalists"}
OPTIONAL |= {"ratings", "players", "card_count", "picked", "pick"}


@cache
def validator(name):
    return Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{name}"})


def fits(name, data):
    return validator(name).is_valid(data)


def messages(start, rng):
    """From one game, a dict of each kind that it gives, with the name of its definition."""
    by_kind = {}
    for state, action in steps(start, rng, 400, resigning=0.003):
        viewer = rng.choice(viewers(state))
        by_kind.setdefault(("View", state.phase), []).append(mr.view(state, viewer))
        for event in mr.events(state, action, viewer):
            by_kind.setdefault(("Event", type(event)), []).append(event)
    by_kind["View", "over"] = [mr.view(mr.apply(state, action), viewer)]
    for (name, _), values in by_kind.items():
        yield name, rng.choice(values).to_dict()
    refusals = filter(None, (mr.why_illegal(state, action) for action in conceivable(state)))
    yield from (("Refusal", r.to_dict()) for r in {r.code: r for r in refusals}.values())
    names = rng.choice([None, list("ABCDEF")[: start.players]])
    match = mr.Match.start(start, seed=rng.getrandbits(70), names=names)
    match = play_on(match, rng, rng.randrange(60))
    with suppress(mr.InvalidPositionError):
        match = rng.choice([match, match.correct(turn=(match.state.turn + 1) % start.players)])
    update = match.update(rng.choice(match.to_act or viewers(start)))
    yield "Update", update.to_dict()
    yield from (("Choice", choice.to_dict()) for choice in update.choices[-2:])
    yield "Save", json.loads(mr.dumps(match))
    yield "Save", json.loads(mr.dumps(match.state))


def places(data, key=None):
    """Each object and list in the data, with the key that it is under."""
    if isinstance(data, dict | list):
        yield key, data
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from places(value, key)


def mangled(data, rng):
    """The data with one fault in it, at any depth."""
    data = copy.deepcopy(data)
    name, place = rng.choice([(key, part) for key, part in places(data) if part])
    key = rng.choice(list(place) if isinstance(place, dict) else range(len(place)))
    is_record = isinstance(place, dict) and name not in OPEN | {"options"}
    fault = rng.choice(["kind", "missing", "extra"] if is_record else ["kind"])
    fault = "kind" if fault == "missing" and "format" in data and key in OPTIONAL else fault
    met(fault)
    if fault == "missing":
        del place[key]
    elif fault == "extra":
        place["colour"] = "green"
    else:
        place[key] = rng.choice([1.5, -1, [[[[]]]], {"a": {"b": 1.5}}])
    return data


@pytest.mark.slow
@both_games
@meets("kind", "missing", "extra", "View", "Event", "Choice", "Update", "Save", "Refusal")
@settings(max_examples=settings().max_examples // 4)
@given(data=st.data(), rng=rngs)
def test_every_dict_fits_its_definition_until_it_is_mangled(game, data, rng):
    for name, message in messages(data.draw(STARTS[game]), rng):
        met(name)
        assert json.loads(json.dumps(message)) == message
        validator(name).validate(message)
        assert name == "Refusal" or fits(game.title() + name, message)
        wrong = mangled(message, rng)
        assert not fits(name, wrong), wrong


def opening_view(game):
    return mr.Match.start(getattr(mr, game).new_game(2), seed=1).view(0).to_dict()


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("pocket", {"game": "created"}),
        ("pocket", {"phase": "draw"}),
        ("pocket", {"seat": "chance"}),
        ("pocket", {"seat": True}),
        ("pocket", {"to_act": ["spectator"]}),
        ("pocket", {"spin": "wait"}),
        ("pocket", {"legal_actions": ["0 scientist"]}),
        ("pocket", {"legal_actions": ["0 give tengu"]}),
        ("pocket", {"legal_actions": ["chance move e4"]}),
        ("created", {"version": "C"}),
        ("created", {"hand": None}),
        ("created", {"outcome": {"winners": [], "scores": [0, 0], "reason": "boredom"}}),
    ],
)
def test_a_word_of_the_wrong_set_does_not_fit(game, change):
    assert fits("View", opening_view(game))
    assert not fits("View", opening_view(game) | change)


@pytest.mark.slow
def test_every_refusal_and_every_released_save_fits():
    for _, refusal in by_code().values():
        validator("Refusal").validate(refusal.to_dict())
    for path in ROOT.glob("tests/formats/fixtures/*-v?.json"):
        save = json.loads(path.read_text("utf-8"))
        validator("Save").validate(save)
        assert not fits("Save", save | {"version": 5})


def test_an_event_fits_only_its_own_type_and_a_real_clause():
    event = mr.pocket.Stuck(0, 5, "pocket.move.exact", clause="pocket.move.stuck").to_dict()
    assert fits("Event", event)
    assert not fits("CreatedEvent", event)
    assert not fits("Event", event | {"type": "Moved"})
    assert not fits("Event", event | {"clause": "pocket.move.diagonal"})


def test_the_schema_is_valid_json_schema_and_accepts_any_message():
    Draft202012Validator.check_schema(SCHEMA)
    assert json.loads(json.dumps(SCHEMA)) == SCHEMA
    whole = Draft202012Validator(SCHEMA)
    assert all(whole.is_valid(m) for _, m in messages(mr.created.new_game(2), Random(0)))
    assert not whole.is_valid({})


def test_a_caller_may_change_the_schema_that_it_is_given():
    for _, part in list(places(formats.json_schema())):
        part.clear()
    assert formats.json_schema() == SCHEMA


@pytest.mark.slow  # it needs Node
def test_the_shipped_declarations_are_those_of_the_schema():
    shipped = declarations.FILE.read_text(encoding="utf-8")
    assert shipped == declarations.text(), "run: python -m tests.tools.generate"
