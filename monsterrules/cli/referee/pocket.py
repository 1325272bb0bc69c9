"""Refereeing Monster in My Pocket."""

import re
from collections.abc import Sequence

from monsterrules import IllegalActionError, Match, Refusal, pocket
from monsterrules.cli.referee.corrections import Item, Named, read_transfers, word
from monsterrules.cli.referee.entries import Entry, EntryError, TypoError, pieces
from monsterrules.cli.terminal import say
from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.typed_values import read_titles
from monsterrules.loose_typing.names import FILLERS, Name
from monsterrules.loose_typing.reading import Reader
from monsterrules.words.narrator import GameFormatter

# The bundled ratings are our own invention, so they must never judge a real battle.
ASSUMED = {"deck": pocket.DECK.unrated()}
CHANCE_PHASE = "spin"

# Translators: what is in quotation marks is typed in English.
HELP = N_(
    "For example: 'kraken c4, ogre d5' for cards laid, '2' for a spin, 'e3' for a move, "
    "'2 e3' for both, "
    "'give bob roc', 'kraken strong, ogre weak' for a battle, "
    "and 'ice' for the winner's force field."
)
# Translators: what follows 'correct' is typed in English.
CORRECTIONS = N_(
    "To move a leader: correct Bob to e4\n"
    "To move a card: correct ogre to c4\n"
    "A card can also go to a player, to a player's pile or to the box.\n"
    "To give a player the spin: correct turn to Bob\n"
    "To begin protection: correct protection to Bob\n"
    "To end it: correct Bob's protection to the box"
)

_LAYING = FILLERS - {"the"} | {"chance", "deal", "lay", "put", "place", "is"}
_JOINING = ("and", "then", "he", "she", "they")
_VERSUS = ("v", "vs", "versus")
_DIGITS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_BOX = ("box", None)


def welcome(state: pocket.State, formatter: GameFormatter) -> list[str]:
    ours = N_("The board is our own design. If yours differs, start again with {flag}.")
    names = N_("If your cards have other names than ours, start again with {flag}.")
    return [
        *([formatter.gettext(ours, flag="--board")] if state.board == pocket.BOARD else []),
        *([formatter.gettext(names, flag="--deck")] if state.deck == ASSUMED["deck"] else []),
        *_leader_sentences(state, formatter),
        formatter.gettext("'show' draws the board, with the names of its spaces."),
        formatter.gettext(
            "For other leaders, type 'leaders' and their names, with commas between."
        ),
    ]


def _leader_sentences(state: pocket.State, formatter: GameFormatter) -> list[str]:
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
            list=formatter.series(formatter.word(r, "in a sentence") for r in pocket.Rating),
        )
    sectors = formatter.series(formatter.word(s, "spinner") for s in dict.fromkeys(state.spinner))
    return formatter.gettext("What does {seat} spin? ({list})", seat=state.turn, list=sectors)


def entries(
    state: pocket.State,
    reader: Reader,
    line: str,
    waiting: Sequence[Entry],
    formatter: GameFormatter,
) -> list[Entry]:
    piece, *later = pieces(line)
    if state.phase == "setup":
        found = [Entry(piece, (piece,))] if state.dealt else _laying_entries(reader, piece)
        return [*found, Entry(", ".join(later))]
    terms, rest = _first_entry(state, reader, piece)
    later = [" ".join(rest), *later] if rest else later
    if state.battle and (rating := _misspelt_rating(reader, terms)):
        mended = " ".join([*terms[:-1], rating])
        raise TypoError(mended, ", ".join([mended, *later]))
    text = piece if terms == reader.lexicon.terms(piece) else " ".join(terms)
    found = _battle_entries(state, reader, terms, formatter) or [
        Entry(text, (_full_step(state, reader, terms) or text,))
    ]
    return [*found, Entry(", ".join(later))]


def _misspelt_rating(reader: Reader, terms: list[str]) -> str | None:
    """Return the rating that "ogre weka" seems to end with, if its last word names nothing."""
    if len(terms) < 2:
        return None
    lexicon, last = reader.lexicon, terms[-1]
    others = [name for name in reader.all_names if name.kind != "rating"]
    if lexicon.owners(last) or any(lexicon.is_short([last], name) for name in others):
        return None
    near = [r for r in map(str, pocket.Rating) if lexicon.is_near([last], reader.things[r][0])]
    return near[0] if len(near) == 1 else None


def _kinds(reader: Reader, term: str) -> set[str]:
    """Return the kinds of thing that a word names, such as "space" or "rating"."""
    return {name.kind for name in reader.lexicon.owners(term)}


def _first_entry(state: pocket.State, reader: Reader, piece: str) -> tuple[list[str], list[str]]:
    """Part the words of "2 e3", "spun 2 and moved to e3" or "roc weak vs ogre strong" in two."""
    terms = _without_joining_words(reader, reader.lexicon.terms(piece))
    for cut in range(1, len(terms)):
        last, rest = terms[cut - 1], _without_joining_words(reader, terms[cut:])
        skipped = terms[cut : len(terms) - len(rest)]
        is_number = _DIGITS.get(last, last).isdigit()
        names_a_space = any("space" in _kinds(reader, term) for term in rest)
        is_spin_and_move = state.phase == "spin" and is_number and names_a_space
        is_two_ratings = cut > 1 and all("rating" in _kinds(reader, t) for t in (last, rest[-1]))
        is_new_step = state.battle or any(map(reader.is_verb, rest[:2]))  # "and Bob picks ogre"
        is_joined = skipped and (is_new_step or skipped[0] in _VERSUS)
        if is_spin_and_move or is_two_ratings or is_joined:
            return terms[:cut], rest
    return terms, []


