"""How one game's set-up changes the text of the clauses, beyond its options' own readings."""

from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.created.components.cards import SLOTS, Deck
from monsterrules.created.view import View


def left_out(view: View) -> set[str]:
    """Return the ids of the clauses, and the names of the options, that cannot apply here."""
    deck = view.deck
    if view.version == "A":
        ids = {"created.win.matching", "created.challenge.building", "challenge_building"}
    else:
        ids = {"created.win.mixed", "created.part.mixed", "mixed_building"}
    if not deck.igors_per_slot:
        ids |= {"created.igor.steals"}
    if not deck.wilds:
        ids |= {"created.wild.steals"}
    if not (deck.igors_per_slot and deck.wilds):
        ids |= {"spite_steals"}  # its readings name both cards
    if not (deck.igors_per_slot or deck.wilds):
        ids |= {"created.steal.need", "created.steal.destination"}
    if not deck.scientists:
        ids |= {"created.scientist.draws", "created.scientist.plays", "created.scientist.saved"}
    if _resets_to_three(view):
        ids |= {"scientist_chain"}  # its reading says two
    if deck.scientists < 2:
        ids |= {"created.scientist.chain"}
    if not (deck.igors_per_slot or deck.wilds or deck.scientists):
        ids |= {"created.deck.specials", "created.turn.specials"}
    return ids


def reworded(view: View, formatter: MessageFormatter) -> dict[str, str]:
    """Return, by id, the clauses that need other words or this game's own numbers."""
    deck, options, texts = view.deck, view.options, _hands(view.hand_size, formatter)
    if (deck.wilds, deck.scientists, deck.igors_per_slot) != (2, 4, 3):
        texts["created.deck.specials"] = _specials(deck, formatter)
    if deck.scientists and options.scientist_cost == 0:
        texts["created.turn.one-play"] = formatter.gettext(
            "After the draw comes one play, with a card from the hand. Playing a Mad Scientist is "
            "free. Playing any other card, or discarding a card, uses one play."
        )
    elif not (deck.igors_per_slot and deck.wilds and deck.scientists):
        texts["created.turn.one-play"] = formatter.gettext(
            "After the draw comes one play, with a card from the hand. Playing a card, or "
            "discarding one, uses one play."
        )
    if _resets_to_three(view):
        texts["created.scientist.chain"] = formatter.gettext(
            "A second Mad Scientist in one turn sets the plays left to three."
        )
    if not (deck.igors_per_slot and deck.wilds):
        texts["created.steal.need"] = _steals_of_one_kind(view, formatter)
    if view.version == "B" and options.challenge_building == "matching":
        texts["created.part.one-per-slot"] = formatter.gettext(
            "A slot that holds a part takes no other."
        )
    return texts


def _resets_to_three(view: View) -> bool:
    return view.options.scientist_chain == "reset" and view.options.scientist_cost == 0


def _hands(size: int, formatter: MessageFormatter) -> dict[str, str]:
    return {
        "created.setup.deal": formatter.ngettext(
            "Beginning at the dealer's left, everyone is dealt one random card.",
            "Random cards are dealt one at a time, beginning at the dealer's left, until everyone "
            "has {count} cards.",
            size,
        ),
        "created.hand.trim": formatter.ngettext(
            "A player who has more than one card after their last play discards down to one.",
            "A player who has more than {count} cards after their last play discards down to "
            "{count}.",
            size,
        ),
        "created.hand.refill": formatter.ngettext(
            "A player who has no card after their last play draws one, and cannot play it in this "
            "turn.",
            "A player who has fewer than {count} cards after their last play draws until they "
            "have {count}, and cannot play those cards in this turn.",
            size,
        ),
    }


def _steals_of_one_kind(view: View, formatter: MessageFormatter) -> str:
    """Return what ``spite_steals`` means in a deck that has Igors or Wilds, but not both."""
    spite = view.options.spite_steals
    if spite == "always" or (spite == "wild" and view.deck.wilds):
        return formatter.gettext(
            "A player may steal a part that they cannot place. It is discarded, unless stolen "
            "parts go to the hand."
        )
    return formatter.gettext("A player may steal only a part that they could place.")


def _specials(deck: Deck, formatter: MessageFormatter) -> str:
    igors = deck.igors_per_slot * len(SLOTS)
    cards = []
    if deck.wilds:
        cards.append(formatter.ngettext("{count} Wild", "{count} Wilds", deck.wilds))
    if count := deck.scientists:
        cards.append(formatter.ngettext("{count} Mad Scientist", "{count} Mad Scientists", count))
    if not igors:
        return formatter.gettext("The deck also has {cards}.", cards=formatter.all_of(cards))
    cards.append(formatter.ngettext("{count} Igor", "{count} Igors", igors))
    return formatter.gettext(
        "The deck also has {cards}. An Igor is for one slot, and each slot has {number}.",
        cards=formatter.all_of(cards),
        number=deck.igors_per_slot,
    )
