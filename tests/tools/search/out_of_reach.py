"""The misreadings that no conformance data could show, each with the reason."""

NO_LARGE_HAND = "No turn ends with a hand over the size, so only an edited position shows it."
NOBODY_UNARMED = "On a bare board the unarmed are out, so only an edited position shows it."
ONLY_EVENTS = "It changes only an event, and the data has none."
ONLY_ROUTES = "Under blocking=none the library bars only fields, so only an event's route changes."
REASONS = {
    "On a bare board an empty trade is never spun again": NOBODY_UNARMED,
    "A player with no army on a bare board must take": NOBODY_UNARMED,
    "On a bare board a transporter brings even an unarmed rival": NOBODY_UNARMED,
    "Two rivals on one space block it, whatever the option": ONLY_ROUTES,
    "A tunnel is shut while a protected rival stands on a mouth": ONLY_ROUTES,
    "The cards drawn in a refill are public": ONLY_EVENTS,
    "A hand of more than the size looks full": NO_LARGE_HAND,
    "A player whose hand is over the size does not draw": NO_LARGE_HAND,
    "A reset never takes plays away": (
        "It needs four plays in hand. Under reset, only an edited position has more than three."
    ),
}


def why_out_of_reach(misreading):
    if misreading.clause.startswith("host."):
        return "It is a rule of hosting, and the data has no matches."
    return REASONS.get(misreading.text)
