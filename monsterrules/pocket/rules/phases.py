"""The steps of a game: who acts in each, what they may do, and the rule for each verb."""

from monsterrules.core.phases import PhaseRules, by_chance, nothing
from monsterrules.pocket import refusals
from monsterrules.pocket.actions import (
    Challenge,
    Deal,
    Field,
    Give,
    Lay,
    Move,
    Pass,
    Pick,
    Rate,
    Spin,
    Take,
)
from monsterrules.pocket.rules import battle, challenge, laying, movement, spinning, trade
from monsterrules.pocket.rules.position import Draft, Position
from monsterrules.pocket.rules.turn import turn_player

PHASES: dict[str, PhaseRules[Position, Draft]] = {
    "setup": PhaseRules(
        "pocket.setup.placement",
        refusals.must_lay,
        by_chance,
        laying.choices,
        {Deal: laying.deal, Lay: laying.lay},
        chance_outcomes=laying.choices,
    ),
    "spin": PhaseRules(
        "pocket.turn.spin",
        refusals.must_spin,
        by_chance,
        spinning.spins,
        {Spin: spinning.spin},
        chance_outcomes=spinning.sectors,
    ),
    "move": PhaseRules(
        "pocket.move.exact", refusals.must_move, turn_player, movement.moves, {Move: movement.move}
    ),
    "give": PhaseRules(
        "pocket.give.must", refusals.must_give, turn_player, trade.gifts, {Give: trade.give}
    ),
    "take": PhaseRules(
        "pocket.take.may",
        refusals.must_take,
        turn_player,
        trade.takings,
        {Take: trade.take, Pass: trade.decline},
    ),
    "challenge": PhaseRules(
        "pocket.battle.by-landing",
        refusals.must_decide,
        turn_player,
        challenge.challenges,
        {Challenge: challenge.challenge, Pass: challenge.decline},
    ),
    "pick": PhaseRules(
        "pocket.battle.secret-picks",
        refusals.must_pick,
        battle.pickers,
        battle.picks,
        {Pick: battle.pick},
    ),
    "rate": PhaseRules(
        "pocket.card.unknown",
        refusals.must_rate,
        by_chance,
        battle.ratings,
        {Rate: battle.rate},
        chance_outcomes=battle.ratings,
    ),
    "field": PhaseRules(
        "pocket.field.victor",
        refusals.must_field,
        battle.chooser,
        battle.free_fields,
        {Field: battle.shelter},
    ),
    "over": PhaseRules("pocket.end.over", None, nothing, nothing, {}),
}
