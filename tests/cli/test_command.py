"""The terminal command, run as a user runs it."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from importlib import metadata
from types import SimpleNamespace

import attrs
import pytest
from attrs import evolve

import monsterrules as mr
from monsterrules import bots, created, formats, pocket
from monsterrules.cli import simulate
from tests.cli.kit import COMMAND, ENV, lines, save, saved

NO_REVERSE = pocket.Options.readings()["backtracking"]["no_reverse"]


@pytest.mark.parametrize("game", ["pocket --card-count 4", "created"])
def test_a_person_plays_a_bot_to_the_end_by_numbers_and_replays_it(run, game):
    said = run(f"play {game} Ann heuristic --seed 1 --save g.json", "1\n" * 500)
    assert re.search(r"(wins|share the win) \(scores", said)
    assert "turn.order]" in run("replay g.json")
    assert formats.read_record(run("replay g.json --record")).outcome


def test_the_terminal_says_whose_each_score_is(run):
    game = pocket.edit(
        pocket.new_game(3),
        victory_piles={2: ["ogre", "roc"]},
        resigned=[1],
        positions={1: None},
        board_cards={"a1": "tengu"},
    )
    save("g.json", game, manual_chance=True, names=["Ann", "Bob", "Cy"])
    ending = "Cy wins (scores 0 for Ann, 0 for Bob and 2 for Cy)."
    refereed = run("referee --resume g.json", lines("Ann resigns", "quit"))
    for said in refereed, run("replay g.json"), run("replay g.json --all"):
        assert ending in " ".join(said.split())
        assert "0-0-2" not in said


def test_loose_typing_is_understood_and_a_refusal_cites_its_rule(run, tmp_path):
    save(
        tmp_path / "g.json",
        pocket.edit(pocket.new_game(), positions={0: "d1"}, board_cards={"c1": "roc"}, spin=1),
    )
    said = run(
        "play pocket Player random --resume g.json", "d2\n99\nblah\nrule tunnel.chain\nMove to C1\n"
    )
    assert "cannot end on one. [pocket.field.no-landing]" in said
    assert said.count("not a choice") == 2
    assert "may use both tunnels" in said
    assert "Player collects Roc." in said


def test_naming_a_card_never_discards_it_unasked(run, tmp_path):
    hands = [["wild", "mummy-head", "igor-body", "igor-head"], ["zombie-head"]]
    save(
        tmp_path / "g.json",
        created.edit(created.new_game(), hands=hands, tables={0: ["vampire-head"]}),
    )
    said = run("play created Al random --resume g.json", "mummy\nplace mummy head\nresign\nno\n")
    assert "Did you mean" in said
    assert "[created.part.one-per-slot]" in said
    assert mr.loads((tmp_path / "g.json").read_text(), mr.Match).history == ()


def test_hands_and_picks_are_wiped_before_the_next_player_looks(run, tmp_path):
    hands = [["wolfman-head", "wolfman-body", "wild", "wild"], ["zombie-head"]]
    save(tmp_path / "c.json", created.edit(created.new_game(), hands=hands))
    ann, bob, *_ = run("play created Ann Bob --resume c.json", "\nd wild\n\n").split("\n" * 50)
    assert "Wolfman Body" in ann
    assert "Zombie Head" not in ann
    assert "Pass the keyboard to Bob" in bob
    assert "Wolfman Body" not in bob
    fight = {
        "positions": ["a1", "a1"],
        "armies": [["roc", "ogre"], ["tengu"]],
        "battle": pocket.Battle(0, 1, "ice"),
    }
    save(tmp_path / "p.json", pocket.edit(pocket.new_game(), **fight))
    _, bob, *_ = run("play pocket Ann Bob --resume p.json", "\nroc\n\n").split("\n" * 50)
    assert "Ann picks a warrior." in bob
    assert "picked" not in bob


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
@pytest.mark.slow
def test_ctrl_c_loses_nothing(run, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    arguments = [*COMMAND, "play", "created", "--stolen-part", "hand", "--seed", "3"]

    def hear_ctrl_c():  # a background job inherits it as ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        arguments, cwd=tmp_path, env=ENV, preexec_fn=hear_ctrl_c, **pipes
    ) as game:
        game.stdin.write("1\n")
        game.stdin.flush()
        said = ""
        while said.count("Player> ") < 2:
            said += game.stdout.read(1) or pytest.fail(said)
        for _ in range(5):  # a signal just before the read begins does not interrupt it
            game.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                game.wait(5)
                break
        game.stdin.close()
        assert "play created --resume created-1.json" in game.stdout.read()
    assert [path.name for path in tmp_path.iterdir()] == ["created-1.json"]
    match = mr.loads((tmp_path / "created-1.json").read_text(), mr.Match)
    assert (match.state.options.stolen_part, match.ticket(0)) == ("hand", 1)


@pytest.mark.parametrize(
    ("seats", "typed"), [("Ann expert expert", ["resign", "yes"]), ("expert expert", [])]
)
def test_once_no_person_is_left_the_bots_game_is_told_and_comes_to_an_end(
    run, monkeypatch, seats, typed
):
    monkeypatch.setattr(bots, "MAX_ACTIONS", 40)
    line = f"play created {seats} --version B --challenge-building matching --seed 1 --save g.json"
    said = run(line, lines(*typed))
    assert said.count("Expert bot 1 draws a card.") > 15
    assert saved("g.json").outcome.winners == ()
    assert "To see it again" in said


def test_a_near_miss_is_played_only_after_a_yes(run):
    fight = {"positions": ["a1", "a1"], "armies": [["kraken", "roc"], ["tengu"]]}
    save("g.json", pocket.edit(pocket.new_game(), battle=pocket.Battle(0, 1, "ice"), **fight))
    line = "play pocket Ann random --resume g.json"
    assert "Did you mean: Pick Kraken?" in run(line, lines("kracken", "no", "yes"))
    assert saved("g.json").to_act == (0,)
    assert "Ann's Kraken" in run(line, lines("kracken", "yes"))


@pytest.mark.parametrize("again", ["play --resume g.json", "play created --resume g.json"])
def test_a_resumed_game_knows_its_people_and_bots(run, again):
    run("play created Ann Expert --seed 1 --save g.json")
    assert saved("g.json").names == ("Ann", "Expert bot 1")
    said = run(again, lines("1") * 6)
    assert "Expert bot 1 draws a card." in said
    assert set(re.findall(r"(\w+)> ", said)) == {"Ann"}


def test_seats_that_are_listed_again_are_kept_with_a_save_that_had_none(run):
    save("g.json", created.new_game())
    history = saved("g.json").history
    assert "Zoe> " in run("play created Zoe random --resume g.json --version A")
    assert (saved("g.json").names, saved("g.json").history) == (("Zoe", "Random bot 1"), history)


def test_a_pasted_record_is_resumed_and_never_written_over(run, tmp_path):
    match = mr.Match.start(created.new_game(), seed=1, names=["Ann", "Random bot 1"])
    (tmp_path / "g.txt").write_text(pasted := f"```\n{formats.write_record(match)}```\n")
    assert "--resume created-1.json" in run("play --resume g.txt", lines("1"))
    assert (tmp_path / "g.txt").read_text() == pasted


@pytest.mark.parametrize(("game", "is_offered"), [(pocket, True), (created, False)])
def test_the_recommended_rules_are_offered_first_if_they_are_not_the_default(run, game, is_offered):
    name = game.new_game().game
    assert ("--recommended" in run(f"play {name} --save a.json").splitlines()[0]) == is_offered
    assert re.search(r"--[\w-]+", run(f"play {name} --help"))[0] == "--recommended"
    run(f"play {name} --recommended --save b.json")
    options = [saved(path).state.options for path in ("a.json", "b.json")]
    assert options == [game.Options(), game.RECOMMENDED]


@pytest.mark.slow
@pytest.mark.parametrize("game", [pocket, created])
def test_every_reading_is_a_flag_that_outranks_the_recommended_one(run, game):
    for option, values in game.Options.readings().items():
        for value in values:
            flag, path = f"--{option.replace('_', '-')} {value}", f"{option}-{value}.json"
            run(f"play {game.new_game().game} --recommended {flag} --save {path}")
            assert saved(path).state.options == evolve(game.RECOMMENDED, **{option: value})


def test_the_set_up_has_flags(run):
    run("play created --hand-size 5 --version b --monsters blob,ghoul --save c.json")
    state = saved("c.json").state
    assert (state.hand_size, state.version, state.deck.monsters) == (5, "B", ("blob", "ghoul"))
    run("referee created 3 --dealer 0 --save d.json")
    run("referee pocket 3 --first 2 --save f.json")
    assert (saved("d.json").state.turn, saved("f.json").state.turn) == (1, 2)
    run("play pocket --leaders roc,witch --spinner 1 --save p.json")
    assert (saved("p.json").state.leaders, saved("p.json").state.spin) == (("roc", "witch"), 1)


NEARLY_BUILT = created.edit(
    created.new_game(),
    hands=[
        ["mummy-head", "igor-body", "igor-left-leg", "igor-right-leg"],
        ["zombie-head", "wild", "wild"],
    ],
    tables=[[f"{monster}-{slot}" for slot in created.SLOTS[1:]] for monster in ("mummy", "zombie")],
)


def test_a_hint_puts_the_winning_play_first_and_changes_nothing(run):
    save("g.json", NEARLY_BUILT)
    said = run("play created Ann random --resume g.json", lines("hint"))
    assert f"advice:\n 1) Place Mummy Head\n{bots.hint(mr.view(NEARLY_BUILT, 0))}\n" in said
    assert re.search(r"best choices:\n 1\) Place Mummy Head: 100%", said)
    assert saved("g.json").history == ()


def test_a_hint_admits_that_the_choices_are_alike(run):
    deck = pocket.Deck(pocket.Card(card.title, None, None, None, None) for card in pocket.DECK)
    fight = {"positions": ["a1", "a1"], "armies": [["kraken", "roc"], ["tengu"]]}
    state = pocket.edit(pocket.new_game(deck=deck), battle=pocket.Battle(0, 1, "ice"), **fight)
    save("g.json", state)
    advice = run("play pocket Ann random --resume g.json", lines("hint")).split("advice:")[1]
    assert str(bots.hint(mr.view(state, 0))) in " ".join(advice.split())
    assert "Pick" not in advice.split("Your chance")[0]


def test_a_replay_tells_every_secret_only_when_asked(run):
    save("g.json", created.new_game(), names=["Ann", "Bob"])
    told, plain = run("replay g.json --all"), run("replay g.json")
    narrator = mr.Narrator(saved("g.json").view(0), ["Ann", "Bob"])
    for seat, hand in enumerate(saved("g.json").state.hands):
        titles = "|".join(narrator.gettext("{card}", card=card) for card in hand)
        secret = f"{narrator.gettext('{seat}', seat=seat)}( is dealt| draws|'s hand:) ({titles})"
        assert (len(re.findall(secret, told)), re.findall(secret, plain)) == (len(hand) + 1, [])


@pytest.mark.parametrize("line", ["play --resume", "referee --resume", "replay", "replay --all"])
def test_a_stopped_match_is_shown_as_it_ended(run, tmp_path, line):
    terms = {"names": ["Ann", "Bob"], "manual_chance": "referee" in line}
    match = mr.Match.start(NEARLY_BUILT, seed=1, **terms).stop()
    (tmp_path / "g.json").write_text(mr.dumps(match))
    said = run(f"{line} g.json", lines("undo", "1"))
    assert "Nobody wins" in said
    assert "was stopped before the game ended" in said
    assert "> " not in said
    assert saved("g.json") == match


def test_a_review_finds_the_win_that_was_thrown_away(run, tmp_path):
    match = mr.Match.start(NEARLY_BUILT, seed=1, names=["Ann", "Bob"])
    match = match.play(created.Discard(0, "mummy-head"), seat=0)
    match = match.play(created.Place(1, "zombie-head"), seat=1)
    (tmp_path / "g.json").write_text(mr.dumps(match))
    said = run("replay g.json --review --playouts 20")
    assert re.search(r"Ann\n  Played: Discard Mummy Head.*\n  Better: Place Mummy Head: 100%", said)
    assert "Bob" not in said
    assert "No decision" in run("replay g.json --review --playouts 20 --seat 1")


def test_a_rule_at_the_prompt_is_this_games_as_it_is_read(run):
    said = run("play pocket --recommended", lines("rule backtracking", "rule igor"))
    assert f"pocket.move.backtracking  Doubling back\n  {NO_REVERSE}" in said
    assert "No rule of this game" in said


def test_the_version_is_that_of_the_installed_package(run):
    assert run("--version").startswith(f"monsterrules {metadata.version('monsterrules')} (Python 3")


def test_schema_prints_the_librarys(run):
    assert json.loads(run("schema")) == formats.json_schema()


@pytest.mark.parametrize("line", ["", "play", "referee pocket", "simulate created", "replay"])
def test_help_shows_no_type_after_a_flag(run, line):
    said = run(f"{line} --help")
    assert "Show this message" in said
    assert "bool" not in said.lower()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play pocket a b c d e", "from 2 to 4"),
        ("play pocket --blocking walls", "'active_field', 'none' or 'all_leaders'"),
        ("play pocket --save g.json", "g.json exists"),
        ("play pocket --resume g.json", "is a game of created"),
        ("play created --resume g.json --version B", "keeps its own set-up"),
        ("play created --resume g.json --dealer 0", "keeps its own set-up"),
        ("play created --dealer 2", "--dealer: The seat must be"),
        ("play created --resume g.json", "List all 2 seats again"),
        ("play pocket Ann heuristc", "too like the bot"),
        ("play pocket Ann ann", "Two people"),
        ("play created --resume g.json --seed 1", "keeps its own set-up"),
        ("play created --hand-size many", "--hand-size: 'many' is not a whole number"),
        ("play created --translations g.json", "not a compiled catalogue"),
        ("play created --save missing/g.json", "Cannot save to missing"),
        ("referee --resume g.json", "Use: monsterrules play --resume g.json"),
        ("replay g.json --record --review", "not both"),
        ("replay g.json --all --seat 0", "not both"),
        ("serve --public-url example.org", "--public-url must be"),
        ("replay missing.txt", "missing.txt"),
        ("rule pocket.tunel.chain", "Did you mean pocket.tunnel.chain"),
    ],
)
def test_a_mistake_gets_a_message_and_a_failing_status(run, tmp_path, line, cause):
    save(tmp_path / "g.json", created.new_game())
    assert re.match(f"failed: .*{cause}", run(line))


def test_rule_finds_clauses_by_a_word_with_their_options(run):
    assert f"no_reverse: {NO_REVERSE}" in run("rule backtracking")
    assert "pocket.field.no-landing" in run("rule force feild")


@pytest.mark.slow
def test_simulate_gives_the_same_figures_as_json_or_a_table_with_any_jobs(run):
    line = "simulate created heuristic random --games 20 --seed 1"
    expected = bots.simulate(
        created.new_game(), [bots.heuristic_bot, bots.random_bot], games=20, seed=1
    )
    assert json.loads(run(f"{line} --json --jobs 2")) == expected.to_dict()
    assert f"{expected.shares[0].value:.1%}" in run(line)


def test_without_the_extra_it_says_how_to_install_it():
    script = "import sys; sys.modules['typer'] = None; from monsterrules.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", script], env=ENV, capture_output=True, text=True)
    assert (done.returncode, 'pip install ".[cli]"' in done.stderr) == (1, True)


def test_simulate_rotates_seats_and_compares_set_ups(run):
    line = "simulate created expert random --games 12 --seed 1 --rotate --hand-size 4"
    line += " --versus recommended --versus stolen-part=hand --versus bots=heuristic,random"
    options = attrs.evolve(created.RECOMMENDED, stolen_part="hand")
    expected = bots.compare(
        (created.new_game(hand_size=4), [bots.expert_bot, bots.random_bot]),
        (created.new_game(hand_size=4, options=options), [bots.heuristic_bot, bots.random_bot]),
        games=12,
        seed=1,
        rotate=True,
    )
    assert json.loads(run(f"{line} --json")) == expected.to_dict()
    table, turns = run(line), expected.difference.turns
    assert "Bot 0 wins (expert, then heuristic)" in table
    assert f"{turns.low:+.1f} to {turns.high:+.1f}" in table


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("colour=red", "--versus must be"),
        ("first", "needs a value"),
        ("recommended=no", "takes no value"),
        ("ties=never", "last_victor"),
        ("bots=genius,random", "A bot must be"),
    ],
)
def test_a_wrong_comparison_names_its_cause(run, change, cause):
    assert cause in run(f"simulate pocket --games 1 --versus {change}")


def test_simulate_asks_windows_for_no_more_processes_than_it_has(run, monkeypatch):
    asked = []
    monkeypatch.setattr(simulate, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(simulate, "ProcessPoolExecutor", lambda jobs, _: asked.append(jobs))
    assert "Turns" in run("simulate created --games 1 --jobs 200")
    assert asked == [61]
