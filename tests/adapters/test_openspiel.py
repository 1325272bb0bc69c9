"""The OpenSpiel games, by that library's own tests and ours."""

import copy
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest

import monsterrules as mr
from monsterrules import adapters, created, pocket
from tests.kit import ROOT, both_games

adapters.openspiel.register()

BOARD = "Io St Vf So Nf|Vt N * V Vo|Nt It No Sf If"
TINY = f"monsterrules_pocket(board={BOARD},spinner=1 1,deck_size=4,card_count=2"
TINY_CARDS = "monsterrules_created(monsters=1,igors_per_slot=0,wilds=1,scientists=1,hand_size=1"
GAMES = [
    "monsterrules_pocket(max_actions=60)",
    "monsterrules_pocket(players=3,max_actions=60,tunnel_cost=1,start_space=attacker_chooses)",
    "monsterrules_created(max_actions=80)",
    "monsterrules_created(players=4,version=B,empty_pile=stalemate)",
    f"{TINY},ratings=unknown,max_history=40)",
    f"{TINY_CARDS},max_history=40)",
]

NEW_READINGS = [
    "monsterrules_pocket(players=3,card_count=4,max_actions=40,turning=straight,winners=still_in,"
    "tunnel_entry=on_landing,tunnel_exit=spin_again,sharing=battle_only,summons=anyone,shield=army)",
    "monsterrules_created(max_actions=40,scientist_cost=0,mixed_building=several)",
]


@pytest.mark.parametrize("name", GAMES + NEW_READINGS)
@pytest.mark.slow
def test_openspiels_random_sim_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


def advance(state, rng):
    odds = (
        state.chance_outcomes()
        if state.is_chance_node()
        else [(a, 1) for a in state.legal_actions()]
    )
    state.apply_action(rng.choices(*zip(*odds, strict=True))[0])


@both_games
@pytest.mark.slow
def test_openspiels_ismcts_bot_plays_to_the_end(game):
    from open_spiel.python.algorithms import ismcts, mcts

    class Even(mcts.RandomRolloutEvaluator):
        def evaluate(self, state):  # a whole rollout for each step would take minutes
            return np.array(state.returns())

    spiel, rng = pyspiel.load_game(f"monsterrules_{game}"), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(spiel, Even(1, rng), 2.0, 4, random_state=rng)
    seeds, state = Random(0), spiel.new_initial_state()
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, seeds.random))
    while not state.is_terminal():
        advance(state, seeds) if state.is_chance_node() else state.apply_action(bot.step(state))
    assert state.match.outcome.reason != "limit"
    assert sum(state.returns()) == 0


def states(name, seed=0, most=10_000):
    """Each state of a random game, the last included."""
    state, rng = pyspiel.load_game(name).new_initial_state(), Random(seed)
    yield state.clone()
    while not state.is_terminal() and state.move_number() < most:
        advance(state, rng)
        yield state.clone()


def whole_tree(state):
    yield state
    for action in state.legal_actions():
        yield from whole_tree(state.child(action))


@pytest.mark.parametrize("name", GAMES)
def test_ids_and_odds_are_the_librarys_own(name):
    for state in states(name, most=150):
        ours, player = state.match.state, state.current_player()
        named = [state.action_to_string(player, id) for id in state.legal_actions()]
        assert state.legal_actions() == sorted(pyspiel.State.legal_actions(state))
        if state.is_chance_node():
            odds = {str(action): float(p) for action, p in mr.probabilities(ours).items()}
            assert [
                (id, odds.pop(n)) for id, n in zip(state.legal_actions(), named, strict=True)
            ] == state.chance_outcomes()
            assert not odds
            assert state.legal_actions()[-1] < state.get_game().max_chance_outcomes()
        elif not state.is_terminal():
            assert sorted(named) == sorted(map(str, mr.view(ours, player).legal_actions))


