"""Each game's settings, and the description of them from which frontends are made."""

import json
import pickle
from random import Random

import attrs
import pytest

import monsterrules as mr
from monsterrules import created, pocket
from monsterrules.core.setting import Flag, Number

UNUSUAL = [
    pocket.Settings(
        3,
        leaders=["Count McDuck", "Roc", "Jo, Jr."],
        card_count=5,
        options=pocket.Options(tunnel_cost=1),
        spinner=[1, 2, "give"],
        board=pocket.parse_board(str(pocket.BOARD).replace("I  I  I  I  I", ".  I  I  I  I", 1)),
        deck=pocket.Deck(pocket.DECK.unrated().cards[:40]),
    ),
    created.Settings(
        4,
        version="B",
        hand_size=2,
        options=created.Options(stolen_part="hand"),
        deck=created.Deck(["Jack-o'-Lantern", "Yeti"], 1, 0, 5),
    ),
]
ALL = [pocket.Settings(), created.Settings(), *UNUSUAL]


@pytest.mark.parametrize("settings", ALL)
def test_settings_stay_the_same_all_through_a_game(settings):
    state, rng = settings.new_game(first=1), Random(1)
    assert state.turn == 1
    for _ in range(400):
        if not mr.outcome(state):
            state = mr.apply(state, mr.random_action(state, rng))
    assert state.settings == settings == pickle.loads(pickle.dumps(state)).settings
    assert state.settings.new_game(first=1) == settings.new_game(first=1)


@pytest.mark.parametrize("settings", ALL)
def test_each_value_is_read_back_from_its_text_and_from_json(settings):
    kind, values = type(settings), settings.values()
    typed = {n: kind.fields()[n].format(value) for n, value in values.items()}
    read = {n: kind.fields()[n].parse(text, settings.players) for n, text in typed.items() if text}
    assert kind().replace(**read).values() == values
    assert kind.from_dict(json.loads(json.dumps(settings.to_dict()))).values() == values


def test_settings_are_the_keywords_of_new_game():
    for settings, game in zip(UNUSUAL, (pocket, created), strict=True):
        assert game.new_game(**attrs.asdict(settings, recurse=False)).settings == settings
    assert created.new_game(3, dealer=0) == created.Settings(3).new_game(first=1)


@pytest.mark.parametrize(
    ("game", "values", "at_fault"),
    [
        (pocket, {"players": 5}, "players"),
        (pocket, {"leaders": ["roc"]}, "leaders"),
        (pocket, {"leaders": ["roc", "?"]}, "leaders"),
        (pocket, {"card_count": 0}, "card_count"),
        (pocket, {"card_count": 60}, "card_count"),
        (pocket, {"ties": "never"}, "ties"),
        (pocket, {"spinner": [2]}, "spinner"),
        (pocket, {"board": "I I"}, "board"),
        (pocket, {"colour": "red"}, None),
        (created, {"version": "C"}, "version"),
        (created, {"players": 6, "hand_size": 10}, "hand_size"),
        (created, {"monsters": ["igor"], "wilds": 1}, "monsters"),
        (created, {"monsters": ["yeti"], "wilds": -1}, "wilds"),
        (created, {"options": pocket.Options()}, None),
    ],
)
def test_an_error_says_which_setting_is_at_fault(game, values, at_fault):
    with pytest.raises(mr.InvalidSetupError) as caught:
        game.Settings().replace(**values).new_game()
    assert caught.value.setting == at_fault


def test_parts_change_a_whole_group_that_is_given_with_them():
    options = created.Options(specials="when_no_part")
    settings = created.Settings().replace(stolen_part="hand", options=options)
    assert settings.options == attrs.evolve(options, stolen_part="hand")


def test_a_new_field_needs_only_its_declaration():
    @attrs.frozen
    class Trial(created.Settings):
        timed: bool = attrs.field(default=False, metadata={"setting": Flag("Timed", "Be quick.")})
        rounds: int = attrs.field(default=1, metadata={"setting": Number("Rounds", "How many.")})

    timed = Trial.fields()["timed"]
    settings = Trial().replace(timed=timed.parse("Yes"), rounds=3).new_game().settings
    assert (timed.kind, timed.format(settings.timed)) == ("flag", "yes")
    assert Trial.from_dict(settings.to_dict()) == Trial(timed=True, rounds=3)
    with pytest.raises(mr.InvalidSetupError, match="timed must be a bool"):
        Trial(timed=1)


def test_a_typed_number_is_held_to_its_bounds():
    with pytest.raises(mr.InvalidSetupError, match="from 2 to 4, not 9"):
        pocket.Settings.fields()["players"].parse("9")


def test_a_file_setting_loads_a_file(tmp_path):
    for name in "board", "deck":
        setting, value = pocket.Settings.fields()[name], UNUSUAL[0].values()[name]
        (path := tmp_path / name).write_text(setting.format(value), "utf-8")
        assert setting.load(path) == setting.parse(path.read_bytes()) == value


def test_each_game_has_its_title_and_numbers_of_players():
    assert {game.title: game.players for game in mr.GAMES.values()} == {
        "Monster in My Pocket": range(2, 5),
        "I've Created a Monster": range(2, 7),
    }


def test_a_state_made_from_a_view_has_settings_that_give_away_no_rating():
    for count, deck in (None, pocket.DECK), (3, pocket.Deck(pocket.DECK.cards[:5])):
        view = mr.view(pocket.new_game(deck=deck, card_count=count), 0)
        settings = mr.sample_state(view, Random(0)).settings
        assert set(settings.deck) == set(deck.unrated())
        assert settings.new_game().cards_to_lay == view.cards_to_lay


def test_the_card_games_view_has_every_cards_title():
    view = mr.view(UNUSUAL[1].new_game(), 0)
    assert view.titles.keys() == set(view.deck.cards)
    assert view.titles["jack-o-lantern-left-arm"] == "Jack-o'-Lantern Left Arm"
    assert view.titles["mad-scientist"] == "Mad Scientist"
