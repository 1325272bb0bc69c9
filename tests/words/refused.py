"""A refusal of every code, each from a real try."""

from functools import cache
from itertools import chain
from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import conceivable, play, steps

UNRATED = pocket.Deck(pocket.Card(card.title, None, None, None, None) for card in pocket.DECK)
STRICT = pocket.Options(backtracking="no_reverse", blocking="all_leaders")
LITERAL = pocket.Options(tunnel_entry="on_landing", sharing="battle_only", shield="army")
FOUGHT = ["ogre", "griffin"]
SHIELDED = {"positions": {1: "d2"}, "armies": [[], ["kraken"], ["ogre"]], "protected": [1]}
STARTS = [
    pocket.new_game(3, card_count=9),
    pocket.new_game(3, card_count=9, deck=UNRATED, options=STRICT),
    pocket.new_game(3, card_count=9, options=LITERAL),
    pocket.new_game(3, card_count=9, options=pocket.Options(turning="straight")),
    created.new_game(3, options=created.Options(scientist_chain="forbidden")),
    created.new_game(3, version="B", options=created.Options(specials="when_no_part")),
    created.new_game(3, version="B", options=created.Options(challenge_building="matching")),
]


def games():
    """Whole games from each start, as lists of states with their actions."""
    return [list(steps(start, Random(seed), 1500)) for start in STARTS for seed in range(2)]


def _in_play():
    for game in games():
        by_phase = {}
        for state, _ in game:
            by_phase.setdefault(state.phase, []).append(state)
        over = mr.apply(*game[-1])
        for states in *by_phase.values(), [over]:
            for state in states[:: len(states) // 8 + 1]:
                for action in *conceivable(state), *map(mr.Resign, range(state.players + 1)):
                    yield state, mr.why_illegal(state, action)


def _under(options, **facts):
    game = pocket.new_game(3, options=pocket.Options(**options))
    return pocket.edit(game, board_cards={"a9": "roc"}, **facts)


def _arranged():
    board = pocket.edit(pocket.new_game(3), armies=[["tengu"], ["kraken"], ["harpy"]])
    on_the_start = pocket.edit(
        pocket.new_game(options=pocket.Options(start_space="attacker_chooses")),
        armies=[["tengu"], ["kraken"]],
        phase="challenge",
    )
    sheltered = pocket.edit(board, positions={0: "b2", 1: "d2"}, protected=[1], phase="challenge")
    guarded = pocket.edit(
        pocket.new_game(3, options=LITERAL),
        armies=[[], ["kraken"], ["harpy"]],
        positions={1: "d2"},
        protected=[1],
        spin="take",
    )
    dealt = play(created.new_game(hand_size=1), "chance draw wild", "chance draw wild")
    too_many = created.edit(dealt, hands={0: ["wild", "mummy-head"]}, phase="trim")
    match = mr.Match.start(board, seed=1)
    move = mr.legal_actions(match.state)[0]
    calls = [
        lambda: play(_under({"turning": "straight"}, spin=2), "0 move f6"),
        lambda: play(
            _under({"tunnel_entry": "on_landing"}, positions={0: "c4"}, spin=2), "0 move g8"
        ),
        lambda: play(_under({"sharing": "battle_only"}, positions={1: "e4"}, spin=1), "0 move e4"),
        lambda: play(_under({"shield": "army"}, **SHIELDED, spin="take"), "0 take kraken"),
        lambda: mr.apply(board, created.Scientist(0)),
        lambda: mr.apply(board, "0 pass"),
        lambda: play(on_the_start, "0 challenge 1"),
        lambda: play(sheltered, "0 challenge 1"),
        lambda: play(pocket.edit(sheltered, victor=0, victory_piles={0: FOUGHT}), "0 field d2"),
        lambda: play(guarded, "0 take kraken"),
        lambda: play(dealt, "chance draw mummy-head"),
        lambda: play(too_many, "0 scientist"),
        lambda: pocket.Pass(-1),
        lambda: pocket.Deal("!"),
        lambda: pocket.Spin(-1),
        lambda: pocket.Rate("tengu", "mighty"),
        lambda: match.play(move, seat=9),
        lambda: match.play(move, seat=2),
        lambda: match.play(move, seat=move.seat, ticket="1"),
        lambda: match.play(move, seat=move.seat, ticket=5),
        lambda: match.take_back(0),
        lambda: mr.Match.start(board, seed=1, max_actions=0).play(move, seat=move.seat),
    ]
    for call in calls:
        with pytest.raises(mr.IllegalActionError) as caught:
            call()
        yield board, caught.value.refusal


@cache
def by_code():
    """Each code's first refusal, with the view of a spectator of its game."""
    found = {}
    for state, refusal in chain(_in_play(), _arranged()):
        if refusal and refusal.code not in found:
            found[refusal.code] = mr.view(state, mr.SPECTATOR), refusal
    return found
