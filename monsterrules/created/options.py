"""The readings of I've Created a Monster's ambiguities."""

from typing import Final, Literal

from attrs import field, frozen

from monsterrules.core.options import BaseOptions


@frozen(kw_only=True)
class Options(BaseOptions):
    """How to read each ambiguity of the rulebook. A wrong name or value lists the valid ones."""

    challenge_building: Literal["matching", "replace", "several", "locked"] = field(
        default="matching",
        metadata={
            "matching": "In Version B, a part must match those on the table. An empty table takes "
            "any part.",
            "replace": "In Version B, a part may go into a full slot, and the old part is "
            "discarded.",
            "several": "In Version B, a table holds any number of parts.",
            "locked": "In Version B, parts are placed just as in Version A, and stay until they "
            "are stolen.",
        },
    )
    specials: Literal["any_time", "when_no_part"] = field(
        default="any_time",
        metadata={
            "any_time": "An Igor, a Wild or a Mad Scientist can be played whatever the hand holds.",
            "when_no_part": "None can be played while a part in the hand could be placed in an "
            "empty slot. They can still be discarded.",
        },
    )
    stolen_part: Literal["table", "hand"] = field(
        default="table",
        metadata={
            "table": "A stolen part is placed at once, in the same play.",
            "hand": "A stolen part goes to the thief's hand.",
        },
    )
    spite_steals: Literal["never", "wild", "always"] = field(
        default="never",
        metadata={
            "never": "An Igor or a Wild takes only a part that the thief could place.",
            "wild": "An Igor takes only a part that the thief could place. A Wild takes any, and "
            "one that cannot be placed is discarded, unless stolen parts go to the hand.",
            "always": "An Igor takes any part for its slot, and a Wild any at all. One that cannot "
            "be placed is discarded, unless stolen parts go to the hand.",
        },
    )
    scientist_chain: Literal["stack", "reset", "forbidden"] = field(
        default="stack",
        metadata={
            "stack": "A second Mad Scientist adds two plays to those that are left.",
            "reset": "A second Mad Scientist sets the plays left to two.",
            "forbidden": "Only one Mad Scientist can be played in a turn.",
        },
    )
    empty_pile: Literal["reshuffle", "stalemate"] = field(
        default="reshuffle",
        metadata={
            "reshuffle": "When a card is due, the discards of earlier turns become the draw pile. "
            "This turn's stay out, so that every turn ends.",
            "stalemate": "Discards never come back.",
        },
    )
    scientist_cost: Literal[1, 0] = field(
        default=1,
        metadata={
            1: "Playing a Mad Scientist uses a play.",
            0: "Playing a Mad Scientist uses no play, so one more is left after it.",
        },
    )
    mixed_building: Literal["locked", "replace", "several"] = field(
        default="locked",
        metadata={
            "locked": "In Version A, a full slot takes no other part.",
            "replace": "In Version A, a part may go into a full slot, and the old part is "
            "discarded.",
            "several": "In Version A, a table holds any number of parts.",
        },
    )


RECOMMENDED: Final = Options(challenge_building="several", spite_steals="wild")
"""The readings that we advise for play between people."""