def test_a_refused_action_changes_nothing():
    *_, playing, over = states("monsterrules_created(max_actions=1)")
    illegal = min(set(range(9)) - set(playing.legal_actions()))
    for state, action in (playing, illegal), (playing, 10**6), (playing, -2), (over, 0):
        before = state.history(), str(state)
        with pytest.raises(mr.MonsterRulesError):
            state.apply_action(action)
        assert (state.history(), str(state)) == before


@pytest.mark.parametrize("name", [GAMES[0], GAMES[2], *GAMES[4:]])
@pytest.mark.slow
def test_openspiels_playthrough_generator(name):
    from open_spiel.python.algorithms.generate_playthrough import playthrough

    text = playthrough(name, [], seed=0)
    assert "IsTerminal() = True" in text
    assert 'PrivateObservationString(1) = "seat=1' in text


def test_an_observer_is_public_or_private_or_both_and_any_other_is_none():
    *_, state = states("monsterrules_created", most=9)

    def observer(public, private, recall=False):
        kind = pyspiel.IIGObservationType(public, recall, getattr(pyspiel.PrivateInfoType, private))
        return state.get_game().make_py_observer(kind)

    assert observer(True, "ALL_PLAYERS") is observer(False, "NONE") is None
    assert observer(False, "SINGLE_PLAYER", recall=True) is None
    public, private = observer(True, "NONE"), observer(False, "SINGLE_PLAYER")
    public.set_from(state, 1), private.set_from(state, 1)
    assert (public.tensor + private.tensor).tolist() == state.observation_tensor(1)
    assert {name for name, part in private.dict.items() if part.any()} == {"seat", "hand"}
    assert private.string_from(state, 1) == f"seat=1 hand={state.match.state.hands[1]}"
    assert "hand=()" in public.string_from(state, 1)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_utilities_bounds_are_reached(players):
    *_, last = states(f"monsterrules_created(players={players})")
    game, paid = last.get_game(), last.returns()
    assert (min(paid), max(paid)) == (game.min_utility(), game.max_utility())


@pytest.mark.slow
def test_the_bound_on_chance_holds_when_no_spin_leaves_anything_to_decide():
    game = pyspiel.load_game("monsterrules_pocket(max_actions=1)")
    state = game.new_initial_state()
    while not state.is_terminal():
        ours = state.match.state
        give = ours.phase == "spin" and state.string_to_action("chance spin give")
        state.apply_action(give or state.chance_outcomes()[0][0])
    assert state.move_number() == game.max_chance_nodes_in_history() == 10_000


@pytest.mark.parametrize("actions", [1, 5, 60])
@pytest.mark.parametrize("hand", [1, 10])
def test_the_bound_on_chance_holds_in_the_card_game(actions, hand):
    *played, last = states(f"monsterrules_created(max_actions={actions},hand_size={hand})")
    bound = last.get_game().max_chance_nodes_in_history()
    chances = sum(state.is_chance_node() for state in played)
    assert chances == bound if actions == 1 else chances <= bound


def test_the_bounds_fit_openspiels_integers_however_far_the_horizon():
    game = pyspiel.load_game("monsterrules_pocket(max_actions=1000000)")
    assert game.max_move_number() == game.max_history_length() == 2**31 - 1


def test_parameters_choose_the_set_up_and_the_components(tmp_path):
    def start(game, **parameters):
        game = pyspiel.load_game(f"monsterrules_{game}", parameters)
        return pyspiel.load_game(str(game)).new_initial_state().match.state

    (deck := tmp_path / "deck.csv").write_text(
        "name,volcano,swamp,ice,city\n" + "".join(f"{n},weak,?,weak,weak\n" for n in "ABCDE")
    )
    (board := tmp_path / "board.txt").write_text(BOARD.replace("|", "\n"))
    assert start("pocket") == pocket.new_game()
    assert start("created") == created.new_game()
    assert start(
        "pocket", deck=str(deck), board=str(board), card_count=2, spinner="1 2 give"
    ) == pocket.new_game(
        deck=pocket.load_deck(deck),
        board=pocket.load_board(board),
        card_count=2,
        spinner=[1, 2, "give"],
    )
    assert start("pocket", deck_size=20).deck.cards == pocket.DECK.cards[:20]
    assert start("pocket", ratings="unknown").deck == pocket.DECK.unrated()
    assert start("pocket", leaders="Roc, Jo (Jr.)") == pocket.new_game(leaders=["Roc", "Jo (Jr.)"])
    assert start("created", hand_size=2, monsters=2, wilds=0) == created.new_game(
        hand_size=2, deck=created.Deck(("wolfman", "mummy"), wilds=0)
    )


