"""What is printed on the cards, in a language."""

from monsterrules.common.words import spoken
from monsterrules.created.components.cards import SCIENTIST, WILD
from monsterrules.narration.catalogue import N_
from monsterrules.narration.formatter import MessageFormatter

# A monster that is not here keeps the name that its deck gives it.
_NAMES = {
    WILD: N_("Wild"),
    SCIENTIST: N_("Mad Scientist"),
    "igor": N_("Igor"),
    "wolfman": N_("Wolfman"),
    "mummy": N_("Mummy"),
    "vampire": N_("Vampire"),
    "zombie": N_("Zombie"),
    "swamp-creature": N_("Swamp Creature"),
}
_PARTS = {
    "head": N_("{monster} Head"),
    "body": N_("{monster} Body"),
    "left-arm": N_("{monster} Left Arm"),
    "right-arm": N_("{monster} Right Arm"),
    "left-leg": N_("{monster} Left Leg"),
    "right-leg": N_("{monster} Right Leg"),
}


def title(card: str, formatter: MessageFormatter) -> str:
    for slot, form in _PARTS.items():
        if card.endswith(f"-{slot}"):
            return formatter.gettext(form, monster=name(card.removesuffix(f"-{slot}"), formatter))
    return name(card, formatter)


def name(monster: str, formatter: MessageFormatter) -> str:
    return formatter.gettext(_NAMES[monster]) if monster in _NAMES else spoken(monster)
