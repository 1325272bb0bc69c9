"""What the properties draw. Each strategy takes options as keywords, and varies the others."""

from functools import cache

from hypothesis import reject
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, testing
from monsterrules.created import Discard, Draw, Igor, Place, Scientist, Wild, slot_of
from tests.harness.drawing import choose

from .words import (
    SCIENTIST,
    WILD,
    Step,
    for_empty_slots,
    for_full_slots,
    given_to_player,
    hand,
    parts,
    rivals_parts,
    slots,
    table,
)

KINDS = {
    "a part": lambda state: parts(state.deck.cards),
    "a part for an empty slot": for_empty_slots,
    "a part for a full slot": for_full_slots,
    "an Igor": lambda state: {f"igor-{slot}" for slot in slots(rivals_parts(state))},
}
"""The cards of each kind that a hand can be asked to hold. An Igor has a part to go for."""

built_positions = cache(testing.created_positions)


def monster_names():
    names = ["yeti", "sea-hag", "mummy", "igor-jr", "left", "blob", "golem"]
    return st.lists(st.sampled_from(names), min_size=1, unique=True)


@cache
def setups(version=None, **options):
    """New games with these options. Their decks have every kind of special card."""

    def adapt(game):
        specials = {
            n: getattr(game.deck, n) or 1 for n in ("igors_per_slot", "wilds", "scientists")
        }
        settings = game.settings.replace(version=version or game.version, **specials)
        return settings.new_game(first=game.turn)

    return testing.created_setups(testing.created_options(**options), any_hand_size=True).map(adapt)


@cache
def bundled_games():
    """New games with the bundled deck, and hands of three or four."""
    return st.builds(
        created.new_game,
        st.integers(2, 6),
        version=st.sampled_from("AB"),
        hand_size=st.sampled_from([3, 3, 3, 4]),
        options=testing.created_options(),
    )


@st.composite
def positions(draw, phase="play", holding=(), *, pile=None, edits=None, games=None, **options):
    """Built positions with these options, of which `version` may be one.

    :param holding: Cards for the player's hand: each a name, or one of `KINDS`.
    :param pile: The most cards in the draw pile. The rest are discarded, in any turn.
    :param edits: Keywords of `edit` to apply last.
    :param games: The new games to build on, in place of those with the options.
    """
    state = draw(built_positions(setups(**options) if games is None else games, phase=phase))
    held = []
    try:
        for wanted in holding:
            cards = sorted(KINDS[wanted](state)) if wanted in KINDS else [wanted]
            held.append(choose(draw, cards))
            state = given_to_player(state, held[-1])
        if holding and choose(draw, range(6)) == 5:  # a hand of nothing else
            state = created.edit(state, hands={state.turn: held})
        if pile is not None:
            state = created.edit(state, draw_pile=state.draw_pile[:pile])
        if pile is not None and draw(st.booleans()):
            state = created.edit(state, turn_discards=state.discards[choose(draw, range(3)) :])
        return created.edit(state, **edits) if edits else state
    except mr.InvalidPositionError:
        reject()


@st.composite
def steps(draw, states, kind=mr.Action):
    """A state, and one of its legal actions of a kind."""
    state = draw(states)
    actions = [action for action in mr.legal_actions(state) if isinstance(action, kind)]
    return Step(state, choose(draw, actions))


def opening_draws(**options):
    """The draw with which a turn opens."""
    opening = {"draws_left": 1, "plays_left": 1, "scientist_played": False}
    return steps(positions("draw", edits=opening, **options))


def first_of_three_plays():
    """A place, a steal or a discard, by a player who has three plays left."""
    states = positions(holding=[WILD, "an Igor", "a part"], edits={"plays_left": 3})
    return steps(states, Place | Igor | Wild | Discard)


def into_full_slots(version, **options):
    """Placing a part whose slot is full."""
    placings = steps(
        positions(holding=["a part for a full slot"], version=version, **options), Place
    )
    return placings.filter(lambda step: slot_of(step.card) in slots(table(step.before)))


