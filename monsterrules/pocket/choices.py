"""What each action is about, for a frontend."""

from monsterrules.core.choices import ChoiceDetails
from monsterrules.pocket.actions import Action, Challenge, Field, Give, Move, Pick, Take
from monsterrules.pocket.view import View


def choice_details(view: View, action: Action) -> ChoiceDetails:
    """Return the cards, rival and space that one of the view's legal actions is about."""
    match action:
        case Move(_, space) | Field(_, space):
            return {"space": space, "target": view.board_cards.get(space)}
        case Give(_, card, rival):
            return {"card": card, "rival": rival}
        case Take(_, card):
            return {"target": card, "rival": [card in army for army in view.armies].index(True)}
        case Challenge(_, rival, territory):
            return {"rival": rival, "territory": territory}
        case Pick(_, card):
            return {"card": card}
    return {}
