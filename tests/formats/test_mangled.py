"""Whatever a parser is fed, only MonsterRulesError comes out."""

import copy
import json
import re
from random import Random

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import created, formats, pocket
from tests.kit import SETUPS, both_games, meets, met, play_on, rngs, steps

JUNK = [
    '"',
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    "\x00",
    "{",
    "[",
    "]",
    "#",
    ":",
    "-1",
    "9" * 30,
    "\ud800",
    "²",
    "İ",
    "*",
    ".",
    "null",
    "sep=",
    " ",
]
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    1.5,
    "",
    "wild",
    "a1",
    "tengu",
    "over",
    "play",
    [],
    [0],
    [[]],
    [None],
    {},
    {"a": 1},
]


def a_match(game):
    start = pocket.new_game(3, card_count=12) if game == "pocket" else created.new_game(3)
    state = play_on(mr.Match.start(start, seed=4), Random(1), 60 if game == "pocket" else 9).state
    return play_on(mr.Match.start(state, seed=1), Random(1), 6)


MATCHES = {game: a_match(game) for game in SETUPS}
PARSERS = {
    "deck": (pocket.parse_deck, 'name,volcano,swamp,ice,city\n"A, b",weak,weak,weak,strong\n'),
    "board": (pocket.parse_board, str(pocket.BOARD)),
    "board as csv": (pocket.parse_board, re.sub(" +", ",", str(pocket.BOARD))),
    "spinner": (pocket.parse_spinner, "1 2 give"),
    "action": (lambda text: mr.parse_action(pocket.new_game(), text), "0 challenge 2 swamp"),
    "loose typing": (lambda text: mr.suggest(MATCHES["created"].view(0), text), "0 discard wild"),
}
for game, match in MATCHES.items():
    PARSERS[f"{game} save"] = (lambda text: mr.loads(text, mr.Match), mr.dumps(match))
    PARSERS[f"{game} record"] = (formats.read_record, formats.write_record(match))


@pytest.mark.parametrize("name", PARSERS)
@meets("refused")
@given(rngs)
def test_mangled_text(name, rng):
    parse, clean = PARSERS[name]
    parse(clean)
    for _ in range(12):
        text = clean
        for _ in range(rng.randint(1, 3)):
            at, gap = rng.randrange(len(text) + 1), rng.choice([0, 1, 1, 5, 9999])
            text = text[:at] + rng.choice([*JUNK, "", clean[at // 2 : at]]) + text[at + gap :]
        if rng.random() < 0.2:
            text = text.encode(rng.choice(["utf-8", "utf-16"]), "replace")[rng.randint(0, 1) :]
        try:
            parse(text)
        except mr.MonsterRulesError as error:
            met("refused" if str(error).isprintable() else pytest.fail(repr(error)))


def spoil(data, rng):
    """Replace one value, at any depth, with another."""
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if isinstance(data[key], dict | list) and data[key] and rng.random() < 0.8:
        spoil(data[key], rng)
    else:
        data[key] = copy.deepcopy(rng.choice(VALUES))


@both_games
@meets("refused", "loaded")
@given(rngs)
def test_a_save_with_a_wrong_value_is_refused_or_plays_on(game, rng):
    for _ in range(12):
        data = json.loads(mr.dumps(MATCHES[game].state))
        spoil(data[rng.choice(["setup", "position", "position"])], rng)
        try:
            state = mr.loads(json.dumps(data), getattr(mr, game).State)
        except mr.MonsterRulesError:
            met("refused")
        else:
            met("loaded")
            for reached, _ in steps(state, rng, 20):
                assert str(reached)


@both_games
@meets("refused")
@given(rngs)
def test_a_view_or_an_event_with_a_wrong_value(game, rng):
    for value in [MATCHES[game].view(0), *MATCHES[game].events(0)[:3]] * 3:
        data = value.to_dict()
        spoil(data, rng)
        try:
            found = type(value).from_dict(data)
            if isinstance(found, mr.View):
                mr.sample_state(found, rng)
        except mr.MonsterRulesError:
            met("refused")
