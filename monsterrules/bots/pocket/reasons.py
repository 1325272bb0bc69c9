"""What a hint says in the board game. It uses a beginner's words, so a warrior is a monster."""

from collections.abc import Iterator, Mapping, Sequence

from monsterrules.bots.pocket.expert import after
from monsterrules.bots.pocket.heuristic import opponents
from monsterrules.bots.pocket.spaces import battle_odds, danger, reasons_to_stand
from monsterrules.bots.reason import Reason
from monsterrules.common.sentences.catalogue import N_
from monsterrules.pocket import Action, Challenge, Give, Move, Pass, Pick, Take
from monsterrules.pocket.rules.position import Position
from monsterrules.pocket.rules.turn import outcome, scores

Results = Mapping[Action, Position]  # where each choice leads


def reasons(p: Position, choices: Sequence[Action]) -> Iterator[Reason[Action]]:
    """Yield what speaks for each of one seat's choices, the weightiest reasons first."""
    if p.phase == "pick":
        return
    results = {action: after(p, action) for action in choices}
    wins = [a for a, then in results.items() if (end := outcome(then)) and end.winners == (a.seat,)]
    yield Reason(N_("This ends the game, and you win."), wins, "winning")
    if p.phase == "move":
        yield from _reasons_to_move(p, results)
    elif p.phase == "challenge":
        yield from _reasons_to_challenge(results)
    elif p.phase == "give":
        yield from _reasons_to_give(p, [a for a in choices if isinstance(a, Give)])
    elif p.phase == "take":
        yield from _reasons_to_take(p, [a for a in choices if isinstance(a, Take)])
    else:
        assert p.victor is not None
        yield from reasons_to_stand(p.victor, results)
    yield Reason(N_("Pass instead."), [a for a in choices if isinstance(a, Pass)])


def _reasons_to_move(p: Position, results: Results) -> Iterator[Reason[Action]]:
    seat, moves = p.turn, [action for action in results if isinstance(action, Move)]
    battles = [move for move in moves if opponents(p, seat, move.to)]
    yield Reason(
        N_("Land where you can start a battle. In a tie, whoever started it wins."),
        battles,
        "obvious",
    )
    yield Reason(
        N_("Land on a monster, and your army grows.")
        if p.armies[seat]
        else N_("Land on a monster to get it. You need an army to fight."),
        [move for move in moves if move.to in p.board_cards],
        "obvious",
    )
    others: Results = {
        move: results[move]
        for move in moves
        if move not in battles and move.to not in p.board_cards
    }
    yield Reason(
        N_("Go through the tunnel, and you spin again."),
        [move for move, then in others.items() if then.phase == "spin" and then.turn == seat],
    )
    yield Reason(
        N_("Land on the transporter to fetch a rival away from where they stand."),
        [move for move, then in others.items() if then.phase == "challenge"],
    )
    yield from reasons_to_stand(seat, others)


def _reasons_to_challenge(results: Results) -> Iterator[Reason[Action]]:
    battles = [action for action, then in results.items() if then.phase == "pick"]
    yield Reason(N_("Start a battle. In a tie, whoever started it wins."), battles, "obvious")
    yield Reason(
        N_("Fetch a rival away from where they stand."),
        [action for action in results if isinstance(action, Challenge) and action not in battles],
    )


def _reasons_to_give(p: Position, gifts: Sequence[Give]) -> Iterator[Reason[Action]]:
    """Yield reasons to choose a rival. Which monster to give is a guess."""
    rivals, won = p.rivals(p.turn), scores(p)
    if len(rivals) == 1:
        return
    fewest = min(won[rival] for rival in rivals)
    if any(won[rival] > fewest for rival in rivals):
        yield Reason(
            N_("Give to a rival who has won the fewest cards."),
            [gift for gift in gifts if won[gift.rival] == fewest],
        )
    if not all(p.armies[rival] for rival in rivals):
        yield Reason(
            N_("Give to a rival who has an army already, so that no other rival gets one."),
            [gift for gift in gifts if p.armies[gift.rival]],
        )


def _reasons_to_take(p: Position, takes: Sequence[Take]) -> Iterator[Reason[Action]]:
    """Yield reasons to take from a rival. Which monster to take is a guess."""
    won = scores(p)
    owners = [rival for rival in p.rivals(p.turn) if any(t.card in p.armies[rival] for t in takes)]
    most = max(won[rival] for rival in p.rivals(p.turn))
    if any(won[owner] < most for owner in owners):
        leading = [card for owner in owners if won[owner] == most for card in p.armies[owner]]
        yield Reason(
            N_("Take a monster from a rival who has won the most cards."),
            [take for take in takes if take.card in leading],
            "obvious",
        )
    yield Reason(N_("Take a monster. Your army grows, and your rival's shrinks."), takes, "obvious")


def why_not(p: Position, action: Action, instead: Action) -> str | None:
    """Return advice against starting a battle or getting a monster, if it has a cause."""
    then = after(p, action)
    if then.phase in ("challenge", "pick"):
        return _why_not_battle(p)
    return _why_not_get_a_monster(p, then, after(p, instead))


def _why_not_battle(p: Position) -> str:
    seat, won = p.turn, scores(p)
    if all(won[seat] > won[rival] for rival in p.rivals(seat)):
        return N_("Do not start a battle now. You are ahead, and losing lets a rival catch up.")
    if len(p.armies[seat]) == 1:
        return N_("Do not start a battle now. It would use up your only monster.")
    return N_("Do not start a battle now. It uses up a monster, and a rival could win both cards.")


def _why_not_get_a_monster(p: Position, then: Position, otherwise: Position) -> str | None:
    """Compare the position with the monster, `then`, and the one without it."""
    seat = p.turn
    army, armed_rivals = p.armies[seat], [rival for rival in p.rivals(seat) if then.armies[rival]]
    if ended := outcome(then):
        if seat in ended.winners:
            return N_("Leave the monster for now. Getting it would end the game in a tie.")
        return N_("Leave the monster for now. Getting it would end the game, and you would lose.")
    if not army and danger(then, seat):
        return N_(
            "Leave the monster for now. Once you have an army, a rival could start a battle "
            "against you, and would win a tie."
        )
    if danger(then, seat) > danger(otherwise, seat):
        return N_(
            "Leave the monster for now. A rival could more easily start a battle against you "
            "there, and would win a tie."
        )
    if army and not armed_rivals and "give" in p.setup.spinner:
        return N_(
            "Leave the monster for now. If you spin Give, a rival gets an army while you still "
            "have one, and could start the battle first."
        )
    if battle_odds(otherwise, seat) > battle_odds(then, seat):
        return N_("Leave the monster for now. An army scores nothing, and only battles win cards.")
    return None


def what_is_secret(p: Position, actions: Sequence[Action]) -> str | None:
    """Return how to guess between monsters, whose ratings nobody can see."""
    if len({a.card for a in actions if isinstance(a, Pick | Give | Take)}) < 2:
        return None
    if p.phase == "pick":
        return N_(
            "The ratings are secret, so go by each monster's story. "
            "Which one would be at home in this land?"
        )
    if p.phase == "give":
        return N_(
            "The ratings are secret, so go by each monster's story. Which one sounds weakest?"
        )
    return N_("The ratings are secret, so go by each monster's story. Which one sounds strongest?")
