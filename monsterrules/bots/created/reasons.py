"""Why the expert advises an action in the card game, in words for a player."""

from collections.abc import Sequence

from monsterrules.bots.created.expert import after
from monsterrules.bots.created.plan import ONE_SHORT
from monsterrules.common.sentences.catalogue import N_
from monsterrules.created import Action, Discard, Igor, Place, Scientist, Wild
from monsterrules.created.rules.building import fits, occupant, score
from monsterrules.created.rules.position import Position
from monsterrules.created.rules.turn import outcome


def reason(p: Position, action: Action, choices: Sequence[Action]) -> str | None:
    """Return what speaks for one of the best of a seat's choices."""
    if isinstance(action, Scientist):
        return N_("This draws more cards, and lets you play again.")
    if isinstance(action, Discard):
        if all(isinstance(choice, Discard) for choice in choices):
            return N_("You must discard, and this keeps your most useful cards.")
        return N_("No play gains enough just now, and this keeps your most useful cards.")
    assert isinstance(action, Place | Igor | Wild)
    setup, table, then = p.setup, p.tables[p.turn], after(p, action)
    if (ended := outcome(then)) and ended.winners:
        return N_("This completes your monster, and wins the game.")
    helps = fits(setup, table, action.part) and (
        score(setup, (*table, action.part)) > score(setup, table)
    )
    if isinstance(action, Place):
        if helps:
            return N_("This adds a part that your monster needs.")
        if setup.version == "A" and occupant(setup, then.tables[p.turn], action.part):
            return N_("This part is a spare, so your best cards stay in your hand.")
        return N_("This part does not add to your score yet, but it may count later.")
    robbed = next(seat for seat, parts in enumerate(p.tables) if action.part in parts)
    before, left = (score(setup, each.tables[robbed]) for each in (p, then))
    if before == ONE_SHORT > left:
        return N_("This sets back a rival who needs only one more part.")
    if helps:
        return N_("This takes a part that your monster needs from a rival.")
    return N_("This takes a part from a rival, which may cost them a turn to replace.")


def why_alike(p: Position) -> tuple[str, ...]:
    """Return nothing: a player of the card game knows no more of the cards than the expert does."""
    return ()
