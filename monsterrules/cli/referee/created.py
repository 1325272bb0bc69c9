"""Refereeing I've Created a Monster."""

from functools import partial
from typing import Any

from monsterrules import SPECTATOR, Match, created, events, legal_actions
from monsterrules.cli.referee.corrections import Item, Named, Transfer, read_transfers, word
from monsterrules.cli.referee.entries import Entry, EntryError, one_each, pieces
from monsterrules.loose_typing.reading import Reader
from monsterrules.narration.catalogue import N_
from monsterrules.narrator import GameFormatter

ASSUMED: dict[str, object] = {}

# Translators: what is in quotation marks is typed in English.
HELP = N_(
    "For example: 'Ann: mummy head, wild' for a hand dealt, 'wild' for a card drawn, "
    "'play mummy head', 'steal bob's body', and 'discard wild'."
)
# Translators: what follows 'correct' is typed in English.
CORRECTIONS = N_(
    "To move a card: correct mummy head to Bob's table, Bob's hand, the discards or the pile\n"
    "Of equal cards, say which: correct wild from Ann's hand to the pile\n"
    "To begin a player's turn: correct turn to Bob\n"
    "Changes that are right only together go on one line, with commas between."
)

_DISCARDS, _PILE = ("discards", None), ("draw_pile", None)


def welcome(state: created.State, formatter: GameFormatter) -> list[str]:
    told = [
        formatter.gettext("You will type every card that is drawn, so keep the screen to yourself.")
    ]
    if state.deck.monsters == created.Deck().monsters:
        guess = N_(
            "The book names only the Wolfman and the Mummy. The Vampire, the Zombie and the Swamp "
            "Creature are ours: give your own box's monsters with {flag}."
        )
        told.append(formatter.gettext(guess, flag="--monsters"))
    return told


def secrets(state: created.State, formatter: GameFormatter) -> list[str]:
    return [
        formatter.gettext(
            "{seat} holds {list}.", seat=seat, list=formatter.all_of(map(formatter.title, hand))
        )
        for seat, hand in enumerate(state.hands)
        if hand
    ]


def question(state: created.State, formatter: GameFormatter) -> str:
    if (seat := _drawer(state)) is None:
        return formatter.gettext("Which card is turned up to begin the discards?")
    if state.phase == "setup":
        return formatter.gettext(
            "Which card is {seat} dealt? For a whole hand, type a name and then its cards.",
            seat=seat,
        )
    return formatter.gettext("Which card does {seat} draw?", seat=seat)


def _drawer(state: created.State) -> int | None:
    told = events(state, legal_actions(state)[0], SPECTATOR)
    return next((event.seat for event in told if isinstance(event, created.Drew)), None)


def entries(state: created.State, reader: Reader, line: str) -> list[Entry]:
    """The deal goes round a card at a time, but a referee looks at one hand at a time."""
    if state.phase != "setup":
        return one_each(line)
    found, is_due = [], None
    for piece in pieces(line):
        name, *rest = reader.lexicon.terms(piece) or [""]
        if rest and (seats := reader.seats_called(name)):
            is_due = partial(_is_dealt_to, seats.pop())
            piece = " ".join(term for term in rest if term not in ("has", "holds", "hand"))
        found.append(Entry(piece, (piece,), is_due))
    return found


def _is_dealt_to(seat: object, state: created.State) -> bool | None:
    drawer = _drawer(state) if state.phase == "setup" else None
    return None if drawer is None else drawer == seat


def is_mid_entry(state: created.State) -> bool:
    return False


def command(
    match: Match[created.State], reader: Reader, line: str, formatter: GameFormatter
) -> Match[created.State] | None:
    return None


def _places(reader: Reader) -> Named:
    found: Named = [
        (_DISCARDS, [word("discard pile", "discards", "discard")]),
        (_PILE, [word("draw pile", "pile", "deck")]),
    ]
    for seat, player in enumerate(reader.players):
        found.append((("seat", seat), [player]))
        found.append((("hands", seat), [player, word("hand")]))
        found.append((("tables", seat), [player, word("table", "monster")]))
    return found


def correction(
    state: created.State, reader: Reader, line: str, formatter: GameFormatter
) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    things: Named = [(("card", card), names) for card, names in reader.things.items()]
    things.append((("turn", None), [word("turn")]))
    for transfer in read_transfers(reader, line, things, _places(reader), formatter):
        _move(state, changes, transfer, formatter)
    return changes


def _move(
    state: created.State, changes: dict[str, Any], transfer: Transfer, formatter: GameFormatter
) -> None:
    (kind, card), origin, to = transfer
    if (kind == "turn") != (to[0] == "seat"):
        raise EntryError(formatter.gettext("That cannot go there."))
    if kind == "turn":
        changes |= {"turn": to[1], "phase": "draw", "draws_left": 1, "plays_left": 1}
        changes |= {"scientist_played": False, "turn_discards": ()}
        return
    piles = _piles(state, changes)
    holders = [place for place, pile in piles.items() if card in pile and origin in (None, place)]
    if not holders:
        raise EntryError(formatter.gettext("{card} is not there.", card=card))
    others = [place for place in holders if place != to] or holders
    if len(others) > 1:
        raise EntryError(
            formatter.gettext("{card} is in several places. Say from which.", card=card)
        )
    piles[others[0]].remove(str(card))
    piles[to].append(str(card))


def _piles(state: created.State, changes: dict[str, Any]) -> dict[Item, list[str]]:
    """Each place's cards, as lists that belong to the changes."""
    discards = sorted(state.discards, key=lambda card: card == state.top_discard)
    piles: dict[Item, list[str]] = {
        _DISCARDS: changes.setdefault("discards", discards),
        _PILE: changes.setdefault("draw_pile", list(state.draw_pile)),
    }
    for key in "hands", "tables":
        by_seat = changes.setdefault(key, [list(cards) for cards in getattr(state, key)])
        piles |= {(key, seat): cards for seat, cards in enumerate(by_seat)}
    return piles
