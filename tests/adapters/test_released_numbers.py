"""Trained models rely on the ids and observations of the releases that made these digests."""

from hashlib import sha256
from random import Random

import pytest

import monsterrules as mr
from monsterrules import adapters, created, pocket

POCKET_READINGS = pocket.Options(
    start_space="attacker_chooses", ties="last_victor", protection="round_anywhere"
)
CREATED_READINGS = created.Options(
    spite_steals="never", stolen_part="hand", scientist_chain="forbidden"
)
STRICT = created.Options(challenge_building="matching", spite_steals="never")
FEW_CARDS = pocket.Deck(pocket.DECK.cards[19::-1])
RELEASED = {
    "8832ac20d9f855b8": pocket.new_game(2),
    "ec7f0200e7db3759": pocket.new_game(4, options=POCKET_READINGS),
    "2abdc8a0af7c148e": pocket.new_game(3, card_count=9, deck=FEW_CARDS),
    "27eea5b48cd0940b": created.new_game(2, options=STRICT),
    "f32ff24ce1a54132": created.new_game(5, version="B", options=CREATED_READINGS),
    "8169c66f9727c3b0": created.new_game(
        3, deck=created.Deck(("yeti", "golem"), 1, 3, 5), options=STRICT
    ),
}


def digest(start):
    """Of the layout, the meaning of each id, and all that a viewer is given in a seeded game."""
    encoding, rng = adapters.Encoding(mr.view(start, 0)), Random(0)
    decisions = [encoding.action(id, 1) for id in range(encoding.action_count)]
    chances = [encoding.action(id, mr.CHANCE) for id in range(encoding.chance_count)]
    # Ratings came later, and have the ids after those of 0.1.0.
    while chances[-1].verb == "rate":
        chances.pop()
    found = sha256(repr([dict(encoding.layout), *map(str, decisions + chances)]).encode())
    state = start
    for _ in range(1500):
        view = mr.view(state, rng.choice([*range(state.players), mr.SPECTATOR]))
        found.update(encoding.observation(view).astype("<f4").tobytes())
        found.update(encoding.mask(view).tobytes())
        state = start if view.outcome else mr.apply(state, mr.random_action(state, rng))
    return found.hexdigest()[:16]


@pytest.mark.parametrize("released", RELEASED)
def test_ids_and_observations_are_those_that_were_released(released):
    assert digest(RELEASED[released]) == released
