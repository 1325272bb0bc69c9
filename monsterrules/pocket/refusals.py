"""The refusals of Monster in My Pocket. A code never changes; its sentence may."""

from monsterrules.core.refusals import Fault

# An action that belongs to another phase
must_lay = Fault("pocket.must_lay", "You must deal and lay the cards now, and cannot '{verb}'.")
must_spin = Fault("pocket.must_spin", "You must spin now, and cannot '{verb}'.")
must_move = Fault("pocket.must_move", "You must move your leader now, and cannot '{verb}'.")
must_give = Fault("pocket.must_give", "You must give a card to a rival now, and cannot '{verb}'.")
must_take = Fault("pocket.must_take", "You must take a card or pass now, and cannot '{verb}'.")
must_decide = Fault(
    "pocket.must_decide", "You must decide on a challenge now, and cannot '{verb}'."
)
must_pick = Fault("pocket.must_pick", "You must pick a warrior now, and cannot '{verb}'.")
must_rate = Fault("pocket.must_rate", "You must give a rating now, and cannot '{verb}'.")
must_field = Fault("pocket.must_field", "You must choose a force field now, and cannot '{verb}'.")

# Setting up
lay_first = Fault("pocket.lay_first", "The card that was dealt must be laid first.")
deal_first = Fault("pocket.deal_first", "A card must be dealt before it is laid.")
is_a_leader = Fault("pocket.is_a_leader", "{card} is a leader, and is not dealt.")
not_left = Fault("pocket.not_left", "{card} is not among the cards left.")
not_free = Fault("pocket.not_free", "{space} is not a free, plain space.")
too_soon_to_resign = Fault(
    "pocket.too_soon_to_resign", "Nobody can resign until the cards are laid."
)

# Spinning and moving
bad_spin = Fault("pocket.bad_spin", "A spin must be a whole number from 0, not {value}.")
no_such_sector = Fault("pocket.no_such_sector", "The spinner has no {result}.")
no_such_space = Fault("pocket.no_such_space", "The board has no space {space}.")
ends_on_field = Fault(
    "pocket.ends_on_field", "{space} is a force field, and a move cannot end on one."
)
blocked = Fault("pocket.blocked", "A rival is in the way of every route to {space}.")
backtracks = Fault("pocket.backtracks", "Every route to {space} goes back on itself.")
carried_on = Fault("pocket.carried_on", "A step onto {space} carries you on to {far_mouth}.")
falls_in = Fault("pocket.falls_in", "Every route to {space} falls into a tunnel on the way.")
diagonal = Fault("pocket.diagonal", "You cannot move diagonally to {space}.")
no_route = Fault(
    "pocket.no_route",
    "No route of exactly {count} step ends on {space}.",
    "No route of exactly {count} steps ends on {space}.",
)

# Giving and taking
not_in_army = Fault("pocket.not_in_army", "{card} is not in your army.")
not_in_rivals_army = Fault("pocket.not_in_rivals_army", "{card} is not in a rival's army.")
retired = Fault("pocket.retired", "{card} has fought, and is retired.")
not_a_rival = Fault("pocket.not_a_rival", "{rival} is not a rival who is still in the game.")

# Battles
rival_elsewhere = Fault("pocket.rival_elsewhere", "{rival} is not on your space.")
rival_protected = Fault("pocket.rival_protected", "{rival} is protected.")
rival_unarmed = Fault("pocket.rival_unarmed", "{rival} has no army to fight with.")
must_challenge = Fault("pocket.must_challenge", "You must challenge a rival here, and cannot pass.")
name_territory = Fault("pocket.name_territory", "Name the territory: volcano, swamp, ice or city.")
territory_fixed = Fault(
    "pocket.territory_fixed",
    "Name a territory only on the start. This battle is in the {territory}.",
)
bad_rating = Fault(
    "pocket.bad_rating", "A rating must be weak, normal, strong or superpower, not {value}."
)
rate_another = Fault("pocket.rate_another", "It is {card} that must be rated now.")
not_a_field = Fault("pocket.not_a_field", "{space} is not a force field.")
field_taken = Fault("pocket.field_taken", "A leader is already on the field at {space}.")
