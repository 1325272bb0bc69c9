"""The board, deck and spinner that come with the library. All three are our own.

They are text in a module, and no data files, so that a frozen or zipped program always has them.
"""

from typing import Final

from monsterrules.pocket.components.board import Board
from monsterrules.pocket.components.cards import Deck
from monsterrules.pocket.components.spinner import Sector, parse_spinner
from monsterrules.pocket.files.board_file import parse_board
from monsterrules.pocket.files.deck_file import parse_deck

SPINNER: Final[tuple[Sector, ...]] = parse_spinner("1 2 3 4 5 6 give take")

BOARD: Final[Board] = parse_board("""
I  I  I  I  I  N  N  N  N
I  It I  If I  N  N  Nt N
I  I  Io I  I  N  No N  N
I  I  I  I  I  N  N  Nf N
S  S  S  S  *  N  N  N  N
S  Sf S  S  V  V  V  V  V
S  S  So S  V  V  Vo V  V
S  St S  S  V  Vf V  Vt V
S  S  S  S  V  V  V  V  V
""")

DECK: Final[Deck] = parse_deck("""
name,volcano,swamp,ice,city
Great Beast,superpower,normal,normal,strong
Hydra,normal,superpower,normal,weak
Werewolf,weak,strong,strong,strong
Behemoth,strong,superpower,normal,weak
Griffin,strong,weak,strong,normal
Tyrannosaurus Rex,strong,superpower,weak,normal
Cockatrice,strong,strong,weak,normal
Cyclops,superpower,normal,normal,normal
Tengu,normal,weak,strong,strong
Triton,weak,superpower,strong,weak
Kraken,weak,superpower,superpower,weak
Jotun Troll,weak,normal,superpower,normal
The Monster,weak,normal,superpower,strong
Manticore,superpower,normal,weak,normal
Karnak,strong,weak,normal,normal
Coatlicue,superpower,strong,weak,normal
Bigfoot,weak,strong,superpower,weak
Baba Yaga,normal,strong,superpower,weak
Minotaur,strong,weak,normal,strong
Catoblepas,normal,superpower,weak,weak
Harpy,strong,normal,normal,normal
Haniver,weak,strong,normal,weak
Hobgoblin,strong,weak,normal,strong
Windigo,weak,normal,superpower,normal
Red Cap,normal,weak,strong,normal
Medusa,strong,strong,weak,normal
Goblin,normal,normal,normal,normal
Cerberus,superpower,weak,normal,normal
Zombie,weak,strong,normal,strong
Chimera,superpower,normal,weak,normal
Ghost,normal,weak,strong,superpower
Ogre,normal,strong,strong,weak
Vampire,weak,normal,strong,superpower
Roc,strong,weak,strong,weak
Gremlin,normal,weak,normal,superpower
Vampiress,weak,normal,strong,strong
Ghoul,normal,strong,normal,strong
The Phantom,weak,normal,normal,superpower
Mad Scientist,strong,weak,normal,superpower
Winged Panther,normal,strong,normal,normal
Mummy,strong,weak,weak,normal
Charon,superpower,strong,normal,weak
The Beast,normal,normal,strong,normal
Witch,normal,superpower,normal,normal
Spring-Heeled Jack,strong,weak,normal,superpower
Invisible Man,normal,weak,weak,superpower
Skeleton,strong,weak,strong,normal
Hunchback,normal,normal,normal,strong
""")
