"""Refereeing Monster in My Pocket."""

import re
from functools import partial
from typing import Any

from monsterrules import Match, pocket
from monsterrules.cli.referee.corrections import Item, Named, read_transfers, word
from monsterrules.cli.referee.entries import Entry, EntryError, one_each, pieces
from monsterrules.cli.terminal import say
from monsterrules.formats.settings import read_names
from monsterrules.loose_typing.names import FILLERS, Name
from monsterrules.loose_typing.reading import Reader
from monsterrules.narration.catalogue import N_
from monsterrules.narrator import GameFormatter

# The bundled ratings are our own invention, so they must never judge a real battle.
ASSUMED = {
    "deck": pocket.Deck(pocket.Card(card.title, None, None, None, None) for card in pocket.DECK)
}

# Translators: what is in quotation marks is typed in English.
HELP = N_(
    "For example: 'kraken c4, ogre d5' for cards laid, '3' for a spin, 'e4' for a move, "
    "'give bob ogre', and 'kraken strong, ogre weak' for a battle."
)
# Translators: what follows 'correct' is typed in English.
CORRECTIONS = N_(
    "To move a leader: correct Bob to e4\n"
    "To move a card: correct ogre to c4, or to Bob, to Bob's pile or to the box\n"
    "To give a player the spin: correct turn to Bob\n"
    "To begin or end protection: correct protection to Bob, or Bob's protection to the box"
)

_LAYING = FILLERS - {"the"} | {"chance", "deal", "lay", "put", "place", "is"}
_BEFORE_A_MOVE = re.compile(r"(?i)\b(?:(?:and|then|s?he|they) )+(?=(?:move|goe?|walk|land)s?\b)")
_DIGITS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_BOX = ("box", None)


def welcome(state: pocket.State, formatter: GameFormatter) -> list[str]:
    ours = N_("The board is our own design. If yours differs, start again with {flag}.")
    names = N_("If your cards have other names than ours, start again with {flag}.")
    return [
        *([formatter.gettext(ours, flag="--board")] if state.board == pocket.BOARD else []),
        *([formatter.gettext(names, flag="--deck")] if state.deck == ASSUMED["deck"] else []),
        *_leading(state, formatter),
        formatter.gettext("'show' draws the board, with the names of its spaces."),
        formatter.gettext(
            "For other leaders, type 'leaders' and their names, with commas between."
        ),
    ]


def _leading(state: pocket.State, formatter: GameFormatter) -> list[str]:
    return [
        formatter.gettext("{seat}'s leader is {card}.", seat=seat, card=leader)
        for seat, leader in enumerate(state.leaders)
    ]


def secrets(state: pocket.State, formatter: GameFormatter) -> list[str]:
    return []


def question(state: pocket.State, formatter: GameFormatter) -> str:
    if state.dealt:
        return formatter.gettext("On which space does {card} lie?", card=state.dealt)
    if state.phase == "setup":
        return formatter.ngettext(
            "{count} card is left to lay. Type it with its space.",
            "{count} cards are left to lay. Type each with its space, in any order.",
            state.cards_to_lay,
        )
    if state.battle:
        return formatter.gettext(
            "How strong is {card} in the {territory}? ({list})",
            card=state.to_rate,
            territory=state.battle.territory,
            list=formatter.series(map(formatter.word, pocket.Rating)),
        )
    sectors = formatter.series(map(formatter.word, dict.fromkeys(state.spinner)))
    return formatter.gettext("What does {seat} spin? ({list})", seat=state.turn, list=sectors)


def entries(state: pocket.State, reader: Reader, line: str) -> list[Entry]:
    if state.phase == "setup":
        rest = pieces(line)
        space = one_each(rest.pop(0)) if state.dealt and rest else []
        return space + [entry for piece in rest for entry in _laid(reader, piece)]
    if state.battle:
        sides = pieces(re.sub(r"(?i) (vs?\.?|versus) ", ",", line))
        return [entry for side in sides for entry in _fought(state, reader, side)]
    parts = pieces(_BEFORE_A_MOVE.sub(",", line))
    if parts and state.phase == "spin":
        *words, last = parts[0].split()
        parts[0] = " ".join([*words, _DIGITS.get(last.lower(), last)])
    return one_each(",".join(parts))


def _laid(reader: Reader, piece: str) -> list[Entry]:
    """Read "kraken c4 ogre d5", or "c4 kraken d5 ogre", as a deal and a lay for each card."""
    cards: list[list[str]] = [[]]
    spaces = []
    for term in reader.lexicon.terms(piece):
        is_card = any(name.reserved for name in reader.lexicon.owners(term))
        if re.fullmatch(r"[a-z]\d+", term) and not is_card:
            spaces.append(term)
            cards.append([])
        elif is_card or term not in _LAYING:
            cards[-1].append(term)
    names = [" ".join(words) for words in (cards[:-1] if cards[0] else cards[1:])]
    if not spaces or not all(names) or (cards[0] and cards[-1]):
        return [Entry(piece, (piece,))]
    pairs = zip(names, spaces, strict=True)
    return [Entry(f"{name} {space}", (f"deal {name}", f"lay {space}")) for name, space in pairs]


