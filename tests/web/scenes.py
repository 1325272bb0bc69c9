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


def board(players=3, options=pocket.RECOMMENDED, deck=pocket.DECK, **changes):
    start = pocket.new_game(players, options=options, deck=deck)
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


def crowded_board(**changes):
    """The board game with the most players, large armies, and a battle already fought."""
    scene = {
        "positions": ["e4", "e6", "c4", "g6"],
        "armies": [ARMIES[0] + ["witch", "invisible-man"], *ARMIES[1:], ["vampire", "harpy"]],
        "victory_piles": [[], ["medusa", "triton"], [], []],
    }
    return board(4, **scene | changes)


def crowded_cards(version="A", hand=("igor-head", "mad-scientist", "wild", "wild"), **changes):
    """The card game with six players. Five of them have five parts, of different monsters."""
    monsters = created.Deck().monsters
    tables = [[]] + [
        [f"{monsters[(seat + n) % 5]}-{slot}" for n, slot in enumerate(created.SLOTS) if n != seat]
        for seat in range(5)
    ]
    start = created.new_game(
        6, version=version, options=changes.pop("options", created.RECOMMENDED)
    )
    hands = [hand, *[[f"igor-{slot}"] * 3 for slot in created.SLOTS if slot != "head"]]
    return created.edit(start, **{"hands": hands, "tables": tables, "phase": "play"} | changes)


_AT_TRANSPORTER = after(crowded_board(positions=["h7", "e6", "c4", "g6"], spin=1), "0 move h8")
_CROWDED_PICK = after(_AT_TRANSPORTER, "0 challenge 1")
CROWDED = {
    "move": crowded_board(spin=6),
    "give": crowded_board(spin="give"),
    "take": crowded_board(spin="take"),
    "challenge": _AT_TRANSPORTER,
    "pick": _CROWDED_PICK,
    "field": after(_CROWDED_PICK, "0 pick spring-heeled-jack", "1 pick zombie"),
    "play": crowded_cards(),
    "trim": crowded_cards(phase="trim"),
}
"""The same decisions as `SCENES`, with the most players."""

MARKUP = ["<b>Ann</b>", "<img src=x>", "W" * 20, "\N{HEBREW LETTER ALEF}\"'&amp;"]
"""Names that would break a page which took them for anything but text."""
