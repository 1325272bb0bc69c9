"""The readings of Monster in My Pocket's ambiguities."""

from typing import Final, Literal

from attrs import field, frozen

from monsterrules.core.options import BaseOptions


@frozen(kw_only=True)
class Options(BaseOptions):
    """How to read each ambiguity of the rulebook. A wrong name or value lists the valid ones."""

    backtracking: Literal["free", "no_reverse", "no_revisit"] = field(
        default="free",
        metadata={
            "free": "A route may use any space again, and may end where it began.",
            "no_reverse": "No step goes straight back to the space just left. The first step "
            "after a jump may go anywhere.",
            "no_revisit": "No space is used twice, counting the origin and both mouths of a jump.",
        },
    )
    blocking: Literal["active_field", "none", "all_leaders"] = field(
        default="active_field",
        metadata={
            "active_field": "A force field that holds a protected rival cannot be crossed.",
            "none": "Nothing is in a leader's way.",
            "all_leaders": "No space that holds a rival can be crossed, except the start, though "
            "a move may end there. In a jump only the far mouth counts.",
        },
    )
    tunnel_entry: Literal["forced", "optional", "on_landing"] = field(
        default="forced",
        metadata={
            "forced": "A step onto a mouth always jumps.",
            "optional": "A leader with steps to spare may walk over a mouth instead.",
            "on_landing": "Only the last step of a move jumps. A leader with steps to spare walks "
            "over a mouth.",
        },
    )
    tunnel_cost: Literal[0, 1] = field(
        default=0,
        metadata={
            0: "The jump is free: only the step onto the mouth counts.",
            1: "The jump uses another step, if one is left.",
        },
    )
    protection: Literal["round", "round_anywhere", "one_turn", "until_moved"] = field(
        default="round",
        metadata={
            "round": "It lasts until every rival has finished a turn begun after the battle, or "
            "the leader moves.",
            "round_anywhere": "It lasts that whole round, even if the leader moves. A protected "
            "leader may challenge, and stays protected if it loses.",
            "one_turn": "It lasts until any rival has finished a turn begun after the battle, or "
            "the leader moves. A rival's going out does not end it.",
            "until_moved": "It lasts until the leader moves.",
        },
    )
    battles: Literal["forced", "forced_by_transporter", "optional"] = field(
        default="forced",
        metadata={
            "forced": "A mover who can challenge must.",
            "forced_by_transporter": "The mover may pass, unless on a transporter.",
            "optional": "The mover may always pass.",
        },
    )
    start_space: Literal["safe", "attacker_chooses"] = field(
        default="safe",
        metadata={
            "safe": "Nobody fights on the start.",
            "attacker_chooses": "A battle on the start is fought in the territory that the "
            "challenger names.",
        },
    )
    ties: Literal["shared", "last_victor"] = field(
        default="shared",
        metadata={
            "shared": "Everyone with the largest pile wins.",
            "last_victor": "Among them, whoever won a battle most recently wins. If none of them "
            "has won one, they all win.",
        },
    )
    empty_trade: Literal["lose_turn", "spin_again"] = field(
        default="lose_turn",
        metadata={
            "lose_turn": "A give or a take with no card that can change hands ends the turn.",
            "spin_again": "After a give or a take with no card that can change hands, the player "
            "spins again in the same turn.",
        },
    )
    turning: Literal["free", "straight"] = field(
        default="free",
        metadata={
            "free": "A route may turn at any step.",
            "straight": "Each step goes the same way as the one before. The first step, and the "
            "first after a jump, may go any way.",
        },
    )
    tunnel_exit: Literal["stop", "spin_again"] = field(
        default="stop",
        metadata={
            "stop": "A move that ends on a far mouth is over.",
            "spin_again": "If a move ends on a far mouth and nobody can be challenged there, the "
            "player spins again in the same turn.",
        },
    )
    sharing: Literal["allowed", "battle_only"] = field(
        default="allowed",
        metadata={
            "allowed": "A move may end where rivals stand, whether or not a battle can follow.",
            "battle_only": "Except on the start, a move may end where a rival stands only if the "
            "mover could then challenge somebody.",
        },
    )
    summons: Literal["armed", "anyone"] = field(
        default="armed",
        metadata={
            "armed": "A transporter works only for an armed mover, on an armed rival.",
            "anyone": "Any mover may bring any unprotected rival. Unless both are armed, the rival "
            "is brought and the turn ends.",
        },
    )
    shield: Literal["leader", "army"] = field(
        default="leader",
        metadata={
            "leader": "Protection stops battles alone.",
            "army": "A protected player's cards cannot be taken either.",
        },
    )
    winners: Literal["anyone", "still_in"] = field(
        default="anyone",
        metadata={
            "anyone": "A player who is out can still win, on their pile.",
            "still_in": "Only those who were in when the last turn began, and have not resigned, "
            "can win. If a resignation leaves one player in, that one wins.",
        },
    )


RECOMMENDED: Final = Options(backtracking="no_reverse", empty_trade="spin_again")
"""The readings that we advise for play between people."""
