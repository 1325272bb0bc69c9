"""Positions in the middle of a game, and plays, turns and battles from them."""

from functools import cache

import attrs
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.harness.drawing import choose
from tests.kit import legal
from tests.spec.pocket.strategies.setting_up import edit, one_of, setups, spare_cards, with_leaders
from tests.spec.pocket.words import Fight, Play, all_cards, armed, here, rebuilt, rivals, seats_in


@cache
def positions(phase=None, **options):
    ratings = {"rate": "unknown", None: "any"}.get(phase, "known")
    return testing.pocket_positions(setups(ratings, **options), phase=phase)


@st.composite
def protecting(draw, whom, **options):
    """The opening of a turn in which the "player", a "rival" or "everyone" is protected."""
    state = draw(positions("spin", **options))
    rival = one_of(draw, rivals(state))
    seats = {"player": [state.turn], "rival": [rival], "everyone": sorted(seats_in(state))}[whom]
    for seat in seats:
        if state.options.protection != "round_anywhere" or draw(st.booleans()):
            free = set(state.board.names("field")) - set(state.positions)
            state = edit(state, positions={seat: one_of(draw, free)})
    return edit(state, protected={*state.protected, *seats})


def protected_player(**options):
    return protecting("player", **options)


def all_together(states):
    """The positions with every rival moved to the player's space."""
    return states.map(lambda x: with_leaders(x, dict.fromkeys(rivals(x), here(x).name)))


def with_one_card():
    """The opening of a turn in which the player has one card at most."""
    return positions("spin").map(lambda x: edit(x, armies={x.turn: spare_cards(x)[:1]}))


@st.composite
def with_few_armies(draw):
    state = draw(positions("spin", shield="leader"))
    return edit(state, armies={seat: [] for seat in sorted(armed(state)) if draw(st.booleans())})


@st.composite
def victors_and_taken_fields(draw):
    """A victor's choice of a field, while one or two other leaders stand on fields."""
    state = draw(positions("field"))
    fields = draw(st.permutations(state.board.names("field")))
    others = sorted(seats_in(state) - {state.victor})
    return with_leaders(state, dict(zip(others[:2], fields, strict=False)))


@st.composite
def plays(draw, states, kind=mr.Action):
    """A state, and one of its legal actions of a kind."""
    state = draw(states)
    return Play(state, (one_of(draw, legal(state, kind)),))


def after(played):
    """The positions that some plays lead to."""
    return played.map(lambda play: play.after)


@st.composite
def spins(draw, states, *results):
    return Play(draw(states), (pocket.Spin(choose(draw, results)),))


@st.composite
def turns(draw, states):
    """A state, and the actions that finish its turn."""
    first = state = draw(states)
    actions = []
    while state.turn == first.turn and not mr.outcome(state):
        actions.append(choose(draw, mr.legal_actions(state)))
        state = mr.apply(state, actions[-1])
    return Play(first, tuple(actions))


@st.composite
def battles(draw, **options):
    """A battle in which neither side has picked."""
    return draw(plays(positions("challenge", **options), pocket.Challenge)).after


@cache
def _battles_that_are_on(**options):
    return battles(**options).filter(lambda state: state.battle)


@st.composite
def fights(draw, equal_ratings=None, **options):
    """Both picks of a battle, in either order, of cards that have any two ratings."""
    state = draw(_battles_that_are_on(**options))
    attack = choose(draw, list(pocket.Rating))
    defence = choose(draw, [x for x in pocket.Rating if equal_ratings in (None, x == attack)])
    battle, picks = state.battle, []
    for seat, rating in (battle.challenger, attack), (battle.defender, defence):
        army, cards = state.armies[seat], [*state.armies[seat], *spare_cards(state)]
        card = one_of(draw, [c for c in cards if state.deck[c].rating(battle.territory) == rating])
        state = state if card in army else edit(state, armies={seat: [card, *army[1:]]})
        picks.append(pocket.Pick(seat, card))
    return Fight(state, tuple(draw(st.permutations(picks))))


@st.composite
def other_backs(draw, deck, but=()):
    """A deck with the same faces, in which every card but these has some other card's ratings."""
    shift = draw(st.integers(1, len(deck) - 1))
    others = zip(deck, [*deck.cards[shift:], *deck.cards], strict=False)
    return pocket.Deck(
        card if card.name in but else attrs.evolve(other, title=card.title)
        for card, other in others
    )


@st.composite
def twin_plays(draw):
    """One play in two games, which differ in the ratings of each card that it does not show."""
    play = draw(plays(positions()))
    battles = [state.battle.shown for state in play.states if state.battle]
    deck = draw(other_backs(play.before.deck, but=all_cards([*battles, play.after.revealed])))
    return play, Play(rebuilt(play.before, deck=deck), play.actions)
