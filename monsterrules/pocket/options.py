"""The readings of Monster in My Pocket's ambiguities."""

from typing import Final, Literal

from attrs import field, frozen

from monsterrules.core.options import BaseOptions


@frozen(kw_only=True)
class Options(BaseOptions):
    """How to read each ambiguity of the rulebook. Pass the options to `new_game`.

    Each option is a keyword argument, and each of its values is one reading of the book. The
    first value is the default.

    :param backtracking: May a leader double back? (pocket.move.backtracking)

        - ``"free"``: A route may use any space again, and may end where it began.
        - ``"no_reverse"``: No step goes straight back to the space just left. The first step after
          a jump may go anywhere.
        - ``"no_revisit"``: No space is used twice, counting the origin and both mouths of a jump.

    :param blocking: Are leaders in each other's way? (pocket.move.blocking)

        - ``"active_field"``: A force field that holds a protected rival cannot be crossed.
        - ``"none"``: Nothing is in a leader's way.
        - ``"all_leaders"``: A move may end on a rival's space but cannot cross it, unless it is the
          start. In a jump only the far mouth counts.

    :param empty_trade: What happens on a give or a take when no card can change hands?
        (pocket.turn.one-result)

        - ``"lose_turn"``: A give or a take with no card that can change hands ends the turn.
        - ``"spin_again"``: After a give or a take with no card that can change hands, the player
          spins again in the same turn.

    :param turning: May a move turn corners? (pocket.move.orthogonal)

        - ``"free"``: A route may turn at any step.
        - ``"straight"``: Each step goes the same way as the one before. The first step, and the
          first after a jump, may go any way.

    :param sharing: May leaders share a space when they cannot fight? (pocket.move.sharing)

        - ``"allowed"``: A move may end where rivals stand, whether or not a battle can follow.
        - ``"battle_only"``: Except on the start, a move may end where a rival stands only if the
          mover could then challenge somebody.

    :param tunnel_entry: Which steps onto a tunnel take a leader through it? (pocket.tunnel.jump)

        - ``"forced"``: A leader can never walk over a mouth.
        - ``"optional"``: A leader with steps to spare may walk over a mouth instead.
        - ``"on_landing"``: Only the last step of a move jumps. A leader with steps to spare walks
          over a mouth.

    :param tunnel_cost: Does going through a tunnel use up a step? (pocket.tunnel.continue)

        - ``0``: The jump is free: only the step onto the mouth counts.
        - ``1``: The jump uses another step, if one is left.

    :param tunnel_exit: Does a leader move on when its last step was through a tunnel?
        (pocket.tunnel.last-step)

        - ``"stop"``: A move that ends on a far mouth is over, like any other.
        - ``"spin_again"``: If a move ends on a far mouth and nobody can be challenged there, the
          player spins again in the same turn.

    :param protection: How long does a force field protect the winner of a battle?
        (pocket.field.duration)

        - ``"round"``: Protection lasts until every rival has finished a turn begun after the
          battle, or the leader moves.
        - ``"round_anywhere"``: Protection lasts until every rival has finished a turn begun after
          the battle, even if the leader moves. A protected leader may challenge, and stays
          protected if it loses.
        - ``"one_turn"``: Protection lasts until any rival has finished a turn begun after the
          battle, or the leader moves. A rival's going out does not end it.
        - ``"until_moved"``: Protection lasts until the leader moves.

    :param shield: Does a force field guard a player's cards too? (pocket.trade.armies-only)

        - ``"leader"``: A protected player's cards can be taken like anyone's.
        - ``"army"``: A protected player's cards cannot be taken.

    :param battles: May a player decline to start a battle? (pocket.battle.by-landing,
        pocket.transporter.summons)

        - ``"forced"``: A player who can challenge a rival must do so.
        - ``"forced_by_transporter"``: A player may pass instead of challenging, except on a
          transporter.
        - ``"optional"``: A player may always pass instead of challenging.

    :param start_space: Can a battle be fought on the start? (pocket.battle.start-space)

        - ``"safe"``: Nobody fights on the start.
        - ``"attacker_chooses"``: A battle on the start is fought in the territory that the
          challenger names.

    :param summons: Does a transporter bring any leader, armed or not? (pocket.transporter.summons,
        pocket.transporter.no-target)

        - ``"armed"``: A transporter works only if the mover has an army, and brings only a rival
          who has one.
        - ``"anyone"``: A transporter brings any unprotected rival, with or without an army. Unless
          both players have armies, there is no battle and the turn ends.

    :param ties: Who wins when the largest victory piles are equal? (pocket.end.ties)

        - ``"shared"``: Everyone with the largest pile wins.
        - ``"last_victor"``: If several players tie for the largest pile, the one of them who won a
          battle most recently wins. If none of them has won a battle, they all win.

    :param winners: Can a player who is out still win? (pocket.end.winner)

        - ``"anyone"``: A player who is out can still win with their victory pile.
        - ``"still_in"``: Only a player who was in when the last turn began, and has not resigned,
          can win. If a resignation leaves one player in, that player wins.

    :raises InvalidSetupError: If a name or a value is unknown. The message lists the valid ones.

    >>> state = pocket.new_game(options=pocket.Options(backtracking="no_reverse"))
    >>> state.options.backtracking
    'no_reverse'
    """

    backtracking: Literal["free", "no_reverse", "no_revisit"] = field(
        default="free",
        metadata={
            "topic": "Spinning and moving",
            "question": "May a leader double back?",
            "nearest": "free",
            "readings": {
                "free": "A route may use any space again, and may end where it began.",
                "no_reverse": "No step goes straight back to the space just left. The first step "
                "after a jump may go anywhere.",
                "no_revisit": "No space is used twice, counting the origin and both mouths of a "
                "jump.",
            },
        },
    )
    blocking: Literal["active_field", "none", "all_leaders"] = field(
        default="active_field",
        metadata={
            "topic": "Spinning and moving",
            "question": "Are leaders in each other's way?",
            "nearest": "active_field",
            "readings": {
                "active_field": "A force field that holds a protected rival cannot be crossed.",
                "none": "Nothing is in a leader's way.",
                "all_leaders": "A move may end on a rival's space but cannot cross it, unless it "
                "is the start. In a jump only the far mouth counts.",
            },
        },
    )
    tunnel_entry: Literal["forced", "optional", "on_landing"] = field(
        default="forced",
        metadata={
            "topic": "Tunnels",
            "question": "Which steps onto a tunnel take a leader through it?",
            "nearest": "forced",
            "readings": {
                "forced": "A leader can never walk over a mouth.",
                "optional": "A leader with steps to spare may walk over a mouth instead.",
                "on_landing": "Only the last step of a move jumps. A leader with steps to spare "
                "walks over a mouth.",
            },
        },
    )
    tunnel_cost: Literal[0, 1] = field(
        default=0,
        metadata={
            "topic": "Tunnels",
            "question": "Does going through a tunnel use up a step?",
            "nearest": 0,
            "readings": {
                0: "The jump is free: only the step onto the mouth counts.",
                1: "The jump uses another step, if one is left.",
            },
        },
    )
    protection: Literal["round", "round_anywhere", "one_turn", "until_moved"] = field(
        default="round",
        metadata={
            "topic": "Force fields",
            "question": "How long does a force field protect the winner of a battle?",
            "nearest": "round",
            "readings": {
                "round": "Protection lasts until every rival has finished a turn begun after the "
                "battle, or the leader moves.",
                "round_anywhere": "Protection lasts until every rival has finished a turn begun "
                "after the battle, even if the leader moves. A protected leader may challenge, "
                "and stays protected if it loses.",
                "one_turn": "Protection lasts until any rival has finished a turn begun after the "
                "battle, or the leader moves. A rival's going out does not end it.",
                "until_moved": "Protection lasts until the leader moves.",
            },
        },
    )
    battles: Literal["forced", "forced_by_transporter", "optional"] = field(
        default="forced",
        metadata={
            "topic": "Battles",
            "question": "May a player decline to start a battle?",
            "nearest": "forced",
            "readings": {
                "forced": "A player who can challenge a rival must do so.",
                "forced_by_transporter": "A player may pass instead of challenging, except on a "
                "transporter.",
                "optional": "A player may always pass instead of challenging.",
            },
        },
    )
    start_space: Literal["safe", "attacker_chooses"] = field(
        default="safe",
        metadata={
            "topic": "Battles",
            "question": "Can a battle be fought on the start?",
            "nearest": "safe",
            "readings": {
                "safe": "Nobody fights on the start.",
                "attacker_chooses": "A battle on the start is fought in the territory that the "
                "challenger names.",
            },
        },
    )
    ties: Literal["shared", "last_victor"] = field(
        default="shared",
        metadata={
            "topic": "Winning",
            "question": "Who wins when the largest victory piles are equal?",
            "nearest": "shared",
            "readings": {
                "shared": "Everyone with the largest pile wins.",
                "last_victor": "If several players tie for the largest pile, the one of them who "
                "won a battle most recently wins. If none of them has won a battle, they all win.",
            },
        },
    )
    empty_trade: Literal["lose_turn", "spin_again"] = field(
        default="lose_turn",
        metadata={
            "topic": "Spinning and moving",
            "question": "What happens on a give or a take when no card can change hands?",
            "nearest": "lose_turn",
            "readings": {
                "lose_turn": "A give or a take with no card that can change hands ends the turn.",
                "spin_again": "After a give or a take with no card that can change hands, the "
                "player spins again in the same turn.",
            },
        },
    )
    turning: Literal["free", "straight"] = field(
        default="free",
        metadata={
            "topic": "Spinning and moving",
            "question": "May a move turn corners?",
            "nearest": "free",
            "readings": {
                "free": "A route may turn at any step.",
                "straight": "Each step goes the same way as the one before. The first step, and "
                "the first after a jump, may go any way.",
            },
        },
    )
    tunnel_exit: Literal["stop", "spin_again"] = field(
        default="stop",
        metadata={
            "topic": "Tunnels",
            "question": "Does a leader move on when its last step was through a tunnel?",
            "nearest": "stop",
            "readings": {
                "stop": "A move that ends on a far mouth is over, like any other.",
                "spin_again": "If a move ends on a far mouth and nobody can be challenged there, "
                "the player spins again in the same turn.",
            },
        },
    )
    sharing: Literal["allowed", "battle_only"] = field(
        default="allowed",
        metadata={
            "topic": "Spinning and moving",
            "question": "May leaders share a space when they cannot fight?",
            "nearest": "allowed",
            "readings": {
                "allowed": "A move may end where rivals stand, whether or not a battle can follow.",
                "battle_only": "Except on the start, a move may end where a rival stands only if "
                "the mover could then challenge somebody.",
            },
        },
    )
    summons: Literal["armed", "anyone"] = field(
        default="armed",
        metadata={
            "topic": "Battles",
            "question": "Does a transporter bring any leader, armed or not?",
            "nearest": "anyone",
            "readings": {
                "armed": "A transporter works only if the mover has an army, and brings only a "
                "rival who has one.",
                "anyone": "A transporter brings any unprotected rival, with or without an army. "
                "Unless both players have armies, there is no battle and the turn ends.",
            },
        },
    )
    shield: Literal["leader", "army"] = field(
        default="leader",
        metadata={
            "topic": "Force fields",
            "question": "Does a force field guard a player's cards too?",
            "nearest": "leader",
            "readings": {
                "leader": "A protected player's cards can be taken like anyone's.",
                "army": "A protected player's cards cannot be taken.",
            },
        },
    )
    winners: Literal["anyone", "still_in"] = field(
        default="anyone",
        metadata={
            "topic": "Winning",
            "question": "Can a player who is out still win?",
            "nearest": "anyone",
            "readings": {
                "anyone": "A player who is out can still win with their victory pile.",
                "still_in": "Only a player who was in when the last turn began, and has not "
                "resigned, can win. If a resignation leaves one player in, that player wins.",
            },
        },
    )


RECOMMENDED: Final = Options(backtracking="no_reverse", empty_trade="spin_again")
"""The `Options` that we advise for play between people."""
