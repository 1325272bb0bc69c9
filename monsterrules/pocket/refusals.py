"""The refusals of Monster in My Pocket. A code never changes; its sentence may."""

from monsterrules.core.refusals import RefusalKind

# An action that belongs to another phase. Its `verb` is a detail, but is no word for a player.
must_lay = RefusalKind("pocket.must_lay", "You must deal and lay the cards now.")
must_spin = RefusalKind("pocket.must_spin", "You must spin now.")
must_move = RefusalKind("pocket.must_move", "You must move your leader now.")
must_give = RefusalKind("pocket.must_give", "You must give a card to a rival now.")
must_take = RefusalKind("pocket.must_take", "You must take a card or pass now.")
must_decide = RefusalKind("pocket.must_decide", "You must decide on a challenge now.")
must_pick = RefusalKind("pocket.must_pick", "You must pick a warrior now.")
must_rate = RefusalKind("pocket.must_rate", "You must give a rating now.")
must_field = RefusalKind("pocket.must_field", "You must choose a force field now.")

# Setting up
lay_first = RefusalKind("pocket.lay_first", "The card that was dealt must be laid first.")
deal_first = RefusalKind("pocket.deal_first", "A card must be dealt before it is laid.")
is_a_leader = RefusalKind("pocket.is_a_leader", "{card} is a leader, and is not dealt.")
not_left = RefusalKind("pocket.not_left", "{card} is not among the cards left.")
not_free = RefusalKind("pocket.not_free", "{space} is not a free, plain space.")
too_soon_to_resign = RefusalKind(
    "pocket.too_soon_to_resign", "Nobody can resign until the cards are laid."
)

# Spinning and moving
bad_spin = RefusalKind("pocket.bad_spin", "A spin must be a whole number from 0, not {value}.")
no_such_sector = RefusalKind("pocket.no_such_sector", "The spinner has no {result}.")
no_such_space = RefusalKind("pocket.no_such_space", "The board has no space {space}.")
ends_on_field = RefusalKind(
    "pocket.ends_on_field", "{space} is a force field, and a move cannot end on one."
)
blocked = RefusalKind("pocket.blocked", "A rival is in the way of every route to {space}.")
backtracks = RefusalKind("pocket.backtracks", "Every route to {space} goes back on itself.")
carried_on = RefusalKind("pocket.carried_on", "A step onto {space} carries you on to {far_mouth}.")
falls_in = RefusalKind("pocket.falls_in", "Every route to {space} falls into a tunnel on the way.")
jumps_midway = RefusalKind(
    "pocket.jumps_midway",
    "Every route to {space} jumps on the way, and a tunnel works only at the end of a move.",
)
not_straight = RefusalKind(
    "pocket.not_straight", "Every route to {space} turns on the way, and a move must go straight."
)
occupied = RefusalKind(
    "pocket.occupied", "A rival stands on {space}, and you could challenge nobody there."
)
diagonal = RefusalKind("pocket.diagonal", "You cannot move diagonally to {space}.")
no_route = RefusalKind(
    "pocket.no_route",
    "No route of exactly {count} step ends on {space}.",
    "No route of exactly {count} steps ends on {space}.",
)

# Giving and taking
not_in_army = RefusalKind("pocket.not_in_army", "{card} is not in your army.")
not_in_rivals_army = RefusalKind("pocket.not_in_rivals_army", "{card} is not in a rival's army.")
card_protected = RefusalKind(
    "pocket.card_protected", "{card} cannot be taken while {rival} is protected."
)
retired = RefusalKind("pocket.retired", "{card} has fought, and is retired.")
not_a_rival = RefusalKind("pocket.not_a_rival", "{rival} is not a rival who is still in the game.")

# Battles
rival_elsewhere = RefusalKind("pocket.rival_elsewhere", "{rival} is not on your space.")
rival_protected = RefusalKind("pocket.rival_protected", "{rival} is protected.")
rival_unarmed = RefusalKind("pocket.rival_unarmed", "{rival} has no army to fight with.")
must_challenge = RefusalKind(
    "pocket.must_challenge", "You must challenge a rival here, and cannot pass."
)
name_territory = RefusalKind(
    "pocket.name_territory", "Name the territory: volcano, swamp, ice or city."
)
territory_fixed = RefusalKind(
    "pocket.territory_fixed",
    "Name a territory only on the start. This battle is in the {territory}.",
)
bad_rating = RefusalKind(
    "pocket.bad_rating", "A rating must be weak, normal, strong or superpower, not {value}."
)
rate_another = RefusalKind("pocket.rate_another", "It is {card} that must be rated now.")
not_a_field = RefusalKind("pocket.not_a_field", "{space} is not a force field.")
field_taken = RefusalKind("pocket.field_taken", "A leader is already on the field at {space}.")
