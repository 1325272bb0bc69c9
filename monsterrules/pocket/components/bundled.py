"""The board, deck and spinner that come with the library. All three are our own."""

from typing import Final

from monsterrules.pocket.components.board import Board, from_rows
from monsterrules.pocket.components.cards import Card, Deck
from monsterrules.pocket.components.spinner import Sector

SPINNER: Final[tuple[Sector, ...]] = (1, 2, 3, 4, 5, 6, "give", "take")
"""The default spinner: each number, "give" and "take", all equally likely."""

BOARD: Final[Board] = from_rows(
    [
        "I  I  I  I  I  N  N  N  N",
        "I  It I  If I  N  N  Nt N",
        "I  I  Io I  I  N  No N  N",
        "I  I  I  I  I  N  N  Nf N",
        "S  S  S  S  *  N  N  N  N",
        "S  Sf S  S  V  V  V  V  V",
        "S  S  So S  V  V  Vo V  V",
        "S  St S  S  V  Vf V  Vt V",
        "S  S  S  S  V  V  V  V  V",
    ]
)
"""The default board, of 9 by 9 spaces. It is the same from all four sides."""

# The ratings are for the volcano, the swamp, the ice and the city.
DECK: Final[Deck] = Deck(
    [
        Card("Great Beast", "superpower", "normal", "normal", "strong"),
        Card("Hydra", "normal", "superpower", "normal", "weak"),
        Card("Werewolf", "weak", "strong", "strong", "strong"),
        Card("Behemoth", "strong", "superpower", "normal", "weak"),
        Card("Griffin", "strong", "weak", "strong", "normal"),
        Card("Tyrannosaurus Rex", "strong", "superpower", "weak", "normal"),
        Card("Cockatrice", "strong", "strong", "weak", "normal"),
        Card("Cyclops", "superpower", "normal", "normal", "normal"),
        Card("Tengu", "normal", "weak", "strong", "strong"),
        Card("Triton", "weak", "superpower", "strong", "weak"),
        Card("Kraken", "weak", "superpower", "superpower", "weak"),
        Card("Jotun Troll", "weak", "normal", "superpower", "normal"),
        Card("The Monster", "weak", "normal", "superpower", "strong"),
        Card("Manticore", "superpower", "normal", "weak", "normal"),
        Card("Karnak", "strong", "weak", "normal", "normal"),
        Card("Coatlicue", "superpower", "strong", "weak", "normal"),
        Card("Bigfoot", "weak", "strong", "superpower", "weak"),
        Card("Baba Yaga", "normal", "strong", "superpower", "weak"),
        Card("Minotaur", "strong", "weak", "normal", "strong"),
        Card("Catoblepas", "normal", "superpower", "weak", "weak"),
        Card("Harpy", "strong", "normal", "normal", "normal"),
        Card("Haniver", "weak", "strong", "normal", "weak"),
        Card("Hobgoblin", "strong", "weak", "normal", "strong"),
        Card("Windigo", "weak", "normal", "superpower", "normal"),
        Card("Red Cap", "normal", "weak", "strong", "normal"),
        Card("Medusa", "strong", "strong", "weak", "normal"),
        Card("Goblin", "normal", "normal", "normal", "normal"),
        Card("Cerberus", "superpower", "weak", "normal", "normal"),
        Card("Zombie", "weak", "strong", "normal", "strong"),
        Card("Chimera", "superpower", "normal", "weak", "normal"),
        Card("Ghost", "normal", "weak", "strong", "superpower"),
        Card("Ogre", "normal", "strong", "strong", "weak"),
        Card("Vampire", "weak", "normal", "strong", "superpower"),
        Card("Roc", "strong", "weak", "strong", "weak"),
        Card("Gremlin", "normal", "weak", "normal", "superpower"),
        Card("Vampiress", "weak", "normal", "strong", "strong"),
        Card("Ghoul", "normal", "strong", "normal", "strong"),
        Card("The Phantom", "weak", "normal", "normal", "superpower"),
        Card("Mad Scientist", "strong", "weak", "normal", "superpower"),
        Card("Winged Panther", "normal", "strong", "normal", "normal"),
        Card("Mummy", "strong", "weak", "weak", "normal"),
        Card("Charon", "superpower", "strong", "normal", "weak"),
        Card("The Beast", "normal", "normal", "strong", "normal"),
        Card("Witch", "normal", "superpower", "normal", "normal"),
        Card("Spring-Heeled Jack", "strong", "weak", "normal", "superpower"),
        Card("Invisible Man", "normal", "weak", "weak", "superpower"),
        Card("Skeleton", "strong", "weak", "strong", "normal"),
        Card("Hunchback", "normal", "normal", "normal", "strong"),
    ]
)
"""The default deck of 48 warriors. Their ratings are ours, and follow each monster's lore."""
