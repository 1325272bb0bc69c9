"""What the properties draw. Each strategy takes options as keywords, and varies the others."""

from itertools import islice

import attrs
from hypothesis import assume, reject
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.kit import legal
from tests.spec.pocket.words import (
    Fight,
    Play,
    Walk,
    all_cards,
    armed,
    destinations,
    here,
    rebuilt,
    rivals,
    seats_in,
)

# The options under which a route may go anywhere.
FREE = {"backtracking": "free", "turning": "free", "blocking": "none", "sharing": "allowed"}
NUMBERS = (1, 2, 3, 4, 5, 6)
RATINGS = st.sampled_from(pocket.Rating)
SMALL = pocket.parse_board(
    """
    If I  I  Nt N
    It I  Io N  No
    S  Sf *  N  Nf
    So S  V  Vf V
    St S  Vo Vt V
    """
)
RUGGED = pocket.parse_board(
    """
    I  Io Vo V  No .
    It If V  N  N  Nf
    S  Sf *  Nt I  N
    So S  St Vt Vf V
    """
)
BOARDS = [pocket.BOARD, pocket.BOARD, SMALL, SMALL, RUGGED, RUGGED, None]
UNRATED = pocket.Deck(pocket.Card(card.title, *"????") for card in pocket.DECK)
HALF_RATED = pocket.Deck([*pocket.DECK.cards[::2], *UNRATED.cards[1::2]])
DECKS = {"known": [pocket.DECK], "unknown": [UNRATED, HALF_RATED]}
DECKS["any"] = DECKS["known"] + DECKS["unknown"]
boards = st.just(pocket.BOARD) | testing.pocket_boards()


def one_of(draw, values):
    assume(values)
    return draw(st.sampled_from(sorted(values, key=str)))


def edit(state, **changes):
    """`pocket.edit`, which discards the example if the position is impossible."""
    try:
        return pocket.edit(state, **changes)
    except mr.InvalidPositionError:
        reject()


def under(state, **options):
    """The same position under other options. The example is discarded if it is then impossible."""
    try:
        return rebuilt(state, options=attrs.evolve(state.options, **options))
    except (mr.InvalidPositionError, mr.InvalidSetupError):
        reject()


def with_leaders(state, spaces):
    """The position with leaders moved to these spaces, and the cards that lay there removed."""
    stays_protected = state.options.protection == "round_anywhere"
    return edit(
        state,
        positions=spaces,
        board_cards={x: card for x, card in state.board_cards.items() if x not in spaces.values()},
        protected=[seat for seat in state.protected if seat not in spaces or stays_protected],
    )


def spare_cards(state):
    used = all_cards([state.leaders, state.board_cards.values(), *state.armies, state.revealed])
    return [card.name for card in state.deck if card.name not in used]


@st.composite
def setups(draw, ratings="known", **options):
    """New games. A new board takes long to check, so most are on one of three known ones."""
    players, board = draw(st.sampled_from([2, 3, 3, 4, 4])), draw(st.sampled_from(BOARDS))
    try:
        return pocket.new_game(
            players,
            first=draw(st.integers(0, players - 1)),
            card_count=draw(st.sampled_from([1, 3, 8])),
            options=draw(testing.pocket_options(**options)),
            board=board or draw(testing.pocket_boards()),
            deck=draw(st.sampled_from(DECKS[ratings])),
            spinner=pocket.SPINNER + draw(st.sampled_from([(), (1, 1, "take"), (6, "give")])),
        )
    except mr.InvalidSetupError:  # a board that could never be cleared
        reject()


def positions(phase=None, **options):
    ratings = {"rate": "unknown", None: "any"}.get(phase, "known")
    return testing.pocket_positions(setups(ratings, **options), phase=phase)


