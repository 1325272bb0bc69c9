"""The readings of Monster in My Pocket's ambiguities."""

from typing import Final, Literal

from attrs import frozen

from monsterrules.core.options import BaseOptions, option


@frozen(kw_only=True)
class Options(BaseOptions):
    """How to read each ambiguity of the rulebook. Pass the options to `new_game`.

    Each option is a keyword argument, and each of its values is one reading of the book. The
    first value is the default.

    :param backtracking: May a leader double back? (pocket.move.backtracking)

        - ``"free"``: A leader may double back: a move may use any space again, and may end where it
          began.
        - ``"no_reverse"``: A leader may not step right back to the space that it has just left. Its
          first step out of a tunnel may go any way.
        - ``"no_revisit"``: A move may not use any space twice. The space where it began counts, and
          so do both ends of a tunnel that it goes through.

    :param blocking: Are leaders in each other's way? (pocket.move.blocking)

        - ``"active_field"``: A leader cannot cross a force field that holds a protected rival.
        - ``"none"``: Rivals never block a leader's way, even on a force field.
        - ``"all_leaders"``: Rivals block the way: a move may end on a rival's space but cannot
          cross it, unless it is the start. In going through a tunnel, only its far end counts as
          crossed.

    :param empty_trade: What happens on a give or a take when no card can change hands?
        (pocket.turn.one-result)

        - ``"lose_turn"``: A player who spins give or take when no card can change hands loses the
          turn.
        - ``"spin_again"``: A player who spins give or take when no card can change hands spins
          again.

    :param turning: May a move turn corners? (pocket.move.orthogonal)

        - ``"free"``: A move may turn a corner at any step.
        - ``"straight"``: Moves go straight, with no corners. A leader may set off in any direction,
          and may choose a new one when it comes out of a tunnel.

    :param sharing: May leaders share a space when they cannot fight? (pocket.move.sharing)

        - ``"allowed"``: A move may end where rivals stand, whether or not a battle can follow.
        - ``"battle_only"``: Except on the start, a move may end where a rival stands only if the
          mover could then challenge somebody. On a small board, rivals can lock each other in for
          good, and the game never ends.

    :param tunnel_entry: Which steps onto a tunnel take a leader through it? (pocket.tunnel.jump)

        - ``"forced"``: A leader that steps onto a tunnel must go through it, and can never walk
          over it.
        - ``"optional"``: A leader that steps onto a tunnel with steps to spare may go through it or
          walk over it.
        - ``"on_landing"``: A tunnel works only on the last step of a move. A leader with steps to
          spare walks over it.

    :param tunnel_cost: Does going through a tunnel use up a step? (pocket.tunnel.continue)

        - ``0``: Going through a tunnel is free: only the step onto it counts.
        - ``1``: Going through a tunnel uses up one more step, if one is left.

    :param tunnel_exit: Does a leader move on when its last step was through a tunnel?
        (pocket.tunnel.last-step)

        - ``"stop"``: A move that ends by coming out of a tunnel is over, like any other.
        - ``"spin_again"``: A player whose move ends by coming out of a tunnel spins again, unless
          they can challenge a rival there.

    :param protection: How long does a force field protect the winner of a battle?
        (pocket.field.duration)

        - ``"round"``: The winner of a battle is protected until every rival has finished a turn
          begun after the battle, or until the winner moves.
        - ``"round_anywhere"``: The winner of a battle is protected until every rival has finished a
          turn begun after the battle, even after leaving the force field. A protected player may
          challenge, and stays protected after losing.
        - ``"one_turn"``: The winner of a battle is protected until any rival has finished a turn
          begun after the battle, or until the winner moves. A rival's going out does not end the
          protection.
        - ``"until_moved"``: The winner of a battle is protected until they move.

    :param shield: Does a force field guard a player's cards too? (pocket.trade.armies-only)

        - ``"leader"``: A force field does not guard cards: a protected player's cards can be taken
          like anyone's.
        - ``"army"``: A force field guards cards too: a protected player's cards cannot be taken.

    :param battles: May a player decline to start a battle? (pocket.battle.by-landing,
        pocket.transporter.summons)

        - ``"forced"``: A player who can challenge a rival to a battle must do so.
        - ``"forced_by_transporter"``: A player may pass instead of starting a battle, except on a
          transporter.
        - ``"optional"``: A player may always pass instead of starting a battle.

    :param start_space: Can a battle be fought on the start? (pocket.battle.start-space)

        - ``"safe"``: Nobody fights on the start space.
        - ``"attacker_chooses"``: A battle can be fought on the start space, in the territory that
          the challenger names.

    :param summons: Does a transporter bring any leader, armed or not? (pocket.transporter.summons,
        pocket.transporter.no-target)

        - ``"armed"``: A transporter works only for a player who has an army, and brings only a
          rival who has one.
        - ``"anyone"``: A transporter brings any unprotected rival, with or without an army. Unless
          both players have armies, there is no battle and the turn ends.

    :param ties: Who wins when the largest victory piles are equal? (pocket.end.ties)

        - ``"shared"``: If several players tie for the largest victory pile, they all win.
        - ``"last_victor"``: If several players tie for the largest victory pile, the one of them
          who won a battle most recently wins. If none of them has won a battle, they all win.

    :param winners: Can a player who is out still win? (pocket.end.winner)

        - ``"anyone"``: A player who is out of the game can still win with their victory pile.
        - ``"still_in"``: Only a player who was still in the game when the last turn began, and has
          not resigned, can win. If a resignation leaves one player in, that player wins.

    :raises InvalidSetupError: If a name or a value is unknown. The message lists the valid ones.

    >>> state = pocket.new_game(options=pocket.Options(backtracking="no_reverse"))
    >>> state.options.backtracking
    'no_reverse'
    """

    backtracking: Literal["free", "no_reverse", "no_revisit"] = option(
        topic="Spinning and moving",
        question="May a leader double back?",
        readings={
            "free": "A leader may double back: a move may use any space again, and may end where "
            "it began.",
            "no_reverse": "A leader may not step right back to the space that it has just left. "
            "Its first step out of a tunnel may go any way.",
            "no_revisit": "A move may not use any space twice. The space where it began counts, "
            "and so do both ends of a tunnel that it goes through.",
        },
    )
    blocking: Literal["active_field", "none", "all_leaders"] = option(
        topic="Spinning and moving",
        question="Are leaders in each other's way?",
        readings={
            "active_field": "A leader cannot cross a force field that holds a protected rival.",
            "none": "Rivals never block a leader's way, even on a force field.",
            "all_leaders": "Rivals block the way: a move may end on a rival's space but cannot "
            "cross it, unless it is the start. In going through a tunnel, only its far end counts "
            "as crossed.",
        },
    )
    tunnel_entry: Literal["forced", "optional", "on_landing"] = option(
        topic="Tunnels",
        question="Which steps onto a tunnel take a leader through it?",
        readings={
            "forced": "A leader that steps onto a tunnel must go through it, and can never walk "
            "over it.",
            "optional": "A leader that steps onto a tunnel with steps to spare may go through it "
            "or walk over it.",
            "on_landing": "A tunnel works only on the last step of a move. A leader with steps to "
            "spare walks over it.",
        },
    )
    tunnel_cost: Literal[0, 1] = option(
        topic="Tunnels",
        question="Does going through a tunnel use up a step?",
        readings={
            0: "Going through a tunnel is free: only the step onto it counts.",
            1: "Going through a tunnel uses up one more step, if one is left.",
        },
    )
    protection: Literal["round", "round_anywhere", "one_turn", "until_moved"] = option(
        topic="Force fields",
        question="How long does a force field protect the winner of a battle?",
        readings={
            "round": "The winner of a battle is protected until every rival has finished a turn "
            "begun after the battle, or until the winner moves.",
            "round_anywhere": "The winner of a battle is protected until every rival has finished "
            "a turn begun after the battle, even after leaving the force field. A protected player "
            "may challenge, and stays protected after losing.",
            "one_turn": "The winner of a battle is protected until any rival has finished a turn "
            "begun after the battle, or until the winner moves. A rival's going out does not end "
            "the protection.",
            "until_moved": "The winner of a battle is protected until they move.",
        },
    )
    battles: Literal["forced", "forced_by_transporter", "optional"] = option(
        topic="Battles",
        question="May a player decline to start a battle?",
        readings={
            "forced": "A player who can challenge a rival to a battle must do so.",
            "forced_by_transporter": "A player may pass instead of starting a battle, except on a "
            "transporter.",
            "optional": "A player may always pass instead of starting a battle.",
        },
    )
    start_space: Literal["safe", "attacker_chooses"] = option(
        topic="Battles",
        question="Can a battle be fought on the start?",
        readings={
            "safe": "Nobody fights on the start space.",
            "attacker_chooses": "A battle can be fought on the start space, in the territory that "
            "the challenger names.",
        },
    )
    ties: Literal["shared", "last_victor"] = option(
        topic="Winning",
        question="Who wins when the largest victory piles are equal?",
        readings={
            "shared": "If several players tie for the largest victory pile, they all win.",
            "last_victor": "If several players tie for the largest victory pile, the one of them "
            "who won a battle most recently wins. If none of them has won a battle, they all win.",
        },
    )
    empty_trade: Literal["lose_turn", "spin_again"] = option(
        topic="Spinning and moving",
        question="What happens on a give or a take when no card can change hands?",
        readings={
            "lose_turn": "A player who spins give or take when no card can change hands loses the "
            "turn.",
            "spin_again": "A player who spins give or take when no card can change hands spins "
            "again.",
        },
    )
    turning: Literal["free", "straight"] = option(
        topic="Spinning and moving",
        question="May a move turn corners?",
        readings={
            "free": "A move may turn a corner at any step.",
            "straight": "Moves go straight, with no corners. A leader may set off in any "
            "direction, and may choose a new one when it comes out of a tunnel.",
        },
    )
    tunnel_exit: Literal["stop", "spin_again"] = option(
        topic="Tunnels",
        question="Does a leader move on when its last step was through a tunnel?",
        readings={
            "stop": "A move that ends by coming out of a tunnel is over, like any other.",
            "spin_again": "A player whose move ends by coming out of a tunnel spins again, unless "
            "they can challenge a rival there.",
        },
    )
    sharing: Literal["allowed", "battle_only"] = option(
        topic="Spinning and moving",
        question="May leaders share a space when they cannot fight?",
        readings={
            "allowed": "A move may end where rivals stand, whether or not a battle can follow.",
            "battle_only": "Except on the start, a move may end where a rival stands only if the "
            "mover could then challenge somebody. On a small board, rivals can lock each other in "
            "for good, and the game never ends.",
        },
    )
    summons: Literal["armed", "anyone"] = option(
        topic="Battles",
        question="Does a transporter bring any leader, armed or not?",
        nearest="anyone",
        readings={
            "armed": "A transporter works only for a player who has an army, and brings only a "
            "rival who has one.",
            "anyone": "A transporter brings any unprotected rival, with or without an army. Unless "
            "both players have armies, there is no battle and the turn ends.",
        },
    )
    shield: Literal["leader", "army"] = option(
        topic="Force fields",
        question="Does a force field guard a player's cards too?",
        readings={
            "leader": "A force field does not guard cards: a protected player's cards can be taken "
            "like anyone's.",
            "army": "A force field guards cards too: a protected player's cards cannot be taken.",
        },
    )
    winners: Literal["anyone", "still_in"] = option(
        topic="Winning",
        question="Can a player who is out still win?",
        readings={
            "anyone": "A player who is out of the game can still win with their victory pile.",
            "still_in": "Only a player who was still in the game when the last turn began, and has "
            "not resigned, can win. If a resignation leaves one player in, that player wins.",
        },
    )


RECOMMENDED: Final = Options(backtracking="no_reverse", empty_trade="spin_again")
"""The `Options` that we advise for play between people."""
