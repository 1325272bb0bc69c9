"""Small games of three players, walked whole: every action and resignation in every state."""

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.harness.lockstep import walk
from tests.spec.pocket import bridge, model

# The only number on the spinners is 2, with which a leader can land on few of these spaces.
SPARSE = "If .  *  So Vo .\nSt Io Nt It Vt Nf\nSf .  V  No Vf ."
DENSE = "*  Vo Vf So Nf\nVt Sf Nt No St\nIt V  If Io ."
DECK = pocket.Deck(
    pocket.Card(name, *[rating] * 4)
    for name, rating in {"imp": "weak", "rat": "weak", "ogre": "strong", "yeti": "?"}.items()
)


def game(board, spinner, **options):
    parts = {"board": pocket.parse_board(board), "spinner": spinner, "deck": DECK}
    options = pocket.Options(**options)
    return pocket.new_game(3, leaders=["a", "b", "c"], card_count=1, options=options, **parts)


TRADING = game(SPARSE, [2, "give", "take"])
CROWDED = game(
    DENSE,
    [2, "take"],
    turning="straight",
    tunnel_entry="optional",
    tunnel_cost=1,
    blocking="all_leaders",
    sharing="battle_only",
    empty_trade="spin_again",
    protection="until_moved",
    shield="army",
    winners="still_in",
)
FIGHTING = game(
    SPARSE,
    [2],
    backtracking="no_reverse",
    blocking="none",
    protection="round_anywhere",
    battles="forced_by_transporter",
    start_space="attacker_chooses",
    ties="last_victor",
)
SUMMONING = game(
    SPARSE,
    [2],
    backtracking="no_revisit",
    tunnel_entry="on_landing",
    tunnel_exit="spin_again",
    protection="one_turn",
    summons="anyone",
    battles="optional",
)
A_CARD_LEFT = {"armies": [["imp"], ["ogre"], []], "board_cards": {"c3": "rat"}}
ONE_PROTECTED = {"armies": [["imp"], ["ogre"], ["rat"]], "positions": {2: "c1"}, "protected": [2]}
TWO_BATTLES = {"armies": [["imp", "ogre"], ["rat"], ["yeti"]]}
# Each first state, with the numbers of states and of actions between them.
GAMES = {
    "trading": (pocket.edit(TRADING, **A_CARD_LEFT), 39_471, 192_492),
    "crowded": (pocket.edit(CROWDED, **ONE_PROTECTED), 11_207, 41_291),
    "fighting": (pocket.edit(FIGHTING, **TWO_BATTLES), 25_677, 83_089),
    "summoning": (pocket.edit(SUMMONING, **A_CARD_LEFT), 2_172, 8_378),
}


def can_still_end(successors):
    """The states from which some line of play ends the game without a resignation."""
    predecessors = {state: [] for state in successors}
    for state, following in successors.items():
        for successor in following:
            if successor.resigned == state.resigned:
                predecessors[successor].append(state)
    found = newest = {state for state in successors if mr.outcome(state)}
    while newest := {earlier for state in newest for earlier in predecessors[state]} - found:
        found |= newest
    return found


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", GAMES)
def test_the_library_agrees_with_the_model_in_a_whole_small_game(name):
    first, states, edges = GAMES[name]
    found = walk(bridge, first)
    assert (len(found.successors), found.edges) == (states, edges)
    assert can_still_end(found.successors) == found.successors.keys()
    assert {"pocket.transporter.summons", "pocket.field.duration"} <= found.clauses
    endings = {end for end in map(mr.outcome, found.successors) if end}
    assert {end.reason for end in endings} == {"armies_spent", "resignation"}
    assert {end.winners for end in endings if any(end.scores)} >= {(0,), (1,), (2,)}


def test_the_small_games_have_every_value_of_every_option():
    chosen = [first.options for first, _, _ in GAMES.values()]
    for name, values in model.OPTIONS.items():
        assert {getattr(options, name) for options in chosen} == set(values)
