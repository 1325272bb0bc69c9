"""The cards, and the two piles."""

from functools import cache

from tests.harness.tracing import clause
from tests.spec.created.model.position import move

SLOTS = ("head", "body", "left-arm", "right-arm", "left-leg", "right-leg")
WILD, SCIENTIST = "wild", "mad-scientist"
DECK = {
    "monsters": ["wolfman", "mummy", "vampire", "zombie", "swamp-creature"],
    "igors_per_slot": 3,
    "wilds": 2,
    "scientists": 4,
}


@clause("created.deck.parts")
def parts(deck):
    return [f"{monster}-{slot}" for monster in deck["monsters"] for slot in SLOTS]


@clause("created.deck.specials")
def specials(deck):
    igors = [f"igor-{slot}" for slot in SLOTS] * deck["igors_per_slot"]
    return igors + [WILD] * deck["wilds"] + [SCIENTIST] * deck["scientists"]


@cache
def slot_of(card):
    return next((slot for slot in SLOTS if card.endswith(f"-{slot}")), None)


def monster_of(part):
    return part.removesuffix(f"-{slot_of(part)}")


def is_part(card):
    return slot_of(card) is not None and monster_of(card) != "igor"


def draw_card(p, seat, card, why):
    move(card, p.draw_pile, p.hands[seat])
    p.emit("Drew", why, seat=seat, card=card)


def discard_card(p, seat, card, origin, why):
    move(card, p.hands[seat] if origin == "hand" else p.tables[seat], p.turn_discards)
    p.top_discard = card
    p.emit("Discarded", why, seat=seat, card=card, origin=origin)


def close_turn_discards(p):
    """This turn's discards become an earlier turn's."""
    p.earlier_discards, p.turn_discards = sorted(p.earlier_discards + p.turn_discards), []


@clause("created.pile.empty")
def find_a_card(p):
    """A card is due. Return whether there is one, after a reshuffle if that is needed."""
    if not p.draw_pile and p.earlier_discards and p.options["empty_pile"] == "reshuffle":
        p.draw_pile, p.earlier_discards = list(p.earlier_discards), []
        p.top_discard = p.top_discard if p.turn_discards else None
        p.emit("Reshuffled", "created.pile.empty", cards=list(p.draw_pile))
    return bool(p.draw_pile)
