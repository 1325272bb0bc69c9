"""What is printed on the cards, in a language."""

from monsterrules.common.words import spoken
from monsterrules.created.components.cards import SCIENTIST, WILD
from monsterrules.narration.formatter import N_, Voice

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


def title(card: str, voice: Voice) -> str:
    for slot, form in _PARTS.items():
        if card.endswith(f"-{slot}"):
            return voice.gettext(form, monster=name(card.removesuffix(f"-{slot}"), voice))
    return name(card, voice)


def name(monster: str, voice: Voice) -> str:
    return voice.gettext(_NAMES[monster]) if monster in _NAMES else spoken(monster)
