"""The facts that follow from the clauses, in long runs of play and in whole small games."""

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import monsterrules as mr
from monsterrules import created, pocket, testing
from tests.facts import check_state, check_step
from tests.kit import SETUPS, conceivable, legal, play, refused, rngs, set_up, steps, told


class Game(RuleBasedStateMachine):
    """Play, resign, misbehave and reload in any order. Every fact must hold after each."""

    def take(self, action):
        before, self.state = self.state, mr.apply(self.state, action)
        check_step(before, action, self.state)

    @rule(rng=rngs, count=st.integers(1, 25))
    def play_on(self, rng, count):
        for _, action in steps(self.state, rng, count):
            self.take(action)
            check_state(self.state)

    @precondition(lambda self: self.state.players > 2)
    @rule(seat=st.integers(0, 30))
    def try_to_resign(self, seat):
        if not mr.why_illegal(self.state, mr.Resign(seat)):
            self.take(mr.Resign(seat))

    @rule(rng=rngs)
    def try_anything(self, rng):
        action = rng.choice(list(conceivable(self.state)))
        assert (action in legal(self.state)) == (not refused(self.state, action))

    @rule()
    def save_and_load(self):
        before, self.state = self.state, mr.loads(mr.dumps(self.state), type(self.state))
        assert (self.state, mr.legal_actions(self.state)) == (before, mr.legal_actions(before))

    @invariant()
    def the_facts_hold(self):
        check_state(self.state)


class Pocket(Game):
    @initialize(state=SETUPS["pocket"])
    def begin(self, state):
        self.state = state


class Created(Game):
    @initialize(state=SETUPS["created"])
    def begin(self, state):
        self.state = state


TestPocket, TestCreated = Pocket.TestCase, Created.TestCase
TestPocket.settings = TestCreated.settings = settings(stateful_step_count=15)


def graph(start):
    """Every reachable state with those that follow it, each checked on the way."""
    after, queue = {start: []}, [start]
    for state in queue:
        check_state(state)
        for action in mr.legal_actions(state):
            after[state].append(successor := mr.apply(state, action))
            if successor not in after:
                check_step(state, action, successor)
                after[successor] = []
                queue.append(successor)
    return after


def test_every_state_of_a_small_board_game_is_sound_and_can_still_end():
    board = pocket.parse_board(
        """
        If I  I  Nt N
        It I  Io N  No
        S  Sf *  N  Nf
        So S  Vt Vf V
        St S  Vo V  V
        """
    )
    game = pocket.new_game(board=board, card_count=2)
    after = graph(pocket.edit(game, board_cards={"b1": "tengu", "e5": "kraken"}))
    before = {state: [] for state in after}
    for state, successors in after.items():
        for successor in successors:
            before[successor].append(state)
    queue = [state for state in after if mr.outcome(state)]
    can_end = set(queue)
    for state in queue:
        queue += set(before[state]) - can_end
        can_end.update(before[state])
    assert len(can_end) == len(after) > 30_000


def test_every_state_of_a_small_card_game_is_sound_and_none_is_a_win():
    after = graph(created.new_game(deck=created.Deck(["wolfman"], 0, wilds=2, scientists=0)))
    assert len(after) > 5_000
    assert {mr.outcome(state).reason for state in after if mr.outcome(state)} == {"stalemate"}


@given(testing.created_setups(), rngs)
def test_every_turn_is_finite_even_for_a_player_who_prolongs_it(state, rng):
    # Each card is drawn at most once a turn, and then played, or stolen and played, once.
    state, length = set_up(state, rng), 0
    for _ in range(300):
        if mr.outcome(state):
            break
        action = min(legal(state, created.Scientist), default=None) or mr.random_action(state, rng)
        new_turn = any(isinstance(event, mr.TurnBegan) for event in told(state, action))
        state, length = play(state, action), 0 if new_turn else length + 1
        assert length <= 3 * len(state.deck.cards)


@given(st.integers(2, 5), st.sampled_from("AB"), rngs)
def test_by_default_every_hand_holds_three_cards_between_turns(players, version, rng):
    game = created.new_game(players, version=version)
    opening = [s for s, _ in steps(game, rng, 400) if (s.phase, s.plays_left) == ("draw", 1)]
    assert {state.hand_sizes for state in opening} == {(3,) * players}


@given(st.integers(2, 6), rngs)
def test_players_can_discard_for_ever(players, rng):
    # A cycle: after a reshuffle, chance can deal the same cards again.
    state, rounds = set_up(created.new_game(players), rng), []
    while state not in rounds:
        rounds.append(state)
        draw = mr.legal_actions(state)[0]
        state = play(state, draw, created.Discard(state.turn, draw.card))
    assert mr.outcome(state) is None


@given(rngs)
def test_two_players_who_each_hold_the_part_that_the_other_needs_play_on(rng):
    tables = [
        [f"{monster}-{slot}" for slot in created.SLOTS[1:]] for monster in ("mummy", "zombie")
    ]
    hands = [["zombie-head", "wild", "igor-head", "igor-body"], ["mummy-head", "wild", "igor-head"]]
    state = created.edit(created.new_game(version="B"), tables=tables, hands=hands)
    for _ in range(150):
        choices = [
            a for a in mr.legal_actions(state) if not str(a).endswith(("mummy-head", "zombie-head"))
        ]
        state = play(state, rng.choice(choices))
        assert mr.outcome(state) is None


@given(st.integers(2, 4), rngs)
def test_players_can_avoid_the_last_card_for_ever(players, rng):
    state = set_up(pocket.new_game(players, card_count=1), rng)
    (card_space,) = state.board_cards
    for _ in range(150):
        state = play(
            state,
            rng.choice([a for a in mr.legal_actions(state) if not str(a).endswith(card_space)]),
        )
    assert (mr.outcome(state), list(state.board_cards)) == (None, [card_space])