@both_games
def test_each_setting_is_a_parameter_that_a_games_string_names(game):
    text = str(pyspiel.load_game(f"monsterrules_{game}"))
    assert all(f"{name}=" in text for name in mr.GAMES[game].settings.fields())


def test_two_options_give_the_stricter_version_b_and_wild():
    name = "monsterrules_created(version=B,challenge_building=matching,spite_steals=never)"
    options = created.Options(challenge_building="matching", spite_steals="never")
    start = pyspiel.load_game(name).new_initial_state().match.state
    assert start == created.new_game(version="B", options=options)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("pocket(ties=duel)", "Option ties"),
        ("pocket(card_count=-1)", "card_count"),
        ("pocket(deck_size=49)", "deck_size"),
        ("pocket(deck_size=4)", "only 2 cards besides the leaders"),
        ("pocket(ratings=secret)", "ratings must be"),
        ("pocket(max_history=-1)", "max_history"),
        ("pocket(deck=Yeti;weak|Ogre;weak)", "a title and four ratings"),
        ("created(max_actions=0)", "max_actions"),
        ("created(monsters=6)", "monsters"),
        ("created(hand_size=0)", "hand"),
    ],
)
def test_a_wrong_parameter_is_named(name, fault):
    with pytest.raises(mr.InvalidSetupError, match=fault):
        pyspiel.load_game(f"monsterrules_{name}")


@pytest.mark.parametrize(
    "parameters",
    [
        {"spinner": "1,2,3"},
        {"leaders": '["Boo, (the) = Ghost", "100%2541"]'},
        {"spinner": "1", "board": BOARD, "card_count": 2},
        {"spinner": "My spinner (new):\n1\n2\ngive"},
        {"board": BOARD.replace(" ", ","), "card_count": 2},
        {"board": "Io It If I * Vo Vt Vf So St Sf No Nt Nf|", "card_count": 1},
        {"board": "my board (2), a=b.txt", "card_count": 2},
        {"deck": "my deck (2), a=b.csv", "card_count": 2},
        {"deck": "12", "deck_size": 4, "ratings": "unknown", "card_count": 2},
    ],
    ids=str,
)
def test_a_game_is_restored_from_its_string_or_pickle_without_its_files(
    parameters, tmp_path, monkeypatch
):
    titles = ['"Boo, (the) = Ghost"', "a|b;c", "100%41", "Кощей", "Ogre"]
    deck = "name,volcano,swamp,ice,city\n" + "".join(f"{t},weak,?,weak,strong\n" for t in titles)
    for name in "my deck (2), a=b.csv", "12":
        (tmp_path / name).write_text(deck, "utf-8")
    (tmp_path / "my board (2), a=b.txt").write_text(BOARD.replace("|", "\n"))
    monkeypatch.chdir(tmp_path)
    game = pyspiel.load_game("monsterrules_pocket", parameters)
    state = game.new_initial_state()
    if "ratings" not in parameters and "deck" in parameters:
        assert state.match.state.deck == pocket.parse_deck(deck)
    monkeypatch.chdir(ROOT)
    text = pyspiel.serialize_game_and_state(game, state)
    for restored in (
        pyspiel.load_game(str(game)),
        pyspiel.deserialize_game_and_state(text)[0],
        pickle.loads(pickle.dumps(game)),
        pickle.loads(pickle.dumps(state)).get_game(),
    ):
        assert str(restored) == str(game)
        assert restored.new_initial_state().match == state.match


