"""What holds in every state, and across every step, of each game."""

from collections import Counter

import monsterrules as mr
from monsterrules import created


def pocket_cards(state):
    held = [card for cards in state.armies + state.victory_piles for card in cards]
    return Counter([*state.board_cards.values(), *held, *filter(None, [state.dealt])])


def check_state(state):
    assert bool(mr.legal_actions(state)) == bool(mr.to_act(state)) == (mr.outcome(state) is None)
    if state.game == "pocket":
        assert set(pocket_cards(state).values()) <= {1}
        assert all(len(pile) % 2 == 0 for pile in state.victory_piles)
        assert not set(state.positions) & set(state.board_cards)
        assert state.phase != "field" or len(mr.legal_actions(state)) >= 2
    else:
        held = [card for cards in state.hands + state.tables for card in cards]
        assert sorted([*held, *state.discards, *state.draw_pile]) == list(state.deck.cards)
        assert all(created.monster_of(part) for table in state.tables for part in table)


def check_step(before, action, after):
    resigns = isinstance(action, mr.Resign)
    if before.game == "pocket":
        assert all(
            set(a) <= set(b) for a, b in zip(before.victory_piles, after.victory_piles, strict=True)
        )
        if before.phase != "setup":
            gone = Counter(before.armies[action.seat] if resigns else ())
            assert pocket_cards(after) + gone == pocket_cards(before)
    elif before.phase != "setup":
        for seat in set(range(before.players)) - {before.turn, action.seat}:
            assert after.hands[seat] == before.hands[seat]
            assert set(after.tables[seat]) <= set(before.tables[seat])
