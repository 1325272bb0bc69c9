"""What joins the card game's model to the library, for the checks in `tests/harness/`."""

from collections import Counter

import attrs
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, testing
from tests.spec.created import model
from tests.spec.created.model.building import against_building, building, in_same_slot
from tests.spec.created.model.cards import DECK, SCIENTIST, WILD, is_part, monster_of
from tests.spec.created.model.ending import score
from tests.spec.created.model.turns import continue_turn

VIEW_CLAUSES = ("created.secret.hands", "created.secret.draw-pile")
"""The clauses at fault when a view differs."""

SWEEP = 700
"""The number of games in one batch of the sweep."""

_USUAL = {"players": 2, "version": "A", "dealer": 1, "hand_size": 3, "deck": DECK}
_USUAL["options"] = {name: values[0] for name, values in model.OPTIONS.items()}
_SMALL = _USUAL | {"hand_size": 1, "deck": DECK | {"monsters": ["wolfman"], "igors_per_slot": 0}}
_OTHER_READINGS = {name: values[-1] for name, values in model.OPTIONS.items()}
_DEALT = ["wolfman-head", "wild", "mad-scientist", "igor-head", "mummy-head", "mummy-body"]
_OPENING = [*(f"chance draw {card}" for card in _DEALT), "chance turn-up zombie-head"]
_SMALL_OPENING = [*_OPENING[:2], "chance turn-up wild"]
PERFT = [
    (_USUAL, [], 2),
    (_USUAL, _OPENING, 3),
    (_SMALL, _SMALL_OPENING, 7),
    (_SMALL | {"version": "B", "options": _OTHER_READINGS}, _SMALL_OPENING, 7),
]
"""Set-ups, the actions to play first, and the depth to which the lines of play are counted."""


def new_state(setup):
    options, deck = setup.get("options", {}), setup.get("deck", {})
    made = {"options": created.Options(**options), "deck": created.Deck(**deck)}
    return created.new_game(**setup | made)


def to_model(state):
    end = mr.outcome(state)
    return model.Position(
        version=state.version,
        hand_size=state.hand_size,
        options=attrs.asdict(state.options),
        deck=attrs.asdict(state.deck, filter=attrs.filters.exclude("titles"))
        | {"monsters": list(state.deck.monsters)},
        turn=state.turn,
        hands=list(map(list, state.hands)),
        tables=list(map(list, state.tables)),
        draw_pile=list(state.draw_pile),
        phase=state.phase,
        earlier_discards=list((Counter(state.discards) - Counter(state.turn_discards)).elements()),
        turn_discards=list(state.turn_discards),
        top_discard=state.top_discard,
        draws_left=state.draws_left,
        plays_left=state.plays_left,
        scientist_played=state.scientist_played,
        resigned=list(state.resigned),
        reason=end and str(end.reason),
    )


def candidates(p):
    """Actions that are worth trying, legal or not. Most are the turn player's."""
    placed = [part for table in p.tables for part in table]
    cards = dict.fromkeys([*p.hand, *p.draw_pile[:1], *p.earlier_discards[-1:], WILD])
    rival = (p.turn + 1) % len(p.seats)
    return [
        *(f"chance {verb} {card}" for verb in ("draw", "turn-up") for card in cards),
        *(f"{p.turn} {verb} {card}" for verb in ("place", "discard") for card in cards),
        *(f"{p.turn} {verb} {part}" for verb in ("igor", "wild") for part in [*placed, *cards]),
        *(f"{seat} scientist" for seat in (p.turn, rival)),
        *(f"{rival} discard {card}" for card in p.hands[rival][:1]),
    ]


def starts(options):
    """New games and built positions with these options."""
    setups = testing.created_setups(st.just(created.Options(**options)), any_hand_size=True)
    return testing.created_positions(setups) | setups


def random_setup(rng, options):
    small = {
        "monsters": [*DECK["monsters"], "yeti"][: rng.choice([1, 2, 2, 3, 6])],
        "igors_per_slot": rng.choice([0, 1, 1, 4]),
        "wilds": rng.randint(0, 4),
        "scientists": rng.randint(0, 5),
    }
    while True:
        players = rng.randint(2, 6)
        setup = {
            "players": players,
            "version": rng.choice("AB"),
            "dealer": rng.randrange(players),
            "hand_size": rng.choice([3, 3, 3, 3, 1, 2, 4, rng.randint(5, 10)]),
            "options": options,
            "deck": rng.choice([DECK, small]),
        }
        try:
            model.new_game(setup)
        except ValueError:  # too few cards for so many hands
            continue
        return setup


def random_position(rng, options):
    """A turn in progress. Tables near a win, odd hands and short piles are all common."""
    setup = random_setup(rng, options)
    p = model.new_game(setup)
    cards = rng.sample(p.draw_pile, len(p.draw_pile))
    rivals = [seat for seat in p.seats if seat != p.turn]
    p.resigned = sorted(rng.sample(rivals, rng.choice([0, 0, rng.randrange(len(rivals))])))
    for seat in rng.sample(p.seats_in, len(p.seats_in)):
        _build_table(p, p.tables[seat], cards, rng)
    wanted = [card for card in cards if is_part(card) and score(p, [*p.table, card]) == 6]
    for card in rng.sample([*wanted[:1], WILD, WILD, SCIENTIST, SCIENTIST, SCIENTIST], 2):
        if card in cards and rng.random() < 0.6:
            cards.remove(card)
            cards.append(card)
    for seat in sorted(p.seats_in, key=lambda seat: seat != p.turn):
        size = rng.choice([p.hand_size, p.hand_size + 1, rng.randint(0, p.hand_size + 4)])
        p.hands[seat] = sorted(cards.pop() for _ in range(min(size, len(cards))))
    pile = rng.choice([0, 1, 2, len(cards), len(cards), rng.randint(0, len(cards))])
    p.draw_pile, discards = cards[:pile], cards[pile:]
    this_turn = rng.choice([0, 0, 0, 1, 2, len(discards)])
    p.turn_discards, p.earlier_discards = discards[:this_turn], discards[this_turn:]
    p.plays_left = rng.choice([0, 1, 1, 1, 1, 2, 2, 3, 5])
    p.draws_left = min(p.plays_left, rng.choice([0, 0, 0, 1, 2]))
    p.scientist_played = options["scientist_chain"] == "forbidden" and rng.random() < 0.3
    continue_turn(p)
    facts = "phase turn hands tables turn_discards draws_left plays_left scientist_played resigned"
    return created.edit(
        new_state(setup),
        discards=p.earlier_discards + p.turn_discards,
        reason=p.reason and mr.Reason(p.reason),
        **{fact: getattr(p, fact) for fact in facts.split()},
    )


def _build_table(p, table, cards, rng):
    size, favourite = rng.choice([0, 1, 2, 3, 4, 5, 5, 5, 6, 12]), rng.choice(p.deck["monsters"])
    parts = [card for card in cards if is_part(card)]
    if rng.random() < 0.6:
        parts.sort(key=lambda part: monster_of(part) != favourite)
    for part in parts:
        crowded = building(p) != "several" and in_same_slot(table, part)
        barred = crowded or any(against_building(p, table, part)) or score(p, [*table, part]) == 6
        if len(table) < size and not barred:
            table.append(part)
            cards.remove(part)