@st.composite
def layings(draw):
    """A game in set-up, with a few cards still to lay on a board that is bare, or up to full."""
    game = draw(setups())
    spaces, cards = draw(st.permutations(game.board.names("plain"))), spare_cards(game)
    to_lay = draw(st.integers(1, 3))
    room = min(len(spaces), len(cards)) - to_lay
    laid = draw(st.integers(0, room) | st.just(room))
    return edit(
        game, cards_to_lay=to_lay, board_cards=dict(zip(spaces[:laid], cards, strict=False))
    )


@st.composite
def openings(draw):
    """A new game, played until its cards are laid."""
    state = draw(setups())
    while state.phase == "setup":
        state = mr.apply(state, draw(st.sampled_from(mr.legal_actions(state))))
    return state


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


@st.composite
def plays(draw, states, kind=mr.Action):
    """A state, and one of its legal actions of a kind."""
    state = draw(states)
    return Play(state, (one_of(draw, legal(state, kind)),))


@st.composite
def spins(draw, states, *results):
    return Play(draw(states), (pocket.Spin(draw(st.sampled_from(results))),))


@st.composite
def turns(draw, states):
    """A state, and the actions that finish its turn."""
    first = state = draw(states)
    actions = []
    while state.turn == first.turn and not mr.outcome(state):
        actions.append(draw(st.sampled_from(mr.legal_actions(state))))
        state = mr.apply(state, actions[-1])
    return Play(first, tuple(actions))


@st.composite
def resignations(draw, states, among=seats_in):
    state = draw(states)
    return Play(state, (mr.Resign(one_of(draw, among(state))),))


@st.composite
def endings(draw, **options):
    """The last turn of a game: no card is on the board, and one army at most is left."""
    state = draw(positions("spin", **options) | positions("field", **options))
    last = one_of(draw, {*seats_in(state), None})
    armies = {seat: [] for seat in armed(state) - {last}}
    turn = draw(turns(st.just(edit(state, board_cards={}, armies=armies))))
    assume(len(armed(turn.after)) <= 1)
    return turn


def spaces_of(state, kind):
    """The spaces of one of the board's kinds, or those that hold a "card" or a "rival"."""
    held = {"card": state.board_cards, "rival": [state.positions[seat] for seat in rivals(state)]}
    return set(held[kind] if kind in held else state.board.names(kind))


@st.composite
def landings(draw, *kinds, meeting=False, armies=False, states=None, **options):
    """A move that ends on a space of one of these kinds.

    :param meeting: Whether one or more rivals stand there.
    :param armies: Whether the mover and some rivals, those of a meeting, are sure to have armies.
    """
    state = draw(positions("spin", **options) if states is None else states)
    to = one_of(draw, spaces_of(state, draw(st.sampled_from(kinds))))
    met = draw(st.lists(st.sampled_from(sorted(rivals(state))), min_size=1, unique=True))
    if meeting:
        state = with_leaders(state, dict.fromkeys(met, to))
    if armies:
        cards, size = iter(spare_cards(state)), draw(st.integers(1, 2))
        unarmed = {state.turn, *met} - armed(state)
        state = edit(state, armies={seat: list(islice(cards, size)) for seat in unarmed})
    spin = pocket.Spin(draw(st.sampled_from(NUMBERS)))
    if to not in destinations(mr.apply(state, spin)):  # then the mover starts from next door
        beside = state.board.neighbours(state.board.spaces[to].far_mouth or to)
        state = with_leaders(state, {state.turn: one_of(draw, beside)})
        spin = spin if to in destinations(mr.apply(state, spin)) else pocket.Spin(1)
    assume(to in destinations(state := mr.apply(state, spin)))
    return Play(state, (pocket.Move(state.turn, to),))