def _fought(state: pocket.State, reader: Reader, side: str) -> list[Entry]:
    """Read "kraken strong" as a pick, if one is due, and a rating for when its time comes."""
    terms = reader.lexicon.terms(side)
    is_rating = {t: any(n.kind == "rating" for n in reader.lexicon.owners(t)) for t in terms}
    ratings = [term for term in terms if is_rating[term]]
    words = [term for term in terms if not is_rating[term] and term != "is"]
    battle = state.battle
    if not battle or len(ratings) != 1 or not words:
        return [Entry(side, (side,))]
    fighting = battle.shown or (*state.armies[battle.challenger], *state.armies[battle.defender])
    warriors = [(card, reader.things[card]) for card in fighting]
    named = reader.which(words, warriors, "short") or reader.which(words, warriors, "near")
    pick = [] if battle.shown else [Entry(" ".join(words), (" ".join(words),))]
    if len(named) != 1 or (battle.shown and not reader.which(words, warriors, "short")):
        return pick or [Entry(side, (side,))]
    return [*pick, Entry(side, (f"rate {named[0]} {ratings[0]}",), partial(_is_rated, named[0]))]


def _is_rated(card: object, state: pocket.State) -> bool | None:
    return state.to_rate == card if state.battle else None


def is_mid_entry(state: pocket.State) -> bool:
    return state.dealt is not None


def command(
    match: Match[pocket.State], reader: Reader, line: str, formatter: GameFormatter
) -> Match[pocket.State] | None:
    """Change the leaders, keeping the cards that have been laid."""
    typed = re.fullmatch(r"(?i)leaders?\b:? ?(.*)", line)
    if not typed:
        return None
    if match.state.phase != "setup":
        raise EntryError(formatter.gettext("Leaders are chosen before the last card is laid."))
    old = match.rewind(0).state
    cards = [(card.name, reader.things[card.name]) for card in old.deck]
    leaders = []
    for name in read_names(typed[1], old.players):
        found = reader.which(reader.lexicon.terms(name), cards, "short")
        leaders.append(str(found[0]) if len(found) == 1 else name)
    first = pocket.new_game(
        old.players,
        leaders=leaders,
        first=old.turn,
        card_count=old.cards_to_lay,
        options=old.options,
        board=old.board,
        deck=old.deck,
        spinner=old.spinner,
    )
    changed = Match.start(first, manual_chance=True, names=match.names)
    for action in match.history:
        changed = changed.play(action, seat=action.seat)
    for sentence in _leading(first, formatter):
        say(sentence)
    return changed


def _things(state: pocket.State, reader: Reader) -> Named:
    protection = word("protection", "protected")
    found: Named = [(("turn", None), [word("turn")]), (("protection", None), [protection])]
    for seat, player in enumerate(reader.players):
        leader = reader.things[state.leaders[seat]]
        found += [
            (("leader", seat), names) for names in ([player], leader, [player, word("leader")])
        ]
        found.append((("protection", seat), [player, protection]))
    cards = (card.name for card in state.deck if card.name not in state.leaders)
    return found + [(("card", card), reader.things[card]) for card in cards]


def _places(state: pocket.State, reader: Reader) -> Named:
    found: Named = [(("space", s), [Name("space", s, s)]) for s in state.board.spaces]
    pile = word("victory pile", "pile", "victories")
    for seat, player in enumerate(reader.players):
        found += [(("armies", seat), names) for names in ([player], [player, word("army", "hand")])]
        found.append((("victory_piles", seat), [player, pile]))
    return [*found, (_BOX, [word("box")])]


def correction(
    state: pocket.State, reader: Reader, line: str, formatter: GameFormatter
) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    things, places = _things(state, reader), _places(state, reader)
    for thing, _, to in read_transfers(reader, line, things, places, formatter):
        _move(state, changes, thing, to, formatter)
    return changes


def _move(
    state: pocket.State, changes: dict[str, Any], thing: Item, to: Item, formatter: GameFormatter
) -> None:
    match thing, to:
        case ("leader", int(seat)), ("space", space):
            changes.setdefault("positions", {})[seat] = space
            protected = changes.get("protected", state.protected)
            if state.options.protection != "round_anywhere" and space != state.positions[seat]:
                changes["protected"] = set(protected) - {seat}
        case ("turn", _), ("armies", seat):
            changes |= {"turn": seat, "phase": "spin"}
        case ("protection", None), ("armies", seat):
            changes["protected"] = {*changes.get("protected", state.protected), seat}
        case ("protection", int(seat)), ("box", _):
            changes["protected"] = set(changes.get("protected", state.protected)) - {seat}
        case ("card", str(card)), _:
            _move_card(state, changes, card, to, formatter)
        case _:
            raise EntryError(formatter.gettext("That cannot go there."))


def _move_card(
    state: pocket.State, changes: dict[str, Any], card: str, to: Item, formatter: GameFormatter
) -> None:
    lying = changes.get("board_cards", state.board_cards)
    changes["board_cards"] = {space: each for space, each in lying.items() if each != card}
    for key in "armies", "victory_piles":
        piles = changes.get(key, getattr(state, key))
        changes[key] = [[each for each in pile if each != card] for pile in piles]
    kind, where = to
    if kind == "space":
        if other := changes["board_cards"].get(where):
            taken = N_("{card} lies on {space}. Move it first, to the box if need be.")
            raise EntryError(formatter.gettext(taken, card=other, space=where))
        changes["board_cards"][where] = card
    elif to != _BOX:
        changes[kind][where].append(card)
