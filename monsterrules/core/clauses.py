"""The clauses of hosting. They are the same for every game, and in no rulebook."""

from monsterrules.core.rulebook import Rulebook

add = Rulebook("host", "Hosting").add

add(
    "action.well-formed",
    "A game takes only its own actions. A seat is a whole number from 0, and cards and spaces "
    "go by name.",
)
add(
    "match.own-seat",
    "A client acts for its own seat alone. Any other actor's action is refused unread.",
)
add(
    "match.ticket",
    "A ticket is good for one decision of one seat. Once that decision is made or called off, "
    "the ticket is refused.",
)
add(
    "match.chance",
    "A match resolves chance itself, from its seed alone, unless a referee enters the results.",
)
add(
    "match.limit",
    "A match stops without a winner when its players have used up its limit of actions, or when "
    "chance has acted 10,000 times running because no player can do anything.",
)
