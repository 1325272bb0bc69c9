"""The refusals of I've Created a Monster. A code never changes; its sentence may."""

from monsterrules.core.refusals import RefusalKind

# An action that belongs to another phase. Its `verb` is a detail, but is no word for a player.
must_draw = RefusalKind("created.must_draw", "You must draw now.")
must_trim = RefusalKind("created.must_trim", "You must discard down to the size of a hand now.")

# Dealing and drawing
deal_is_over = RefusalKind("created.deal_is_over", "Everyone has a full hand. Turn up a card.")
deal_first = RefusalKind("created.deal_first", "Everyone must be dealt a full hand first.")
not_in_pile = RefusalKind("created.not_in_pile", "{card} is not in the draw pile.")
too_soon_to_resign = RefusalKind(
    "created.too_soon_to_resign", "Nobody can resign until the cards are dealt."
)

# Playing
not_held = RefusalKind("created.not_held", "You do not hold {card}.")
not_a_part = RefusalKind("created.not_a_part", "{card} is not a part, and cannot go on a table.")
slot_filled = RefusalKind(
    "created.slot_filled", "{card} cannot go in the slot that {other_card} fills."
)
mismatch = RefusalKind(
    "created.mismatch", "{card} does not match {other_card}, which is on the table."
)
part_first = RefusalKind(
    "created.part_first", "You cannot play {card} while you could place a part."
)
not_on_a_table = RefusalKind("created.not_on_a_table", "{card} is not on another player's table.")
not_needed = RefusalKind("created.not_needed", "You could not place {card} on your table.")
second_scientist = RefusalKind(
    "created.second_scientist", "You have played a Mad Scientist this turn."
)
