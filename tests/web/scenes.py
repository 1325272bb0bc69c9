"""A position for each kind of decision, with seat 0 to make it."""

import monsterrules as mr
from monsterrules import created, pocket

CARDS = {"c6": "kraken", "f2": "ghost", "g4": "goblin", "h6": "cyclops", "a8": "roc", "d1": "ogre"}
ARMIES = [["tengu", "spring-heeled-jack", "catoblepas"], ["zombie", "tyrannosaurus-rex"], ["mummy"]]
HAND = ["igor-head", "mad-scientist", "mummy-left-leg", "wild"]
TABLES = [
    ["wolfman-body", "zombie-left-arm", "swamp-creature-right-leg"],
    ["vampire-head", "mummy-body", "wolfman-right-arm", "zombie-left-leg"],
    ["swamp-creature-head", "vampire-body"],
]


def board(players=3, **changes):
    start = pocket.new_game(players, options=pocket.RECOMMENDED)
    scene = {"positions": ["e4", "e6", "c4"][:players], "armies": ARMIES[:players]}
    return pocket.edit(start, **scene | {"board_cards": CARDS} | changes)


def cards(players=3, hand=HAND, tables=TABLES, options=created.RECOMMENDED, **changes):
    start = created.new_game(players, options=options, version=changes.pop("version", "A"))
    hands = [hand, ["igor-body", "mummy-head", "zombie-body"], ["igor-left-arm"] * 3]
    hands += [["igor-right-arm"] * 3, ["igor-left-leg"] * 3, ["igor-right-leg"] * 3]
    tables = [*tables, *[[]] * players][:players]
    scene = {"hands": hands[:players], "tables": tables, "discards": ["igor-body"], "phase": "play"}
    return created.edit(start, **scene | changes)


def after(state, *actions):
    for action in actions:
        state = mr.apply(state, mr.parse_action(state, action))
    return state


CHALLENGE = after(board(spin=2), "0 move e6")
PICK = after(CHALLENGE, "0 challenge 1")
SCENES = {
    "move": board(spin=6),
    "give": board(spin="give"),
    "take": board(spin="take"),
    "challenge": CHALLENGE,
    "pick": PICK,
    "field": after(PICK, "0 pick spring-heeled-jack", "1 pick zombie"),
    "play": cards(),
    "trim": cards(phase="trim"),
}