def thieves(**options):
    """A player with a Wild and an Igor, whom no part in the hand bars from playing them."""
    return positions(holding=[WILD, "an Igor"], specials="any_time", **options)


def steals(**options):
    return steps(positions(holding=[WILD, "an Igor"], **options), Igor | Wild)


def scientists(**options):
    return steps(positions(holding=[SCIENTIST], **options), created.Scientist)


def scientists_with_a_pile(**options):
    """Playing a Mad Scientist while the draw pile has a card."""
    return scientists(**options).filter(lambda step: step.before.draw_pile)


def last_plays(**options):
    """A discard that uses the turn's last play."""
    return steps(positions(edits={"plays_left": 1}, **options), Discard)


@st.composite
def last_plays_with_three_scientists(draw):
    """The turn's last discard, from a hand of three Mad Scientists, a Wild and perhaps no more."""
    held = [SCIENTIST] * 3 + [WILD]
    state = draw(positions(holding=held, edits={"plays_left": 1}))
    if hand(state).count(SCIENTIST) >= 3 and draw(st.booleans()):
        state = created.edit(state, hands={state.turn: held})
    return Step(state, Discard(state.turn, choose(draw, [WILD, *hand(state)])))


@st.composite
def deals(draw, complete=False):
    """A game in which some cards have been dealt, or every hand."""
    state = draw(setups())
    cards = state.players * state.hand_size
    for _ in range(cards if complete else draw(st.integers(0, cards - 1))):
        state = mr.apply(state, choose(draw, mr.legal_actions(state)))
    return state


@st.composite
def sixth_parts(draw, version=None):
    """A step that brings a table of five a part for its empty slot, from the hand or by a Wild."""
    game = draw(setups(version, stolen_part="table", specials="any_time"))
    monsters = st.just(choose(draw, game.deck.monsters))
    if game.version == "A" or game.options.challenge_building != "matching":
        monsters = choose(draw, [monsters, st.sampled_from(game.deck.monsters)])
    part, *built = [f"{draw(monsters)}-{slot}" for slot in draw(st.permutations(created.SLOTS))]
    me, rival, stolen = game.turn, (game.turn + 1) % game.players, draw(st.booleans())
    others = sorted(set(game.deck.cards) - {part, *built, WILD})
    held = draw(st.lists(st.sampled_from(others), unique=True))
    state = created.edit(
        game,
        hands={me: [WILD if stolen else part, *held]},
        tables={me: built, rival: [part] if stolen else []},
        plays_left=draw(st.integers(1, 3)),
    )
    return Step(state, (Wild if stolen else Place)(me, part))


@st.composite
def resignations(draw):
    state = draw(positions(phase=None))
    seats = [seat for seat in range(state.players) if seat not in state.resigned]
    return Step(state, mr.Resign(choose(draw, seats)))


@st.composite
def turn_ends(draw, **options):
    """The discard that ends a turn."""
    state = draw(positions("trim", **options))
    kept = draw(st.permutations(hand(state)))[: state.hand_size + 1]
    state = created.edit(state, hands={state.turn: kept}, draw_pile=state.draw_pile)
    return Step(state, Discard(state.turn, choose(draw, kept)))


@st.composite
def turns_with_the_bundled_deck(draw):
    """The steps that finish a turn, under any options. Mad Scientists and dry piles are common."""
    holding = [SCIENTIST, WILD, "a part"][: choose(draw, range(4))]
    pile = choose(draw, [None, None, 0, 1, 2, 3])
    state = draw(positions(None, holding, pile=pile, games=bundled_games()))
    turn = []
    while not turn or turn[-1].turn_goes_on:
        legal = mr.legal_actions(state)
        scientists = [
            action for action in legal if action in (Scientist(state.turn), Draw(SCIENTIST))
        ]
        turn.append(Step(state, choose(draw, choose(draw, [legal, *[scientists or legal] * 2]))))
        state = turn[-1].after
    return turn
