"""Refereeing I've Created a Monster."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

import monsterrules as mr
from monsterrules import created
from monsterrules.cli.referee.corrections import Item, Named, read_transfers, word
from monsterrules.cli.referee.entries import Entry, EntryError, TypoError, not_understood, pieces
from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.words import printable
from monsterrules.loose_typing.reading import Reader
from monsterrules.words.narrator import GameFormatter

ASSUMED: dict[str, object] = {}
CHANCE_PHASE = "draw"

# Translators: what is in quotation marks is typed in English.
HELP = N_(
    "For example: 'Ann: mummy head, wild, zombie body' for a hand dealt, 'igor body' for a card "
    "drawn, 'play mummy head', 'steal bob's body', and 'discard wild'."
)
# Translators: what follows 'correct' is typed in English.
CORRECTIONS = N_(
    "To move a card: correct mummy head to Bob's table\n"
    "A card can also go to a player's hand, to the discards or to the pile.\n"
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
    """Return the seat that gets the next card, or None if that card is to be turned up."""
    told = mr.events(state, mr.legal_actions(state)[0], mr.SPECTATOR)
    return next((event.seat for event in told if isinstance(event, created.Drew)), None)


def entries(
    state: created.State,
    reader: Reader,
    line: str,
    waiting: Sequence[Entry],
    formatter: GameFormatter,
) -> list[Entry]:
    parts = pieces(line)
    if state.phase == "setup":
        parts = [part for piece in parts for part in _parted_at_and(reader, piece)]
    elif state.phase == CHANCE_PHASE:  # but "use wild and take Bob's head" is one play
        first, *rest = _parted_at_and(reader, parts[0])
        parts[:1] = [first, " and ".join(rest)] if rest else [first]
    if state.phase != "setup" or _whose_hand(reader, parts[0])[0] is None:
        with suppress(EntryError):  # the card may be one that a waiting hand needs
            if waiting:
                card, _ = _card_named(state, reader, parts[0], formatter)
                _check_deal(state, [*waiting, Entry(parts[0], card=card)], formatter)
        step = _with_verb(state, reader, parts[0])
        return [Entry(parts[0], (step,)), Entry(", ".join(parts[1:]))]
    # The deal goes round a card at a time, but a referee looks at one hand at a time.
    dealt: list[Entry] = []
    seat = None
    for index, part in enumerate(parts):
        named, text = _whose_hand(reader, part)
        seat = seat if named is None else named
        card, is_guess = _card_named(state, reader, text, formatter)
        if is_guess:
            parts[index] = card if named is None else f"seat {named}: {card}"
            raise TypoError(formatter.title(card), ", ".join(parts))
        dealt.append(Entry(text, (f"draw {card}",), card, seat))
    _check_deal(state, [*waiting, *dealt], formatter)
    return dealt


def _parted_at_and(reader: Reader, text: str) -> list[str]:
    """Part "wild and igor body" in two. An "and" in a monster's name parts nothing."""
    runs = groupby(reader.lexicon.terms(text), lambda term: term in ("and", "then"))
    parts = [" ".join(terms) for is_joint, terms in runs if not is_joint]
    return parts if parts[1:] else [text]


def _with_verb(state: created.State, reader: Reader, text: str) -> str:
    """Spell out the drawing of a card that is not in the pile, so that the rules can refuse it."""
    card = "-".join(reader.lexicon.terms(text)).replace(" ", "-")
    if mr.CHANCE in mr.to_act(state) and card in state.deck.cards and card not in state.draw_pile:
        return f"{mr.legal_actions(state)[0].verb} {card}"
    return text


def _whose_hand(reader: Reader, text: str) -> tuple[int | None, str]:
    """Part "Ann has wild" into Ann's seat and "wild". Other texts have no seat."""
    name, *rest = reader.lexicon.terms(text) or [""]
    seats = [seat for seat in reader.seats_called(name) if isinstance(seat, int)]
    if not (seats and rest) or reader.lexicon.is_whole(rest, reader.verbs[mr.Resign.verb]):
        return None, text
    return seats[0], " ".join(term for term in rest if term not in ("has", "holds", "hand"))


