"""Playing and refereeing under the readings that change what can be typed."""

from random import Random

import pytest

import monsterrules as mr
from monsterrules import bots
from tests.cli.kit import lines, saved

POCKET = "turning", "tunnel_entry", "tunnel_exit", "sharing", "summons", "shield", "winners"
READINGS = [
    pytest.param(f"{name} {flags} --{option.replace('_', '-')} {value}", id=f"{option}={value}")
    for name, game, flags, options in [
        ("pocket", mr.pocket, "Ann {} {} --card-count 8", POCKET),
        ("created", mr.created, "Ann {} {}", ("scientist_cost", "mixed_building")),
    ]
    for option in options
    for value in list(game.Options.readings()[option])[1:]
]


@pytest.mark.slow
@pytest.mark.parametrize("flags", READINGS)
def test_a_game_is_played_by_numbers(run, flags):
    line = f"play {flags.format('heuristic', 'expert')} --seed 1 --save g.json"
    said = run(line, lines(*["1"] * 25, "resign", "yes"))
    match = saved("g.json")
    assert "not a choice" not in said
    assert match.outcome
    assert flags.split()[-1] in mr.formats.write_record(match)
    assert match.outcome.describe(match.names) in run("replay g.json --all")


@pytest.mark.slow
@pytest.mark.parametrize("flags", READINGS)
def test_a_game_is_refereed_by_its_labels_with_forced_steps_left_out(run, flags):
    run(f"referee {flags.format('Bob', 'Cy')} --save g.json")
    match = entered = saved("g.json")
    rng, typed, narrator = Random(1), [], mr.Narrator(match.view(0), match.names)
    while not match.outcome and match.step < 120:
        actor, is_forced = match.to_act[0], False
        if actor is mr.CHANCE:
            action = mr.random_action(match.state, rng)
        else:
            action = bots.heuristic_bot(match.view(actor), rng)
            is_forced = len(mr.legal_actions(match.state)) == 1
        match = match.play(action, seat=actor)
        if not is_forced:
            typed.append(narrator.say(action))
            entered = match
    run("referee --resume g.json", lines(*typed))
    assert saved("g.json") == entered
