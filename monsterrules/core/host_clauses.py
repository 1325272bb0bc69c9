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
    "the ticket is refused. A take-back or a correction calls off every ticket.",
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
add(
    "match.names",
    "A match has a name for every player, or for none. No name is blank, and no two are the same, "
    "whatever their case or spacing.",
)
add(
    "match.update",
    "An update gives a viewer their view, their choices and every event since their last update. "
    "If what they were told has since been undone, or the position corrected, it begins again.",
)
add(
    "match.take-back",
    "Taking back a seat's last decision undoes it and all that came after it. A seat that has made "
    "no decision has nothing to take back.",
)
add(
    "match.correction",
    "A referee may correct the position to any that is possible. The game so far is kept, and so "
    "is the correction, of which every viewer is told.",
)