def _without_joining_words(reader: Reader, terms: list[str]) -> list[str]:
    while terms[1:] and terms[0] in (*_JOINING, *_VERSUS) and not reader.lexicon.owners(terms[0]):
        terms = terms[1:]
    return terms


def _full_step(state: pocket.State, reader: Reader, terms: list[str]) -> str | None:
    """Return the step that "two", "e3" or "ice" stands for, where the word alone would not do."""
    *before, last = terms or [""]
    number, spaces = _DIGITS.get(last, last), state.board.spaces
    if state.phase == "spin" and number != last:
        return " ".join([*before, number])
    # Players who have no names are known by their numbers.
    is_a_player = state.phase in ("give", "challenge") and any(
        player.words == f"seat {last}" for player in reader.players
    )
    if not before and number.isdigit() and not is_a_player:
        return f"spin {number}"
    if not before and last in spaces and state.phase != "field":
        return f"move {last}"
    if state.phase == "field" and not spaces.keys() & terms:
        named = {name.value for term in terms for name in reader.lexicon.owners(term)}
        fields = [s.name for s in spaces.values() if s.kind == "field" and s.territory in named]
        others = [term for term in terms if "territory" not in _kinds(reader, term)]
        return " ".join([*others, fields[0] if len(fields) == 1 else "field"]) if fields else None
    return None


def _laying_entries(reader: Reader, piece: str) -> list[Entry]:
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


def _battle_entries(
    state: pocket.State, reader: Reader, terms: list[str], formatter: GameFormatter
) -> list[Entry]:
    """Read "kraken strong" as a pick, if one is due, and a rating for when its time comes."""
    ratings = [term for term in terms if "rating" in _kinds(reader, term)]
    words = [term for term in terms if term not in (*ratings, "is")]
    if len(ratings) != 1 or not words:
        return []
    battle, text = state.battle, " ".join(terms)
    if not battle:
        return [Entry(text, (" ".join(["pick", *words]),))]
    pick = [Entry(" ".join(words), (" ".join(words),))]
    fighting = battle.shown or (*state.armies[battle.challenger], *state.armies[battle.defender])
    warriors = [(card, reader.things[card]) for card in fighting]
    sure = reader.which(words, warriors, "short")
    named = sure or reader.which(words, warriors, "near")
    if len(named) != 1 or (battle.shown and not sure):
        return [] if battle.shown else pick
    card, rating = named[0], ratings[0].replace(" ", "")
    if battle.shown or (sure and battle.pick == card):
        pick = []
    known = state.deck[card].rating(battle.territory)
    if known and str(known) != rating:
        problem = N_("The deck's file says that {card} is {rating} in the {territory}.")
        why = formatter.gettext(problem, card=card, rating=known, territory=battle.territory)
        raise IllegalActionError(Refusal("pocket.card.unknown", why))
    return pick if known else [*pick, Entry(text, (f"rate {card} {rating}",), card)]


def is_due(state: pocket.State, entry: Entry) -> bool | None:
    return state.to_rate == entry.card if state.battle else None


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
    for name in read_titles(typed[1], old.players):
        found = reader.which(reader.lexicon.terms(name), cards, "short")
        leaders.append(str(found[0]) if len(found) == 1 else name)
    first = old.settings.replace(leaders=leaders).new_game(old.turn)
    changed = Match.start(first, manual_chance=True, names=match.names)
    for action in match.history:
        changed = changed.play(action, seat=action.seat)
    for sentence in _leader_sentences(first, formatter):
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
) -> dict[str, object]:
    changes: dict[str, object] = {}
    positions: dict[int, str] = {}
    protected, cards = set(state.protected), _places_of_cards(state)
    things, places = _things(state, reader), _places(state, reader)
    for thing, _, to in read_transfers(reader, line, things, places, formatter):
        match thing, to:
            case ("leader", int(seat)), ("space", str(space)):
                positions[seat] = space
                changes["positions"] = positions
                if state.options.protection != "round_anywhere" and space != state.positions[seat]:
                    protected.discard(seat)
            case ("turn", _), ("armies", int(seat)):
                changes |= {"turn": seat, "phase": "spin"}
            case ("protection", None), ("armies", int(seat)):
                protected.add(seat)
                changes["protected"] = protected
            case ("protection", int(seat)), ("box", _):
                protected.discard(seat)
                changes["protected"] = protected
            case ("card", str(card)), (kind, where):
                cards.pop(card, None)
                for other in (each for each in cards if kind == "space" and cards[each] == to):
                    taken = N_("{card} lies on {space}. Move it first, to the box if need be.")
                    raise EntryError(formatter.gettext(taken, card=other, space=where))
                cards[card] = to
                changes |= _card_keywords(cards, state.players)
            case _:
                raise EntryError(formatter.gettext("That cannot go there."))
    return changes | ({"protected": protected} if protected != set(state.protected) else {})


def _places_of_cards(state: pocket.State) -> dict[str, Item]:
    found: dict[str, Item] = {card: ("space", space) for space, card in state.board_cards.items()}
    for kind, piles in ("armies", state.armies), ("victory_piles", state.victory_piles):
        found |= {card: (kind, seat) for seat, pile in enumerate(piles) for card in pile}
    return found


def _card_keywords(cards: dict[str, Item], players: int) -> dict[str, object]:
    """Return the keywords of `edit` that put the cards in these places."""
    lying = {where: card for card, (kind, where) in cards.items() if kind == "space"}
    return {"board_cards": lying} | {
        kind: [[card for card in cards if cards[card] == (kind, seat)] for seat in range(players)]
        for kind in ("armies", "victory_piles")
    }
