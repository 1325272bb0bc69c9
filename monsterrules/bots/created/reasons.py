"""What a hint says in the card game."""

from collections.abc import Iterator, Sequence

from monsterrules.bots.created.expert import after
from monsterrules.bots.created.plan import ONE_SHORT
from monsterrules.bots.reason import Reason
from monsterrules.common.sentences.catalogue import N_
from monsterrules.created import Action, Discard, Igor, Place, Scientist, Wild
from monsterrules.created.components.cards import IGORS
from monsterrules.created.rules.building import fits, occupant, score
from monsterrules.created.rules.position import Position
from monsterrules.created.rules.turn import outcome, scores


def reasons(p: Position, choices: Sequence[Action]) -> Iterator[Reason[Action]]:
    """Yield what speaks for each of one seat's choices, the weightiest reasons first."""
    places = [action for action in choices if isinstance(action, Place)]
    steals = [action for action in choices if isinstance(action, Igor | Wild)]
    wins = [a for a in choices if (end := outcome(after(p, a))) and end.winners]
    yield Reason(N_("This completes your monster, and wins the game."), wins, "winning")
    obvious: dict[str, Sequence[Action]] = {
        N_("This sets back a rival who needs only one more part."): [
            steal for steal in steals if _stops_a_rival(p, steal)
        ],
        N_("This adds a part that your monster needs."): [a for a in places if _helps(p, a.part)],
        N_("This steals a part that your monster needs."): [a for a in steals if _helps(p, a.part)],
        N_("The Mad Scientist draws you more cards, and lets you play again."): [
            action for action in choices if isinstance(action, Scientist)
        ],
    }
    for sentence, actions in obvious.items():
        yield Reason(sentence, actions, "obvious")
    yield Reason(N_("Steal a part, so that a rival cannot use it."), steals)
    if p.setup.version == "A":
        yield Reason(
            N_("This part is a spare. Playing it keeps your better cards in your hand."),
            [place for place in places if occupant(p.setup, p.tables[p.turn], place.part)],
        )
    else:
        yield Reason(N_("This part does not add to your score yet, but it may later."), places)
    yield from _reasons_to_discard(p, [a for a in choices if isinstance(a, Discard)])


def _reasons_to_discard(p: Position, discards: Sequence[Discard]) -> Iterator[Reason[Action]]:
    setup, table = p.setup, p.tables[p.turn]
    yield Reason(
        N_("Throw away a part that does not fit your monster."),
        [a for a in discards if a.card in setup.slots and not fits(setup, table, a.card)],
    )
    if setup.version == "A":
        needless = [IGORS[setup.slots[part]] for part in table]
        yield Reason(
            N_("Throw away an Igor for a kind of part that you have already."),
            [discard for discard in discards if discard.card in needless],
        )
    yield Reason(N_("Throw away the card that you need least."), discards)


def why_not(p: Position, action: Action, instead: Action) -> str:
    """Return advice against playing a card that looks useful, with the cause."""
    if isinstance(action, Scientist):
        return N_("Keep your Mad Scientist for a turn when you have more cards to play.")
    if isinstance(action, Wild):
        return N_("Keep your Wild. It can steal your last part, or stop a rival from winning.")
    if isinstance(action, Igor):
        return N_("Keep your Igor for now. It can still steal on a later turn.")
    return N_("Keep your useful part for now. In your hand, nobody can steal it.")


def what_is_secret(p: Position, actions: Sequence[Action]) -> None:
    """Return nothing, since a player can see all that there is to know of their own cards."""


def _helps(p: Position, part: str) -> bool:
    """Return whether the part would raise the score of the player to move."""
    setup, table = p.setup, p.tables[p.turn]
    return fits(setup, table, part) and score(setup, (*table, part)) > score(setup, table)


def _stops_a_rival(p: Position, steal: Igor | Wild) -> bool:
    """Return whether the steal lowers the score of a rival who is one part short."""
    robbed = next(seat for seat, table in enumerate(p.tables) if steal.part in table)
    return scores(p)[robbed] == ONE_SHORT > scores(after(p, steal))[robbed]
