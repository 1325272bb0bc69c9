"""The cases that the properties name in words, each with its test of the values that were drawn.

`@reaches(name)` demands an example of a case, and `.filter(where(name))` draws no other.
"""

import monsterrules as mr
from monsterrules.created import Igor, Place, Reshuffled, Scientist, Stole, Wild, monster_of
from tests.harness.properties import reaches_among
from tests.kit import legal

from .words import (
    SCIENTIST,
    WILD,
    could_place,
    hand,
    igors_reach,
    monsters,
    needed,
    parts,
    slots,
    table,
)

HARD_CASES = {
    # The deck and the deal
    "six monsters or more": lambda names: len(names) >= 6,
    "a monster is named like Igor": lambda names: "igor-jr" in names,
    "six play Version B": lambda players, spare, game: (
        (players, game.version) == (6, "B") and spare >= 2
    ),
    "seven players": lambda players, spare, game: players == 7 and spare >= 2,
    "just enough cards": lambda players, spare, game: 2 < players <= 6 and spare == 2,
    "one card too few": lambda players, spare, game: 2 < players <= 6 and spare == 1,
    "six players": lambda step: step.before.players == 6,
    "hands are not of three": lambda step: step.before.hand_size != 3,
    "the card is a Mad Scientist": lambda step: step.card == SCIENTIST,
    "the card is a part": lambda step: monster_of(step.card),
    # What is secret
    "somebody has resigned": lambda step: step.after.resigned,
    "the game ends": lambda step: mr.outcome(step.after),
    "in the deal": lambda step: step.before.phase == "setup",
    "in a draw": lambda step: step.before.phase == "draw",
    "in a refill": lambda step: step.before.phase == "refill",
    "over thirty discards": lambda state: len(state.discards) > 30,
    "the turn goes on": lambda step: step.turn_goes_on,
    "the stolen part is discarded": lambda step: step.card in step.after.discards,
    "seat 1 and the draw pile have cards": lambda state: state.draw_pile and state.hands[1],
    # The course of a turn
    "a draw is due": lambda state: state.phase == "draw",
    "a play is due": lambda state: state.phase == "play",
    "a trim is due": lambda state: state.phase == "trim",
    "a refill is due": lambda state: state.phase == "refill",
    "the next seat has resigned": lambda step: (
        (step.player + 1) % step.before.players in step.before.resigned
    ),
    "the next hand is empty": lambda step: step.before.players > 2 and not hand(step.after),
    "the draw pile has a card": lambda step: step.before.draw_pile,
    "there are discards afterwards": lambda step: step.after.discards,
    "a part is placed": lambda step: isinstance(step.action, Place),
    "an Igor steals": lambda step: isinstance(step.action, Igor),
    "a Wild steals": lambda step: isinstance(step.action, Wild),
    "a part could be placed": lambda state: legal(state, Place),
    "the specials are barred": lambda state: not legal(state, Scientist),
    "the specials are free": lambda state: legal(state, Scientist),
    "a part fits only a full slot": lambda state: legal(state, Place) and legal(state, Scientist),
    # The hand limit, and an empty draw pile
    "one card too many is left": lambda step: len(hand(step.before)) == step.before.hand_size + 2,
    "just a full hand is left": lambda step: len(hand(step.before)) == step.before.hand_size + 1,
    "a player with five parts must trim": lambda step: (
        len(slots(table(step.before))) == 5 and step.after.phase == "trim"
    ),
    "a hand of three or more is short": lambda step: (
        3 < len(hand(step.before)) <= step.before.hand_size
    ),
    "the draw pile has two cards": lambda step: len(step.before.draw_pile) >= 2,
    "the hand's last card": lambda step: len(hand(step.before)) == 1,
    "no discard is of an earlier turn": lambda step: (
        step.before.discards == step.before.turn_discards
    ),
    "one discard is of an earlier turn": lambda step: (
        len(step.before.discards) == len(step.before.turn_discards) + 1
    ),
    "discards of this turn and of earlier ones": lambda step: (
        () != step.before.turn_discards != step.before.discards
    ),
    "there are discards": lambda step: step.before.discards,
    "somebody has five parts": lambda step: max(map(len, step.before.tables)) == 5,
    # Placing parts
    "the table's first part": lambda step: not table(step.before),
    "parts of three monsters or more": lambda state: (
        len({*map(monster_of, parts(hand(state) + table(state)))}) > 2
    ),
    "Version A": lambda step: step.before.version == "A",
    "Version B": lambda step: step.before.version == "B",
    "a lone part that none matches": lambda state: (
        len(table(state)) == 1 and not legal(state, Place)
    ),
    "the table is bare": lambda state: not table(state),
    "a part matches the table": lambda state: table(state) and legal(state, Place),
    # Stealing with an Igor or a Wild
    "four tables or more have parts": lambda step: sum(map(bool, step.before.tables)) > 3,
    "an Igor has a needless part in reach": lambda state: igors_reach(state) - needed(state),
    "a rival has a needed part": needed,
    "the thief could not place the part": lambda step: not could_place(step.before, step.card),
    "the thief has five parts": lambda step: len(table(step.before)) == 5,
    # The Mad Scientist
    "hands are of one card": lambda step: step.before.hand_size == 1,
    "a second steal in the extra plays": lambda state: (
        {SCIENTIST, WILD} <= {*state.turn_discards} and needed(state)
    ),
    "a Mad Scientist was kept": lambda step: SCIENTIST in hand(step.before),
    "a kept Mad Scientist is one card too many": lambda step: (
        step.card != SCIENTIST and len(hand(step.before)) == step.before.hand_size + 2
    ),
    "three Mad Scientists are kept": lambda step: (
        step.after.hands[step.player] == (SCIENTIST,) * 3 and step.before.hand_size >= 3
    ),
    "three plays are left": lambda step: step.before.plays_left >= 3,
    "a part is placed after a Mad Scientist": lambda step: (
        step.before.scientist_played and isinstance(step.action, Place)
    ),
    "a Mad Scientist is discarded mid-turn": lambda step: (
        step.turn_goes_on and step.discarded == [SCIENTIST]
    ),
    # Winning and resigning
    "the table has parts of four monsters or more": lambda step: len(monsters(step)) > 3,
    "six parts leave a slot empty": lambda step: (
        len(table(step.before)) >= 6 > len(slots(table(step.after)))
    ),
    "all six parts match": lambda step: len(monsters(step)) == 1,
    "the parts do not match": lambda step: len(monsters(step)) > 1,
    "plays and cards are left": lambda step: (
        step.before.plays_left > 1 and len(hand(step.before)) > 1
    ),
    "the hand is well over the limit": lambda step: (
        len(hand(step.before)) > step.before.hand_size + 2
    ),
    "in a trim": lambda step: step.before.phase == "trim",
    "in one's own turn": lambda step: (
        step.action.seat == step.player and not mr.outcome(step.after)
    ),
    # Whole turns, for the proof of the hand limit
    "four Mad Scientists are played": lambda turn: (
        sum(isinstance(step.action, Scientist) for step in turn) == 4
    ),
    "a part is stolen into the hand": lambda turn: any(
        stole.to == "hand" for step in turn for stole in step.events(Stole)
    ),
    "a part is replaced": lambda turn: any(
        isinstance(step.action, Place) and step.discarded for step in turn
    ),
    "the discards return": lambda turn: any(step.events(Reshuffled) for step in turn[:-1]),
    "a hand is trimmed": lambda turn: any(step.before.phase == "trim" for step in turn[1:]),
    "a hand is refilled": lambda turn: any(step.before.phase == "refill" for step in turn[1:]),
    "a hand stays short": lambda turn: (
        len(turn[-1].after.hands[turn[-1].player]) < 3 and turn[-1].action.verb == "draw"
    ),
}
reaches = reaches_among(HARD_CASES)
where = HARD_CASES.__getitem__