@pytest.mark.parametrize(("name", "least"), [("pocket", 34), ("created", 9)])
def test_max_history_must_leave_room_for_a_decision(name, least):
    with pytest.raises(mr.InvalidSetupError, match=f"max_history must be over {least - 1}"):
        pyspiel.load_game(f"monsterrules_{name}(max_history={least - 1})")
    state = pyspiel.load_game(f"monsterrules_{name}(max_history={least})").new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.chance_outcomes()[0][0])
    assert not state.is_terminal()
    assert state.child(state.legal_actions()[0]).is_terminal()


def test_only_a_game_that_can_ask_for_ratings_counts_their_ids():
    assert pyspiel.load_game("monsterrules_pocket").max_chance_outcomes() == 8 + 48 + 81
    assert (
        pyspiel.load_game("monsterrules_pocket(ratings=unknown)").max_chance_outcomes()
        == 137 + 48 * 4
    )


@pytest.mark.parametrize(
    "name", [f"{TINY},ratings=unknown,max_history=15)", f"{TINY_CARDS},max_history=5)"]
)
@pytest.mark.slow
def test_information_state_tensors_are_equal_just_where_the_strings_are(name):
    everything = list(whole_tree(pyspiel.load_game(name).new_initial_state()))
    seen = {
        (
            state.information_state_string(seat),
            np.float32(state.information_state_tensor(seat)).tobytes(),
        )
        for state in everything
        for seat in (0, 1)
    }
    strings, tensors = map(set, zip(*seen, strict=True))
    assert 100 < len(strings) == len(tensors) == len(seen) < 2 * len(everything)


@pytest.mark.parametrize(
    "name",
    [
        "monsterrules_pocket(max_history=400,ratings=unknown,battles=optional)",
        "monsterrules_pocket(max_history=400,players=3)",
        f"{TINY},max_history=60,summons=anyone,tunnel_exit=spin_again,sharing=battle_only)",
        "monsterrules_pocket(max_history=400,players=4,summons=anyone,shield=army)",
        "monsterrules_created(max_history=200,scientist_cost=0,mixed_building=replace)",
        "monsterrules_created(max_history=200,stolen_part=hand,version=B,challenge_building=replace)",
    ],
)
def test_the_tensor_has_a_row_for_each_action_and_hides_a_rivals_draws(name):
    *played, last = states(name)
    observer = last.get_game().make_py_observer(pyspiel.IIGObservationType(perfect_recall=True))
    observer.set_from(last, 0)
    rows = zip(observer.dict["history_actors"], observer.dict["history_actions"], strict=True)
    recalled = [
        last.action_to_string(-1 if actor[-1] else actor.argmax(), ids.argmax())
        if ids.any()
        else "unseen"
        for actor, ids in rows
        if actor.any()
    ]
    expected = []
    for state, action in zip(played, last.match.history, strict=True):
        told = mr.events(state.match.state, action, 0)
        if isinstance(told and told[-1], pocket.Challenged):
            action = pocket.Challenge(action.seat, action.rival, told[-1].territory)
        unseen = isinstance(action, created.Draw) and told[0].seat != 0
        expected.append("unseen" if unseen else str(action))
    if (battle := getattr(last.match.state, "battle", None)) and battle.pick:
        expected.pop()
    # The challenger's pick is recalled first, whoever made theirs first.
    assert sorted(recalled) == sorted(expected)
    assert [a for a in recalled if " pick " not in a] == [a for a in expected if " pick " not in a]


def test_a_game_has_an_information_state_tensor_only_if_its_history_has_a_limit():
    for name in GAMES:
        assert pyspiel.load_game(name).get_type().provides_information_state_tensor == (
            "max_history" in name
        )


