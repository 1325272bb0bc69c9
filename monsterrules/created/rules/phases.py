"""The steps of a game: who acts in each, what they may do, and the rule for each verb."""

from monsterrules.core.phases import PhaseRules, by_chance, nothing
from monsterrules.created import refusals
from monsterrules.created.actions import Discard, Draw, Igor, Place, Scientist, TurnUp, Wild
from monsterrules.created.rules import dealing, piles, plays, turn
from monsterrules.created.rules.position import Draft, Position

PHASES: dict[str, PhaseRules[Position, Draft]] = {
    "setup": PhaseRules(
        "created.setup.deal",
        None,
        by_chance,
        dealing.choices,
        {Draw: dealing.deal, TurnUp: dealing.turn_up},
        chance_outcomes=dealing.chance_outcomes,
    ),
    "draw": PhaseRules(
        "created.turn.draw",
        refusals.must_draw,
        by_chance,
        piles.draws,
        {Draw: turn.draw},
        chance_outcomes=piles.chance_outcomes,
    ),
    "play": PhaseRules(
        "created.turn.one-play",
        None,
        turn.turn_player,
        plays.plays,
        {
            Place: plays.place,
            Igor: plays.igor,
            Wild: plays.wild,
            Scientist: plays.scientist,
            Discard: plays.discard,
        },
    ),
    "trim": PhaseRules(
        "created.hand.trim",
        refusals.must_trim,
        turn.turn_player,
        plays.discards,
        {Discard: plays.trim},
    ),
    "refill": PhaseRules(
        "created.hand.refill",
        refusals.must_draw,
        by_chance,
        piles.draws,
        {Draw: turn.refill},
        chance_outcomes=piles.chance_outcomes,
    ),
    "over": PhaseRules("created.win.at-once", None, nothing, nothing, {}),
}
