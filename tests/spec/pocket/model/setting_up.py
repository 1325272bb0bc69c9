"""Getting ready: the players, their leaders, and the cards on the board."""

from tests.harness.tracing import clause

from .components import name_of, read_board, read_deck
from .position import Options, Position
from .routes import open_routes
from .turns import begin_turn


@clause("pocket.setup.players", "pocket.setup.start", "pocket.setup.card-count")
def new_game(setup):
    """A game before any card is laid. A refused set-up raises ValueError with the clause."""
    players, board, deck = setup["players"], read_board(setup["board"]), read_deck(setup["deck"])
    if not 2 <= players <= 4:
        raise ValueError("pocket.setup.players")
    p = Position(
        options=Options(**setup["options"]),
        board=board,
        spinner=tuple(setup["spinner"]),
        leaders=tuple(map(name_of, setup["leaders"] or list(deck)[:players])),
        deck=deck,
        phase="setup",
        turn=setup["first"],
        positions=dict.fromkeys(range(players), *board.all("start")),
        armies=[frozenset()] * players,
        victory_piles=[frozenset()] * players,
        cards_to_lay=setup["card_count"] or (16 if players == 2 else 24),
    )
    if p.cards_to_lay > min(len(cards_to_deal(p)), len(spaces_to_lay_on(p))):
        raise ValueError("pocket.setup.card-count")
    if not can_finish(board, p.options, p.spinner):
        raise ValueError("pocket.setup.finishable")
    return p


@clause("pocket.setup.finishable")
def can_finish(board, options, spinner):
    """From wherever a lone leader may come to stand, it can get to every plain space."""
    moves, plain = {space: set() for space in board.kind}, set(board.all("plain"))
    numbers = sorted({sector for sector in spinner if isinstance(sector, int)})
    for number in numbers:
        for space in moves:
            moves[space].update(open_routes(board, options, space, number))
        traps = {space for space in moves if not plain <= in_reach(moves, [space])}
        if not traps:  # the higher numbers can only add moves
            return True
    return bool(numbers) and not traps & in_reach(moves, board.all("start") + board.all("field"))


def in_reach(moves, origins):
    found = newest = set(origins)
    while newest := {to for space in newest for to in moves[space]} - found:
        found = found | newest
    return found


@clause("pocket.setup.leaders", "pocket.setup.card-count")
def cards_to_deal(p):
    """Any card that is not yet on the board may come next, unless it shows a leader."""
    return p.deck.keys() - p.board_cards.values() - set(p.leaders)


@clause("pocket.setup.card-count")
def deal(p, card):
    p.dealt = card


@clause("pocket.setup.placement")
def spaces_to_lay_on(p):
    """One card to a space, and none on a special space or the start."""
    return [space for space in p.board.all("plain") if space not in p.board_cards]


@clause("pocket.setup.placement", "pocket.setup.card-count")
def lay(p, space):
    p.emit("Laid", "pocket.setup.placement", card=p.dealt, space=space)
    p.board_cards[space], p.dealt = p.dealt, None
    p.cards_to_lay -= 1
    if p.cards_to_lay == 0:
        begin_turn(p, p.turn)
