"""What the harness needs in order to play the library and the model side by side."""

from functools import lru_cache

import attrs
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.spec.pocket import model
from tests.spec.pocket.model.components import RATINGS, read_board
from tests.spec.pocket.model.position import Battle, Options, Position
from tests.spec.pocket.random_games import deck_text, random_position, random_setup

__all__ = ["random_position", "random_setup"]  # the harness finds them here

VIEW_CLAUSES = (
    "pocket.card.faces-public",
    "pocket.card.backs-secret",
    "pocket.battle.secret-picks",
)
SWEEP = 300
SMALL_SETUP = {
    "players": 2,
    "first": 0,
    "leaders": ["w1", "w2"],
    "card_count": 2,
    "options": {name: values[0] for name, values in model.OPTIONS.items()},
    "board": "If I  I  Nt N\nIt I  Io N  No\nS  Sf *  N  Nf\nSo S  V  Vf V\nSt S  Vo Vt V",
    "deck": deck_text([RATINGS, RATINGS, RATINGS, RATINGS[::-1], ["?", "weak", "?", "strong"]]),
    "spinner": list(pocket.SPINNER),
}
LAID = ["chance deal w4", "chance lay b1", "chance deal w5", "chance lay c4"]
ARMED = [*LAID, "chance spin 1", "0 move c4", "chance spin 3", "1 move b1"]
READINGS = {name: values[-1] for name, values in model.OPTIONS.items()}
PERFT = [
    (SMALL_SETUP, [], 4),
    (SMALL_SETUP, LAID, 4),
    (SMALL_SETUP, ARMED, 4),
    (SMALL_SETUP | {"players": 3, "leaders": ["w1", "w2", "w3"], "options": READINGS}, LAID, 5),
]
parse_board, parse_deck = lru_cache(pocket.parse_board), lru_cache(pocket.parse_deck)


def new_state(setup):
    parts = {"board": parse_board(setup["board"]), "deck": parse_deck(setup["deck"])}
    return pocket.new_game(**setup | parts | {"options": pocket.Options(**setup["options"])})


def starts(options):
    games = testing.pocket_setups(st.just(pocket.Options(**options)), unknown_ratings=True)
    return testing.pocket_positions(games) | games


@lru_cache(maxsize=1024)
def plain_card(card):
    return card.name, {key: value and str(value) for key, value in attrs.asdict(card).items()}


@lru_cache(maxsize=64)
def components(options, board, deck):
    return Options(**attrs.asdict(options)), read_board(str(board)), dict(map(plain_card, deck))


def to_model(state):
    options, board, deck = components(state.options, state.board, state.deck)
    battle, end, picks = state.battle, mr.outcome(state), {}
    if battle and battle.shown:
        picks = dict(zip((battle.challenger, battle.defender), battle.shown, strict=True))
    elif battle:
        picks = dict.fromkeys(battle.picked, battle.pick)
    return Position(
        *(options, board, state.spinner, state.leaders, deck, state.phase, state.turn),
        positions={seat: space for seat, space in enumerate(state.positions) if space},
        armies=list(map(frozenset, state.armies)),
        victory_piles=list(map(frozenset, state.victory_piles)),
        board_cards=dict(state.board_cards),
        protection={seat: frozenset(state.waiting_for[seat]) for seat in state.protected},
        recent_victors=list(state.recent_victors),
        resigned=frozenset(state.resigned),
        cards_to_lay=state.cards_to_lay,
        dealt=state.dealt,
        spin=state.spin,
        battle=battle and Battle(battle.challenger, battle.defender, battle.territory),
        picks=picks,
        given={battle.shown[0]: str(battle.rating)} if battle and battle.rating else {},
        victor=state.victor,
        outcome=end and {"winners": [*end.winners], "scores": [*end.scores], "reason": end.reason},
    )


def candidates(p):
    """Actions of each verb for each actor. The verbs of the step at hand get every argument."""
    seats, spaces = range(len(p.leaders) + 1), [*p.board.kind, "z9"]
    held = [card for cards in p.armies + p.victory_piles for card in sorted(cards)]
    cards = [*held, *p.board_cards.values(), p.leaders[0], "nobody"]
    lands = ["", " ice", " city", " moon"]
    arguments = {
        "deal": [*p.deck, "nobody"],
        "lay": spaces,
        "spin": [*range(8), "give", "take"],
        "rate": [f"{card} {word}" for card in [*p.picks.values(), "nobody"] for word in RATINGS],
        "move": spaces,
        "field": p.board.all("field") + spaces[::8],
        "give": [f"{card} {seat}" for card in cards for seat in seats],
        "take": cards,
        "pick": cards,
        "challenge": [f"{seat}{land}" for seat in seats for land in lands],
        "pass": [""],
    }
    due = {"setup": ("deal", "lay"), "over": ("spin", "pass")}.get(p.phase, (p.phase,))
    actors = {action.split()[0] for action in model.legal_actions(p)}
    return [
        f"{actor} {verb} {each}".strip()
        for verb, choices in arguments.items()
        for actor in (["chance"] if verb in ("deal", "lay", "spin", "rate") else map(str, seats))
        if verb in due or actor in actors
        for each in (choices if verb in due and actor in actors else choices[:1])
    ]
