"""The steps of a game: who acts in each, what they may do, and the rule for each verb."""

from monsterrules.core.phases import Phase, by_chance, nothing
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

PHASES: dict[str, Phase[Position, Draft]] = {
    "setup": Phase(
        "pocket.setup.placement",
        "deal and lay the cards",
        by_chance,
        laying.choices,
        {Deal: laying.deal, Lay: laying.lay},
        lots=laying.choices,
    ),
    "spin": Phase(
        "pocket.turn.spin",
        "spin",
        by_chance,
        spinning.spins,
        {Spin: spinning.spin},
        lots=spinning.sectors,
    ),
    "move": Phase(
        "pocket.move.exact", "move your leader", turn_player, movement.moves, {Move: movement.move}
    ),
    "give": Phase(
        "pocket.give.must", "give a card to a rival", turn_player, trade.gifts, {Give: trade.give}
    ),
    "take": Phase(
        "pocket.take.may",
        "take a card or pass",
        turn_player,
        trade.takings,
        {Take: trade.take, Pass: trade.decline},
    ),
    "challenge": Phase(
        "pocket.battle.by-landing",
        "decide on a challenge",
        turn_player,
        challenge.challenges,
        {Challenge: challenge.challenge, Pass: challenge.decline},
    ),
    "pick": Phase(
        "pocket.battle.secret-picks",
        "pick a warrior",
        battle.pickers,
        battle.picks,
        {Pick: battle.pick},
    ),
    "rate": Phase(
        "pocket.card.unknown",
        "give a rating",
        by_chance,
        battle.ratings,
        {Rate: battle.rate},
        lots=battle.lots,
    ),
    "field": Phase(
        "pocket.field.victor",
        "choose a force field",
        battle.chooser,
        battle.free_fields,
        {Field: battle.shelter},
    ),
    "over": Phase("pocket.end.over", "stop", nothing, nothing, {}),
}
