"""Last turns and resignations."""

from hypothesis import assume
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.harness.drawing import choose
from tests.spec.pocket.strategies.moving import landings, past_a_rival
from tests.spec.pocket.strategies.playing import plays, positions, protecting, turns
from tests.spec.pocket.strategies.setting_up import edit, layings, one_of, spare_cards, with_leaders
from tests.spec.pocket.words import (
    NAMES,
    Play,
    armed,
    challengeable,
    destinations,
    rivals,
    seats_in,
    unprotected,
)


@st.composite
def endings(draw, **options):
    """The last turn of a game: no card is on the board, and one army at most is left."""
    state = draw(positions("spin", **options) | positions("field", **options))
    last = one_of(draw, {*seats_in(state), None})
    armies = {seat: [] for seat in armed(state) - {last}}
    turn = draw(turns(st.just(edit(state, board_cards={}, armies=armies))))
    assume(len(armed(turn.after)) <= 1)
    return turn


def last_turns():
    """Turns that may end with no card on the board."""
    states = positions() | protecting("everyone", protection="until_moved")
    on_a_bare_board = states.map(lambda state: edit(state, board_cards={}))
    return turns(positions() | on_a_bare_board | landings("card").map(lambda move: move.before))


@st.composite
def with_a_safe_lead(draw):
    """A turn opens on a bare board, and the armies are too small to make up one player's lead."""
    state = draw(positions("spin"))
    cards, seats = [name for name in NAMES if name not in state.leaders], sorted(seats_in(state))
    armies = {seat: [cards.pop(), cards.pop()] for seat in seats}
    piles = {seat: [] for seat in range(state.players)} | {choose(draw, seats): cards[:16]}
    return edit(state, board_cards={}, armies=armies, victory_piles=piles, recent_victors=[])


@st.composite
def with_the_last_army(draw, **options):
    """A turn opens on a bare board, and only its player has an army."""
    state = draw(positions("spin", **options))
    armies = {seat: [] for seat in rivals(state)}
    army = state.armies[state.turn] or spare_cards(state)[:1]
    assume(army)
    return edit(state, board_cards={}, armies=armies | {state.turn: army})


def plays_of_any_kind():
    """A step of the set-up or of a turn, or the last turn of a game."""
    return plays(positions()) | plays(layings()) | endings()


def fighters(state):
    return {state.battle.challenger, state.battle.defender}


def bystanders(state):
    return rivals(state) - {state.victor} - (fighters(state) if state.battle else set())


WHO = {
    "anyone": seats_in,
    "a rival": rivals,
    "an armed rival": lambda state: rivals(state) & armed(state),
    "a rival to challenge": challengeable,
    "an unprotected player": unprotected,
    "the mover or the victor": lambda state: {state.turn, state.victor} - {None},
    "a fighter": fighters,
    "a bystander": bystanders,
}


@st.composite
def resignations(draw, states, who="anyone"):
    """A state, and the resignation of a seat that is described in `WHO`."""
    state = draw(states)
    return Play(state, (mr.Resign(one_of(draw, WHO[who](state))),))


def three_in(states):
    """The positions in which the game would outlast a resignation."""
    return states.filter(lambda state: len(seats_in(state)) > 2)


def any_step():
    """Under these options, only a take or a challenge can be left with nothing to choose."""
    return positions(sharing="allowed", shield="leader")


def late_in_a_battle():
    return positions("rate") | positions("field")


def last_gifts():
    """The player must give away their only card, and no card is on the board."""
    return positions("give").map(
        lambda state: edit(state, board_cards={}, armies={state.turn: state.armies[state.turn][:1]})
    )


def moves_past_rivals():
    """A move is due, and a rival may be in its way."""
    walked = past_a_rival(blocking="active_field") | past_a_rival(blocking="all_leaders")
    return walked.map(lambda walk: walk.state).filter(destinations)


@st.composite
def only_targets_resign(draw):
    """The mover may join an unarmed rival on a transporter only to call another, who resigns."""
    states = three_in(positions("spin", sharing="battle_only", summons="armed"))
    move = draw(landings("transporter", armies=True, states=states))
    target, *others = sorted(rivals(move.before), key=lambda seat: not move.before.armies[seat])
    state = edit(move.before, armies={seat: [] for seat in others})
    return Play(with_leaders(state, {others[0]: move.action.to}), (mr.Resign(target),))


@st.composite
def cornered_movers(draw):
    """The mover may only join an unarmed rival on a transporter, to call one who then resigns."""
    board = pocket.parse_board("If It I Io Nf Nt\nSf St S * No N\nSo Vf Vt V Vo V")
    options = pocket.Options(sharing="battle_only")
    mover, unarmed, target = draw(st.permutations(range(3)))
    state = pocket.edit(
        pocket.new_game(3, board=board, options=options, card_count=1, first=mover),
        positions={mover: "a1", unarmed: "b1"},
        armies={mover: ["ogre"], target: ["roc"]},
        board_cards={"c1": "tengu"},
        spin=1,
    )
    return Play(state, (mr.Resign(target),))
