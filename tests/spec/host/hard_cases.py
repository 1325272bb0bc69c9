"""The cases that the properties name in words, each with its test of the values that were drawn."""

import monsterrules as mr
from tests.harness.properties import reaches_among

from .words import corrections, edited, slips


def _just_corrected(match):
    return match.step and isinstance(match.history[-1], mr.Correction)


HARD_CASES = {
    # Of a match
    "the match is over": lambda match, *_: match.outcome,
    "during set-up": lambda match: match.state.phase == "setup",
    "six players and a name in capitals": lambda match, name: (
        match.state.players == 6 and name == "ADA"
    ),
    "the client is up to date": lambda match, step: step > match.step > 0,
    # Of a decision
    "chance acts": lambda decision: decision.seat is mr.CHANCE,
    "a resignation": lambda decision: isinstance(decision.action, mr.Resign),
    "two picks are due": lambda decision: len(decision.before.to_act) == 2,
    "chance acts after a resignation": lambda decision: (
        decision.seat is mr.CHANCE and decision.before.state.resigned
    ),
    "the same seat acts next": lambda decision: decision.seat in decision.after.to_act,
    "a battle is called off": lambda decision: (
        len(decision.before.to_act) == 2 and decision.after.state.phase != "pick"
    ),
    "a bystander resigns": lambda decision: (
        decision.seat not in decision.before.to_act
        and decision.after.to_act == decision.before.to_act
    ),
    # Of a match's chance
    "a deal": lambda match, _: match.states()[0].phase == "setup",
    "an unknown rating": lambda match, _: match.states()[0].phase == "rate",
    "a refill": lambda match, _: match.states()[0].phase == "refill",
    "a draw after a resignation": lambda match, _: (
        match.state.resigned and match.states()[-2:][0].phase == "draw"
    ),
    # Of a match with a limit
    "it stops in a battle": lambda match: match.outcome and match.state.phase == "pick",
    "it stops before a play": lambda match: match.outcome and match.state.phase == "play",
    "it stops while a referee is due": lambda match: (
        match.outcome and mr.to_act(match.state) == (mr.CHANCE,)
    ),
    "the game ends first": lambda match: match.state.phase == "over",
    "a resignation uses up the limit": lambda match: (
        match.max_actions == 1 and mr.Resign(1) in match.history and match.state.players > 3
    ),
    # Of a seat's last decision, with a later match
    "a resignation is taken back": lambda since: since.last.action.verb == "resign",
    "a pick is taken back": lambda since: since.last.action.verb == "pick",
    "a referee's draw is taken back": lambda since: since.last.action.verb == "draw",
    "rivals have acted since": lambda since: since.last.after != since.match,
    "the match has ended since": lambda since: since.match.outcome,
    "a correction came since": lambda since: _just_corrected(since.match),
    # Of a match to correct
    "a battle is corrected": lambda match: match.state.phase == "pick" and corrections(match),
    "a play is corrected": lambda match: match.state.phase == "play" and corrections(match),
    "two corrections running": lambda match: _just_corrected(match) and corrections(match),
    "an impossible position": lambda match: (
        not all(edited(match, changes) for changes in slips(match.state))
    ),
}

reaches = reaches_among(HARD_CASES)