def _card_named(
    state: created.State, reader: Reader, text: str, formatter: GameFormatter
) -> tuple[str, bool]:
    """Return the one card that a text names, and whether that is only a guess at a typo."""
    cards = dict.fromkeys(state.deck.cards)
    draws = [mr.Choice(created.Draw(card), "draw", formatter.title(card)) for card in cards]
    sure = reader.meanings(text, draws)
    found = sure or reader.meanings(text, draws, near=True)
    if len(found) == 1:
        return found[0].card, not sure
    why = not_understood(text, reader, formatter)
    if found:
        titles = formatter.series(formatter.title(draw.card) for draw in found)
        why = formatter.gettext("'{text}' could mean:", text=printable(text)) + f" {titles}."
    raise EntryError(why + " " + formatter.gettext("Type the whole hand again."))


def _check_deal(state: created.State, dealt: Sequence[Entry], formatter: GameFormatter) -> None:
    """Refuse more cards than a hand holds, or more of one card than the pile has."""
    cards, seats = [entry.card for entry in dealt], [entry.seat for entry in dealt]
    problems = [
        formatter.gettext("The deck does not have that many of {card}.", card=card)
        for card in cards
        if cards.count(card) > state.draw_pile.count(card)
    ] + [
        formatter.gettext("That is more cards than {seat} is dealt.", seat=seat)
        for seat, hand in enumerate(state.hands)
        if len(hand) + seats.count(seat) > state.hand_size
    ]
    if problems:
        again = formatter.gettext("Nothing on that line was entered.")
        raise mr.IllegalActionError(mr.Refusal("created.setup.deal", f"{problems[0]} {again}"))


def is_due(state: created.State, entry: Entry) -> bool | None:
    drawer = _drawer(state) if state.phase == "setup" else None
    return None if drawer is None else drawer == entry.seat


def is_mid_entry(state: created.State) -> bool:
    return False


def command(
    match: mr.Match[created.State], reader: Reader, line: str, formatter: GameFormatter
) -> mr.Match[created.State] | None:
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
) -> dict[str, object]:
    things: Named = [(("card", card), names) for card, names in reader.things.items()]
    things.append((("turn", None), [word("turn")]))
    piles: dict[Item, list[str]] = {
        _DISCARDS: sorted(state.discards, key=lambda card: card == state.top_discard),
        _PILE: list(state.draw_pile),
    }
    for seat in range(state.players):
        piles["hands", seat] = list(state.hands[seat])
        piles["tables", seat] = list(state.tables[seat])
    changes: dict[str, object] = {}
    places = _places(reader)
    for (kind, card), origin, to in read_transfers(reader, line, things, places, formatter):
        if (kind == "turn") != (to[0] == "seat"):
            raise EntryError(formatter.gettext("That cannot go there."))
        if kind == "turn":
            changes |= {"turn": to[1], "phase": "draw", "draws_left": 1, "plays_left": 1}
            changes |= {"scientist_played": False, "turn_discards": ()}
            continue
        _move(piles, str(card), origin, to, formatter)
        changes |= {"discards": piles[_DISCARDS], "draw_pile": piles[_PILE]}
        for key in "hands", "tables":
            changes[key] = [piles[key, seat] for seat in range(state.players)]
    return changes


def _move(
    piles: dict[Item, list[str]], card: str, origin: Item | None, to: Item, formatter: GameFormatter
) -> None:
    holders = [place for place, pile in piles.items() if card in pile and origin in (None, place)]
    if not holders:
        raise EntryError(formatter.gettext("{card} is not there.", card=card))
    others = [place for place in holders if place != to] or holders
    if len(others) > 1:
        raise EntryError(
            formatter.gettext("{card} is in several places. Say from which.", card=card)
        )
    piles[others[0]].remove(card)
    piles[to].append(card)
