"""Getting Ready."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.kit import meets, met, play, rngs, set_up, told
from tests.spec.pocket.scenes import WORDS, any_board, any_deck, any_game
from tests.spec.pocket.walker import ends, grid_of, walk
from tests.spec.steps import allows_exactly, any_options, for_any_seed, refuses, some


def any_settings(rng):
    """What `new_game` takes, but for the players, the leaders and the number of cards."""
    game = any_game(rng)
    return {key: getattr(game, key) for key in ("options", "board", "deck", "spinner")}


@pytest.mark.clause("pocket.setup.players")
@for_any_seed
def test_two_to_four_play(rng):
    settings = any_settings(rng) | {"card_count": rng.randint(1, 9)}
    for players in range(-1, 8):
        leaders = rng.choice([None, [f"leader {seat}" for seat in range(players)]])
        if 2 <= players <= 4:
            state = pocket.new_game(players, leaders=leaders, first=players - 1, **settings)
            assert state.players == len(state.armies) == mr.view(state, 0).players == players
        else:
            with pytest.raises(mr.InvalidSetupError, match=r"players must be .* from 2 to 4"):
                pocket.new_game(players, leaders=leaders, **settings)
    assert pocket.new_game(**settings).players == 2


@pytest.mark.clause("pocket.setup.start")
@for_any_seed
def test_all_leaders_begin_on_the_start(rng):
    for count in 1, rng.randint(2, 9):
        game = any_game(rng, card_count=count)
        for state in game, set_up(game, rng):
            assert state.positions == (grid_of(game.board).start,) * game.players
            assert state.armies == state.victory_piles == ((),) * game.players
            assert (state.protected, state.resigned) == ((), ())


@pytest.mark.clause("pocket.setup.leaders")
@meets("outsider", "twins", "last_in_the_deck")
@for_any_seed
def test_a_leader_may_be_any_monster_and_its_card_is_not_used(rng):
    settings, clause = any_settings(rng), "pocket.setup.leaders"
    names = {card.title: card.name for card in settings["deck"]}
    known, titles = names | {"My Own Yeti": "my-own-yeti"}, [*names]
    for players in 2, 3, 4:
        given = rng.choices(
            ["My Own Yeti", titles[0], titles[-1], *some(rng, titles, 4)], k=players
        )
        leaders = tuple(known[title] for title in given)
        state = pocket.new_game(players, leaders=given, card_count=3, **settings)
        while state.phase == "setup":
            assert state.leaders == leaders
            left = {*names.values()} - {*leaders, *state.board_cards.values()}
            assert {deal.card for deal in mr.legal_actions(state)} == left
            refuses(state, map(pocket.Deal, leaders), clause)
            state = play(state, pocket.Deal(rng.choice(sorted(left))))
            state = play(state, mr.random_action(state, rng))
        usual = pocket.new_game(players, card_count=1, **settings).leaders
        assert usual == tuple(names.values())[:players]
        met(
            outsider="My Own Yeti" in given,
            twins=len({*given}) < players,
            last_in_the_deck=titles[-1] in given,
        )
    few = settings | {"deck": pocket.Deck(settings["deck"].cards[:2])}
    for cause, wrong in [("too few cards", few), ("need 3 leaders", {"leaders": titles[:2]})]:
        with pytest.raises(mr.InvalidSetupError, match=cause):
            pocket.new_game(3, **wrong)


@pytest.mark.clause("pocket.setup.card-count")
@meets(16, 24, "no_room")
@for_any_seed
def test_two_players_use_16_random_cards_and_more_use_24(rng):
    settings = any_settings(rng)
    for players in 2, 3, 4:
        count, names = 16 if players == 2 else 24, [card.name for card in settings["deck"]]
        leaders = some(rng, [*names[:3], "yeti", "nessie"], players)
        if len(settings["board"].names("plain")) < count:
            with pytest.raises(mr.InvalidSetupError, match=f"{count} cards must be laid"):
                pocket.new_game(players, leaders=leaders, **settings)
            met("no_room")
            continue
        state = pocket.new_game(players, leaders=leaders, first=rng.randrange(players), **settings)
        left = {*names} - {*leaders}
        for laid in range(count):
            assert (state.phase, state.cards_to_lay) == ("setup", count - laid)
            if rng.random() < 0.2:
                odds = dict.fromkeys(map(pocket.Deal, left), Fraction(1, len(left)))
                assert mr.probabilities(state) == odds
            left.remove((deal := mr.random_action(state, rng)).card)
            state = play(state, deal)
            state = play(state, mr.random_action(state, rng))
        assert (state.phase, len({*state.board_cards.values()})) == ("spin", count)
        met(count)


@pytest.mark.clause("pocket.setup.card-count")
@given(st.integers(3, 48), st.booleans(), rngs)
def test_card_count_can_use_every_card_but_no_more(size, outsider, rng):
    deck, most = pocket.Deck(pocket.DECK.cards[:size]), size - 2 + outsider
    leaders = ["hydra", "yeti" if outsider else "great-beast"]
    game = pocket.new_game(deck=deck, leaders=leaders, card_count=most)
    assert len(set_up(game, rng).board_cards) == most
    for count, cause in (most + 1, f"deck has only {most} card"), (0, "card_count"):
        with pytest.raises(mr.InvalidSetupError, match=cause):
            pocket.new_game(deck=deck, leaders=leaders, card_count=count)


@pytest.mark.clause("pocket.setup.placement", "pocket.setup.card-count")
@meets("last_space", "beside_the_start", "beside_a_card")
@for_any_seed
def test_each_card_is_laid_on_a_random_free_plain_space(rng):
    settings, clause = any_settings(rng), "pocket.setup.placement"
    grid = grid_of(settings["board"])
    free = [name for name, cell in grid.cells.items() if cell in "VSIN"]
    count = min(len(free), rng.choice([1, 5, 24]))
    state = pocket.new_game(rng.randint(2, 4), card_count=count, **settings)
    for _ in range(count):
        used = map(pocket.Deal, [*some(rng, state.board_cards.values(), 3), "nobody"])
        refuses(state, [pocket.Lay(free[0]), *used], "pocket.setup.card-count")
        dealt = play(state, deal := mr.random_action(state, rng))
        odds = dict.fromkeys(map(pocket.Lay, free), Fraction(1, len(free)))
        assert (mr.probabilities(dealt), dealt.dealt) == (odds, deal.card)
        allows_exactly(dealt, odds)
        refuses(dealt, [deal, *map(pocket.Lay, {*grid.cells, "z1"} - {*free})], clause)
        free.remove((lay := mr.random_action(dealt, rng)).space)
        assert told(dealt, lay)[0] == pocket.Laid(deal.card, lay.space, clause=clause)
        state = play(dealt, lay)
        assert (state.board_cards, state.dealt) == (
            {**dealt.board_cards, lay.space: deal.card},
            None,
        )
        met(
            last_space=not free,
            beside_the_start=grid.start in grid.beside[lay.space],
            beside_a_card=dealt.board_cards.keys() & grid.beside[lay.space],
        )
    assert state.phase == "spin"


@pytest.mark.clause("pocket.setup.placement", "pocket.setup.card-count")
@for_any_seed
def test_the_board_needs_a_plain_space_for_each_card(rng):
    deck = pocket.Deck(pocket.Card(f"w{n}", *WORDS) for n in range(80))
    settings, players = any_settings(rng) | {"deck": deck}, rng.randint(2, 4)
    room = len(settings["board"].names("plain"))
    assert pocket.new_game(players, card_count=room, **settings).cards_to_lay == room
    with pytest.raises(mr.InvalidSetupError, match=f"board has only {room} plain spaces"):
        pocket.new_game(players, card_count=room + 1, **settings)


@pytest.mark.clause("pocket.setup.finishable")
@meets("finishable", "refused", "refused_with_two_numbers", "refused_with_a_one")
@for_any_seed
def test_a_set_up_is_refused_unless_every_plain_space_stays_in_reach(rng):
    for _ in range(4):
        check_finishable(any_board(rng, rugged=True), any_options("pocket", rng), rng)


def check_finishable(board, options, rng):
    numbers = rng.choice([[1], [1], [2], [2], [3], [1, 2], [2, 4], [2, 3]])
    spinner, grid = numbers + some(rng, ["give", "take"], rng.randrange(3)), grid_of(board)
    moves = {
        space: {end for n in numbers for end in ends(walk(grid, space, n, options))}
        for space in board.spaces
    }

    def reached(found):
        grown = found.union(*(moves[space] for space in found))
        return found if grown == found else reached(grown)

    stands = reached({board.start, *board.names("field")})
    finishable = all(set(board.names("plain")) <= reached({space}) for space in stands)
    same = {"board": board, "options": options, "spinner": spinner, "deck": any_deck(rng)}
    same |= {"players": rng.randint(2, 4), "card_count": rng.randint(1, 3)}
    met(
        "finishable" if finishable else "refused",
        refused_with_two_numbers=not finishable and len(numbers) > 1,
        refused_with_a_one=not finishable and 1 in numbers,
    )
    if finishable:
        assert pocket.new_game(**same).spinner == tuple(spinner)
    else:
        with pytest.raises(mr.InvalidSetupError, match="can never be cleared") as caught:
            pocket.new_game(**same)
        origin, goal = re.findall(r"on (\w+\d)", str(caught.value))
        assert origin in stands
        assert goal in set(board.names("plain")) - reached({origin})


@pytest.mark.clause("pocket.setup.finishable")
@pytest.mark.parametrize(
    ("spinner", "cause"),
    [
        ([2, 4, 6], "can never be cleared"),
        (["give", "take"], "needs a number"),
        ([], "needs a number"),
    ],
)
def test_the_bundled_board_needs_an_odd_number(spinner, cause):
    with pytest.raises(mr.InvalidSetupError, match=cause):
        pocket.new_game(spinner=spinner)


@pytest.mark.clause("pocket.setup.finishable")
def test_a_mouth_whose_only_neighbour_is_its_partner_is_a_trap():
    board = pocket.parse_board(
        """
        Io .  It If N
        Vo V  I  Nt No
        V  Vf *  N  Nf
        Vt So St Sf S
        """
    )
    with pytest.raises(mr.InvalidSetupError, match="a leader on a1 can never land"):
        pocket.new_game(board=board, card_count=1)


@pytest.mark.clause("pocket.setup.finishable")
def test_a_field_from_which_no_move_leads_is_a_trap_though_no_move_ends_there():
    board = pocket.parse_board(
        """
        If Vf I  It N
        .  V  Io Nt No
        V  V  *  N  Nf
        Vt So St Sf Vo
        """
    )
    with pytest.raises(mr.InvalidSetupError, match="a leader on a1 can never land"):
        pocket.new_game(board=board, card_count=1, spinner=[1])


@pytest.mark.clause("pocket.setup.players")
@pytest.mark.parametrize(
    "wrong",
    [
        {"options": 1},
        {"board": 1},
        {"deck": 1},
        {"leaders": 1},
        {"leaders": [1, 2]},
        {"leaders": ["a"]},
    ],
)
def test_a_set_up_of_the_wrong_things_is_refused(wrong):
    with pytest.raises(mr.InvalidSetupError):
        pocket.new_game(**wrong)


@pytest.mark.clause("pocket.setup.finishable")
def test_a_trap_that_no_leader_can_get_to_does_no_harm():
    board = pocket.parse_board(
        """
        It Sf St I  No
        Nf .  If Vo Nt
        So *  .  Vf .
        I  .  Vt Io .
        """
    )
    options = pocket.Options(backtracking="no_revisit")
    assert walk(grid_of(board), "d4", 2, options) == []
    assert pocket.new_game(board=board, card_count=1, spinner=[2], options=options).board == board


@pytest.mark.clause("pocket.setup.finishable")
def test_one_plain_space_is_enough():
    board = pocket.parse_board("If It Nt No Nf\nIo Vt * I Sf\nVf Vo St So .")
    assert pocket.new_game(board=board, card_count=1).board.names("plain") == ("d2",)