@pytest.mark.slow
def test_openspiels_cfr_solves_a_tiny_game():
    from open_spiel.python.algorithms import cfr, exploitability

    game = pyspiel.load_game(f"{TINY},max_history=14)")
    solver = cfr.CFRPlusSolver(game)
    before = exploitability.nash_conv(game, solver.average_policy())
    for _ in range(10):
        solver.evaluate_and_update_policy()
    assert exploitability.nash_conv(game, solver.average_policy()) < before / 10


@both_games
def test_a_limit_on_the_history_keeps_outcome_sampling_within_the_stack(game):
    from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver

    solver = OutcomeSamplingSolver(pyspiel.load_game(f"monsterrules_{game}(max_history=200)"))
    solver.iteration()
    assert solver._infostates


@pytest.mark.parametrize(
    "name", [*GAMES[:4], "monsterrules_pocket(ratings=unknown,max_history=300)"]
)
@pytest.mark.slow
def test_a_resampled_state_keeps_its_players_information_and_nobody_elses(name):
    sampler = Random(1).random
    for state in list(states(name, most=300))[:-1:3]:
        sample = state.resample_from_infostate(0, sampler).resample_from_infostate(0, sampler)
        for look in "information_state_string", "observation_string", "observation_tensor":
            assert getattr(sample, look)(0) == getattr(state, look)(0)
        assert sample.current_player() == state.current_player()
        assert sample.node.recall(1).text == state.node.recall(mr.SPECTATOR).text


@pytest.mark.parametrize("ratings", ["known", "unknown"])
@pytest.mark.slow
def test_a_resampled_board_game_differs_in_a_sealed_pick_alone(ratings):
    sampler, differed = Random(1).random, 0
    for state in list(states(f"monsterrules_pocket(ratings={ratings})", most=600))[32:-1]:
        true, sample = state.match.state, state.resample_from_infostate(1, sampler).match.state
        assert sample.deck == true.deck
        assert sample == true or true.battle.picked == (0,)
        differed += sample != true
    assert differed


def test_a_resampled_hand_keeps_a_part_that_was_stolen_into_it():
    sampler, hands = Random(1).random, []
    for state in list(states("monsterrules_created(stolen_part=hand)", most=300))[:-1]:
        told = state.match.events(0, since=max(state.match.step - 1, 0))
        for steal in (e for e in told if isinstance(e, created.Stole) and e.seat == 1):
            for _ in range(5):
                again = state.resample_from_infostate(0, sampler).resample_from_infostate(
                    0, sampler
                )
                hands.append(again.match.state.hands[1])
                assert steal.part in hands[-1]
    assert len(set(hands)) > len(hands) / 2 > 0


@pytest.mark.parametrize("horizon", ["max_actions=9", "max_history=25"])
def test_a_resampled_state_is_as_far_from_the_horizon(horizon):
    *played, last = states(f"monsterrules_created(scientists=0,{horizon})")
    sample, rng = played[12].resample_from_infostate(0, lambda: 0.5), Random(0)
    while not sample.is_terminal():
        advance(sample, rng)
    assert 12 + sample.move_number() == last.move_number()


@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_copy_of_a_state_plays_on_by_itself(copied):
    *_, state = states(GAMES[3], most=20)
    other = copied(state)
    assert (other.match, other.history()) == (state.match, state.history())
    advance(other, Random(0))
    assert other.match.step == state.match.step + 1 == 21
    assert state.clone().match is state.match


@pytest.mark.slow
def test_a_pickle_loads_in_a_process_that_has_not_registered_the_games():
    *_, state = states(GAMES[4], most=9)
    program = (
        "import pickle, sys; game, state = pickle.load(sys.stdin.buffer);"
        "print(game, state.child(state.legal_actions()[0]).information_state_string(0), end='')"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", program], input=pickle.dumps((state.get_game(), state)), cwd=ROOT
    )
    child = state.child(state.legal_actions()[0])
    assert said.decode() == f"{state.get_game()} {child.information_state_string(0)}"