@st.composite
def walks(draw, over=None, *, onto=None, numbers=NUMBERS, must_jump=True, states=None, **options):
    """Steps to neighbouring spaces that use up a spin. Unless told, no option forbids any.

    :param over: The kind of space, as for `spaces_of`, that the walk begins near and prefers.
    :param onto: The kind of space that the last step is onto. By default, any but a force field.
    :param must_jump: Whether every step onto a mouth jumps. A last step always does.
    :param states: A function from options to a strategy for the opening of the turn.
    """
    options = FREE | {"tunnel_entry": draw(st.sampled_from(["forced", "optional"]))} | options
    state = draw(positions("spin", **options) if states is None else states(**options))
    board, preferred = state.board, spaces_of(state, over) if over else set()
    if preferred and states is None:
        origin = one_of(draw, preferred)
        for _ in range(draw(st.sampled_from([1, 1, 2]))):
            origin = one_of(draw, set(board.neighbours(origin)) - spaces_of(state, "field"))
        state = with_leaders(state, {state.turn: origin})
    ends = spaces_of(state, onto) if onto else board.spaces.keys() - board.names("field")
    route, space = [], here(state).name
    spin = left = draw(st.sampled_from(numbers))
    while left > 0:
        beside = {x for x in board.neighbours(space) if left > 1 or x in ends}
        wanders = draw(st.integers(0, 3)) == 3
        space, left = one_of(draw, beside if wanders else beside & preferred or beside), left - 1
        route.append(pocket.Step(space))
        far = board.spaces[space].far_mouth
        if far and (must_jump or not left or draw(st.booleans())):
            space, left = far, left - state.options.tunnel_cost
            route.append(pocket.Step(far, jumped=True))
    assume(not onto or space in ends)  # the cost of a jump may have used up the spin
    walk = Walk(state, spin, tuple(route))
    return draw(st.just(walk) | with_a_rival_on(walk, {step.space for step in route}))


@st.composite
def with_a_rival_on(draw, walk, spaces):
    """The walk with a rival moved to one of these spaces, and often protected where they can be."""
    state, fields = walk.before, spaces_of(walk.before, "field")
    rival, space = one_of(draw, rivals(state)), one_of(draw, spaces)
    if space not in fields or space not in state.positions:
        state = with_leaders(state, {rival: space})
        may_be = space in fields or state.options.protection == "round_anywhere"
        if may_be and draw(st.sampled_from([True, True, False])):
            state = edit(state, protected={*state.protected, rival})
    return Walk(state, walk.spin, walk.route)


def passings(kind, **options):
    """Walks that cross a space of a kind."""
    walked = walks(kind, numbers=NUMBERS[1:], **options)
    return walked.filter(lambda walk: walk.crossed & spaces_of(walk.before, kind) - {walk.to})


def past_a_rival(**options):
    """Walks over a force field, with a rival on one of the spaces that they cross."""
    return passings("field", **options).flatmap(lambda walk: with_a_rival_on(walk, walk.crossed))


@st.composite
def dead_ends(draw):
    """A number that gives no move: it is too high to go straight, or rivals wall the leader in."""
    small = setups(turning="straight").filter(lambda game: game.board != pocket.BOARD)
    if draw(st.booleans()):
        state = draw(testing.pocket_positions(small, phase="spin"))
    else:
        state = draw(positions("spin", blocking="all_leaders"))
        exits = {space: state.board.neighbours(space) for space in state.board.spaces}
        corner = one_of(draw, [x for x in exits if len(exits[x]) <= len(rivals(state))])
        walls = dict(zip(rivals(state), exits[corner], strict=False))
        state = with_leaders(state, walls | {state.turn: corner})
    tried = [Play(state, (pocket.Spin(number),)) for number in NUMBERS]
    stuck = [spin for spin in tried if not destinations(spin.after)]
    assume(stuck)
    return draw(st.sampled_from(stuck))


@st.composite
def battles(draw, **options):
    """A battle in which neither side has picked."""
    return draw(plays(positions("challenge", **options), pocket.Challenge)).after


@st.composite
def fights(draw, equal_ratings=None, **options):
    """Both picks of a battle, in either order, of cards that have any two ratings."""
    state = draw(battles(**options).filter(lambda state: state.battle))
    attack = draw(RATINGS)
    defence = draw(RATINGS.filter(lambda other: equal_ratings in (None, other == attack)))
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
