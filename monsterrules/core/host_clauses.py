"""The clauses of a match. They are the same for both games, and in no published rulebook."""

from typing import Final

from monsterrules.core.clauses import Entry, Rulebook, make_implements

RULEBOOK: Final[Rulebook[object]] = Rulebook(
    title="Hosting",
    entries=(
        Entry(
            id="host.action.well-formed",
            title="What counts as an action",
            text="A game takes only its own actions. A seat is a whole number from 0, and cards "
            "and spaces go by name.",
            keywords="invalid malformed notation typo",
        ),
        Entry(
            id="host.match.own-seat",
            title="Acting for your own seat",
            text="A client acts for its own seat alone. Any other actor's action is refused "
            "unread.",
            keywords="impersonate cheat opponent's behalf client",
        ),
        Entry(
            id="host.match.ticket",
            title="A ticket is good for one decision",
            text="A ticket is good for one decision of one seat. Once that decision is made or "
            "called off, the ticket is refused. A take-back or a correction calls off every "
            "ticket.",
            keywords="stale duplicate double click resend twice late",
        ),
        Entry(
            id="host.match.chance",
            title="Who resolves chance",
            text="A match resolves chance itself, from its seed alone, unless a referee enters "
            "the results.",
            keywords="random seed referee manual physical luck",
        ),
        Entry(
            id="host.match.limit",
            title="When a match is stopped",
            text="A match stops without a winner when its players have used up its limit of "
            "actions, when chance has acted 10,000 times running because no player can do "
            "anything, or when its host stops it. A stopped match stays so through a save, a "
            "record and corrections.",
            keywords="endless forever abandon abort too long timeout",
        ),
        Entry(
            id="host.match.names",
            title="The players' names",
            text="A match has a name for every player, or for none. No name is blank, and no two "
            "are the same, whatever their case or spacing. The host may rename the players at any "
            "time, and every viewer's updates then begin again.",
            keywords="rename nickname duplicate",
        ),
        Entry(
            id="host.match.update",
            title="What an update holds",
            text="An update gives a viewer their view, their choices and every event since their "
            "last update. If what they were told has since been undone, or the position "
            "corrected, it begins again.",
            keywords="cursor reconnect refresh poll log",
        ),
        Entry(
            id="host.match.take-back",
            title="Taking back a decision",
            text="Taking back a seat's last decision undoes it and all that came after it. A seat "
            "that has made no decision has nothing to take back.",
            keywords="undo takeback mistake rewind oops",
        ),
        Entry(
            id="host.match.correction",
            title="Correcting the position",
            text="A referee may correct the position to any that is possible. The game so far is "
            "kept, and so is the correction, of which every viewer is told.",
            keywords="fix edit mistake wrong referee",
        ),
    ),
)

implements = make_implements(RULEBOOK)
