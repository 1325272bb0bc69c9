"""The clauses of I've Created a Monster.

A table is the parts in front of one player. A slot is a head, a body, or one arm or leg.
"""

from monsterrules.core.actions import Resign
from monsterrules.core.events import GameOver, Resigned, TurnBegan
from monsterrules.core.rulebook import Rulebook, implements

add = Rulebook("created", "I've Created a Monster").add

add(
    "deck.parts",
    "A monster is six cards, one for each slot: head, body, left arm, right arm, left leg and "
    "right leg.",
    "Setup; Version A; Version B",
    ruling=True,
)
add(
    "deck.specials",
    "The deck also has 2 Wilds, 4 Mad Scientists and 18 Igors. An Igor is for one slot, and each "
    "slot has three.",
    "Version A",
    ruling=True,
)
add(
    "setup.players",
    "The game is for two to six players. The deck needs a hand for each, and two more.",
)
add(
    "setup.deal",
    "Random cards are dealt one at a time, beginning at the dealer's left, until everyone has "
    "a full hand: three cards, unless a house rule sets another size.",
    "Setup",
)
add(
    "setup.discard",
    "The next card is turned up as the first discard. It does nothing, whatever it is.",
    "Setup",
)
add("secret.hands", "A hand is known to its owner alone, but everyone knows its size.", "Setup")
add(
    "secret.draw-pile",
    "Of the draw pile, only its size is known. Everyone knows the tables and the discards.",
    "Setup",
)
add(
    "turn.order",
    "The player at the dealer's left, who is the next seat up, has the first turn. Turns go on up "
    "the seats and round again.",
    "Version A",
)
add(
    "turn.actor",
    "Each step belongs to chance or to the player whose turn it is. Nobody else may act in it, "
    "except to resign.",
)
add(
    "turn.draw",
    "A turn begins with one card drawn from the draw pile. The discards cannot be drawn from.",
    "Version A",
)
add(
    "turn.one-play",
    "After the draw comes one play, with a card from the hand. Placing a part, playing an Igor, a "
    "Wild or a Mad Scientist, and discarding each use one play.",
    "Version A",
)
add(
    "turn.discard",
    "A player may use a play to discard any card, which then does nothing. Nobody can pass.",
    "Version A",
)
add(
    "turn.specials",
    "By default an Igor, a Wild or a Mad Scientist may be played even when a part could be placed.",
    "Version A",
    options="specials",
)
add(
    "part.place",
    "A player places a part from their hand in its slot on their own table.",
    "Setup; Version A",
)
add(
    "part.one-per-slot",
    "A slot that holds a part takes no other, unless Version B is read to allow it.",
    "Setup",
    ruling=True,
    options="challenge_building mixed_building",
)
add(
    "part.mixed",
    "In Version A a table may mix parts of any monsters.",
    "Setup; Version A",
    only={"version": "A"},
)
add(
    "igor.steals",
    "A player discards an Igor to take a part for the Igor's slot from another player's table.",
    "Version A",
)
add(
    "wild.steals",
    "A player discards a Wild to take any one part from another player's table. A Wild cannot "
    "stand in for a part.",
    "Version A",
)
add(
    "steal.need",
    "By default a player may steal only a part that they could place, as the book says of an Igor "
    "but not of a Wild.",
    "Version A",
    ruling=True,
    options="spite_steals challenge_building",
)
add(
    "steal.destination",
    "By default a stolen part is placed on the thief's table at once, as part of the same play.",
    options="stolen_part",
)
add(
    "scientist.draws",
    "A Mad Scientist that is played goes to the discards, and its player next draws two cards.",
    "Version A",
)
add(
    "scientist.plays",
    "After those draws the player has two more plays, with any cards in their hand.",
    "Version A",
    options="scientist_cost",
)
add(
    "scientist.saved",
    "A Mad Scientist may be played in the turn when it is drawn, or held as a card of the hand "
    "and played in a later turn of its owner's.",
    "Version A",
)
add(
    "scientist.chain",
    "By default a Mad Scientist played as an extra play adds its two plays to those that are left.",
    options="scientist_chain",
)
add(
    "hand.trim",
    "A player who has more than a full hand (three cards, by the book) after their last play "
    "discards until only a full hand is left.",
    "Version A",
)
add(
    "hand.refill",
    "A player who has less than a full hand (three cards, by the book) after their last play "
    "draws until it is full, and cannot play those cards in this turn.",
    "Version A",
)
add("hand.empty", "If the hand is empty while plays are left, those plays are lost.")
add(
    "pile.empty",
    "By default, when a card is due and the draw pile is empty, the discards of earlier turns "
    "become the draw pile. A Mad Scientist's draw or a refill that finds no card is skipped.",
    options="empty_pile",
)
add(
    "pile.stalemate",
    "If there is no card to draw when a turn begins, the game ends and nobody wins.",
    options="empty_pile",
)
add(
    "win.mixed",
    "Version A is won by the first player to fill all six slots.",
    "Version A",
    only={"version": "A"},
)
add(
    "win.matching",
    "Version B is won by the first player whose table has all six parts of one monster.",
    "Version B",
    only={"version": "B"},
)
add(
    "win.at-once",
    "The game ends as the winning part is placed, even if plays are left, and nobody acts after a "
    "game's end. A part in a hand counts for nothing.",
    "Version A",
    ruling=True,
)
add(
    "challenge.building",
    "Version B is played by Version A's rules. By default a part must be of the same monster as "
    "those already on the table, and an empty table takes any.",
    "Setup; Version B",
    only={"version": "B"},
    ruling=True,
    options="challenge_building",
)
add(
    "resign.leaves",
    "Once set-up is over, a player may resign at any moment. Their hand and table are discarded, "
    "their turn ends if it is theirs, and they get no more turns. The last player left wins.",
)

# The classes that every game shares cannot cite this game's clauses themselves.
implements("created.resign.leaves")(Resign)
implements("created.resign.leaves")(Resigned)
implements("created.turn.order")(TurnBegan)
implements(
    "created.win.mixed", "created.win.matching", "created.pile.stalemate", "created.resign.leaves"
)(GameOver)
