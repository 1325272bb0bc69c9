"""What each action is about, for a frontend."""

from monsterrules.core.choices import ChoiceDetails
from monsterrules.created.actions import Action, Discard, Igor, Place, Wild
from monsterrules.created.components.cards import IGORS, SCIENTIST, WILD, slot_of
from monsterrules.created.view import View


def choice_details(view: View, action: Action) -> ChoiceDetails:
    """Return the cards, rival and space that one of the view's legal actions is about."""
    match action:
        case Place(_, card) | Discard(_, card):
            return {"card": card}
        case Igor(_, part) | Wild(_, part):
            thief = WILD if isinstance(action, Wild) else IGORS[str(slot_of(part))]
            victim = [part in table for table in view.tables].index(True)
            return {"card": thief, "target": part, "rival": victim}
    return {"card": SCIENTIST}
