"""What is printed on the cards, in a language."""

from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.common.words import spoken
from monsterrules.created.components.cards import SCIENTIST, WILD, Deck, split_name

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


def title(card: str, deck: Deck, formatter: MessageFormatter) -> str:
    """Return what is printed on the card with this name."""
    monster, slot = split_name(card)
    if slot:
        return formatter.gettext(_PARTS[slot], monster=name(monster, deck, formatter))
    return name(card, deck, formatter)


def name(monster: str, deck: Deck, formatter: MessageFormatter) -> str:
    """Return a monster's name as its cards print it."""
    if monster in _NAMES:
        return formatter.gettext(_NAMES[monster])
    return deck.titles.get(monster) or spoken(monster)
