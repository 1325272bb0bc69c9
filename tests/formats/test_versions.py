"""What every release wrote keeps opening, with the rules that it was played under."""

import json

import attrs
import pytest

import monsterrules as mr
from monsterrules import created, formats, pocket
from tests.kit import ROOT

FIXTURES = ROOT / "tests" / "formats" / "fixtures"
OLD_DEFAULTS = created.Options(challenge_building="matching", spite_steals="never")


def text_of(name):
    return (FIXTURES / name).read_text("utf-8")


def one_on(match):
    action = mr.legal_actions(match.state)[0]
    return match.play(action, seat=action.seat)


def opened(name):
    if name.endswith(".txt"):
        return formats.read_record(text_of(name), seed=1)
    return mr.loads(text_of(name), mr.State if "state" in name else mr.Match)


@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURES.glob("*-v[0-9].*")))
def test_a_fixture_is_written_again_in_the_newest_version_with_nothing_lost(name):
    found = opened(name)
    match = found if isinstance(found, mr.Match) else mr.Match.start(found, seed=1)
    save, record = mr.dumps(match), formats.write_record(match)
    assert json.loads(save)["version"] == 4
    assert record.startswith("format: 4\n")
    again = mr.loads(save, mr.Match)
    assert again == match
    for other in again, formats.read_record(record):
        assert other.history[: len(match.history)] == match.history
        assert other.state.settings.values() == match.state.settings.values()


@pytest.mark.parametrize("game", mr.GAMES.values(), ids=lambda game: game.name)
def test_saves_and_records_name_every_option(game):
    match, options = mr.Match.start(game.settings().new_game()), attrs.asdict(game.options())
    assert json.loads(mr.dumps(match))["setup"]["options"] == options
    lines = formats.write_record(match).splitlines()
    assert {f"{name}: {value}" for name, value in options.items()} <= set(lines)


def test_an_old_record_of_version_b_that_names_no_option_keeps_its_rules():
    record = text_of("created-version-b-v1.txt")
    assert record.startswith("format: 1\ngame: created\nplayers: 2\nversion: B\n\n")
    assert formats.read_record(record).state.options == OLD_DEFAULTS


@pytest.mark.parametrize(
    ("line", "options"),
    [
        *((f"format: {version}", OLD_DEFAULTS) for version in (1, 2, 3)),
        ("format: 4", created.Options()),
        ("", created.Options()),
        ("format: 3\nspite_steals: always", attrs.evolve(OLD_DEFAULTS, spite_steals="always")),
    ],
)
def test_an_option_that_is_left_out_has_the_default_of_the_records_version(line, options):
    assert formats.read_record(f"game: created\n{line}").state.options == options


def test_an_old_save_that_leaves_out_options_has_the_old_defaults():
    save = json.loads(mr.dumps(created.new_game())) | {"version": 3}
    save["setup"]["options"] = {}
    assert mr.loads(json.dumps(save), created.State).options == OLD_DEFAULTS


@pytest.mark.parametrize("name", ["pocket-default-v1.txt", "pocket-position-v1.txt"])
def test_a_board_game_that_did_not_keep_its_number_of_cards_finds_it(name):
    match = opened(name)
    save = json.loads(mr.dumps(match)) | {"version": 3}
    del save["setup"]["card_count"], save["setup"]["players"]
    save["setup"]["leaders"] = match.state.leaders
    expected = pocket.Settings(match.state.players, card_count=6 if "position" in name else None)
    assert match.state.settings == mr.loads(json.dumps(save), mr.Match).state.settings == expected


@pytest.mark.parametrize("game", ["pocket", "created"])
def test_a_save_that_has_lost_a_setting_is_refused(game):
    save = json.loads(text_of(f"{game}-match-v4.json"))
    for key in save["setup"]:
        setup = {name: value for name, value in save["setup"].items() if name != key}
        with pytest.raises(mr.FormatError, match=f"setup.{key} is missing"):
            mr.loads(json.dumps(save | {"setup": setup}), mr.Match)


@pytest.mark.parametrize("game", ["pocket", "created"])
def test_version_2_keeps_opening(game):
    save = text_of(f"{game}-match-v2.json")
    record = text_of(f"{game}-custom-v2.txt")
    match = mr.loads(save, mr.Match)
    assert formats.read_record(record, seed=2) == match
    assert match.names == ("Zoë", "Bob, #2")
    assert sum(isinstance(step, mr.Correction) for step in match.history) == 1
    assert match.outcome.winners


@pytest.mark.parametrize(("game", "winners"), [("pocket", (2,)), ("created", ())])
def test_version_3_keeps_opening(game, winners):
    save = text_of(f"{game}-match-v3.json")
    record = text_of(f"{game}-custom-v3.txt")
    match = mr.loads(save, mr.Match)
    assert formats.read_record(record, seed=3) == match
    assert match.outcome.winners == winners


@pytest.mark.parametrize("game", ["pocket", "created"])
def test_names_that_differ_only_by_an_emoji_keep_opening_with_the_same_chance(game):
    """Release 0.2.0 wrote the save, played 15 actions more, and wrote the record."""
    save = text_of(f"{game}-emoji-v1.json")
    record = text_of(f"{game}-emoji-v1.txt")
    match = mr.loads(save, mr.Match)
    for _ in range(15):
        match = one_on(match)
    assert formats.read_record(record, seed=4) == match


def test_a_finished_state_of_version_3_keeps_who_was_still_in():
    state = mr.loads(text_of("pocket-state-v3.json"), pocket.State)
    match = mr.loads(text_of("pocket-match-v3.json"), mr.Match)
    assert (state, mr.outcome(state)) == (match.state, match.outcome)
    assert state.finalists


@pytest.mark.parametrize("game", ["pocket", "created"])
def test_version_4_keeps_opening(game):
    match = opened(f"{game}-match-v4.json")
    assert formats.read_record(text_of(f"{game}-custom-v4.txt"), seed=4) == match
    assert match.names == ("Jean-François", "Bob, #2", "Zoë")
    assert match.rewind(0).state.turn == 1
    assert match.outcome.winners


def test_a_state_of_version_4_keeps_chances_ratings_apart_from_its_deck():
    state = opened("pocket-state-v4.json")
    assert state == opened("pocket-match-v4.json").state
    assert state.deck != state.settings.deck == state.deck.unrated()
