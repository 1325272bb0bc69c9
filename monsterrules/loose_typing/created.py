"""How people speak of I've Created a Monster."""

from collections.abc import Iterator, Set

from monsterrules import created
from monsterrules.core.actions import Action
from monsterrules.created.components.cards import IGORS, SCIENTIST, WILD
from monsterrules.loose_typing.names import Name, card, normalize, verb_forms

_STEAL = "steal, take, grab, nab, snatch, rob, swipe, pinch, stole, took"

VERBS = {
    "place": "play, use, put, put down, lay, lay down, add, attach, build, played, placed",
    "igor": _STEAL,
    "wild": _STEAL,
    "scientist": "play, use, experiment",
    "discard": "throw, throw out, toss, drop, dump, ditch, bin, chuck, get rid of, discarded",
    "draw": "drew, get, got, deal, dealt, is dealt",
    "turn-up": "turn, turn over, flip",
}

_USE = Name("use", "use", "", verb_forms("play, use, spend"))


def things(view: created.View) -> Iterator[tuple[str, tuple[Name, ...]]]:
    """Yield each card with the words for it. A part's monster and slot can be said in any order."""
    for name in dict.fromkeys(view.deck.cards):
        slot, monster = created.slot_of(name), created.monster_of(name)
        owner = card(monster, "monster") if monster else card("igor" if slot else name, "special")
        aliases = ("torso",) if slot == "body" else ()
        yield name, (owner, Name("slot", slot, normalize(slot), aliases)) if slot else (owner,)


def implied_names(view: created.View, action: Action) -> tuple[Name, ...]:
    if isinstance(action, created.Scientist):
        return (card(SCIENTIST, "special"),)
    return (_USE,) if isinstance(action, created.Igor | created.Wild) else ()


def is_asked_for(verb: str, said: Set[str]) -> bool:
    if verb == "discard":  # nobody should lose a card by naming it in the hope of playing it
        return "verb" in said or ("short verb" in said and bool(said - {"short verb"}))
    # "Play the mummy's head" does not spend a Wild on it.
    return "use" not in said or said == {"use"} or bool(said & {"special", "verb"})


def is_plausible(view: created.View, action: Action) -> bool:
    if not isinstance(action, created.Place | created.Igor | created.Wild):
        return True
    if not created.monster_of(action.part):  # "play wild" does not put the Wild on a table
        return False
    # "Steal" means with the Wild, for a player who holds one and lacks the right Igor.
    igor = IGORS[created.slot_of(action.part) or ""]
    return not isinstance(action, created.Igor) or igor in view.hand or WILD not in view.hand
