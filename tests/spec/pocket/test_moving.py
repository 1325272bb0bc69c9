"""Playing the Game 2a: moving a leader."""

from itertools import pairwise

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import pocket
from tests.harness.properties import every_value, reaches
from tests.kit import legal, refused
from tests.spec.pocket.strategies import (
    dead_ends,
    landings,
    passings,
    past_a_rival,
    plays,
    positions,
    spaces_of,
    under,
    walks,
)
from tests.spec.pocket.words import (
    Walk,
    armed,
    challengeable,
    destinations,
    here,
    offset,
    protected_spaces,
    rivals_on,
    routes_to,
)

UP_DOWN_LEFT_RIGHT = {(0, -1), (0, 1), (-1, 0), (1, 0)}


def bends(walk):
    headings = [[offset(*step) for step in pairwise(run)] for run in walk.stretches]
    return sum(one != other for run in headings for one, other in pairwise(run))


def turns_in_a_tunnel(walk):
    runs, is_straight = walk.stretches, walk.before.options.turning == "straight"
    headings = {offset(*run[:2]) for run in runs if len(run) > 1}
    return is_straight and not bends(walk) and len(headings) > 1


def about_turns(spaces):
    return sum(one == other for one, other in zip(spaces, spaces[2:], strict=False))


def revisits(spaces):
    return len(spaces) - len(set(spaces))


@pytest.mark.clause("pocket.move.exact")
@reaches(one=lambda move: move.before.spin == 1, six=lambda move: move.before.spin == 6)
@given(plays(positions("move", tunnel_cost=0)))
def test_a_leader_moves_exactly_the_number_spun(move):
    routes = routes_to(move.before, move.action.to)
    assert {sum(not step.jumped for step in route) for route in routes} == {move.before.spin}
    assert move.after.positions[move.player] == move.action.to or move.events(pocket.WentOut)


@pytest.mark.clause("pocket.move.exact")
@given(walks())
def test_the_player_must_move_and_may_take_any_route_of_that_length(walk):
    assert walk.is_legal
    assert refused(walk.state, pocket.Pass(walk.state.turn)) == "pocket.move.exact"


@pytest.mark.clause("pocket.move.exact")
@given(walks(numbers=(3, 2, 4, 5)))
def test_the_route_that_is_told_turns_about_jumps_and_bends_no_more_than_it_must(walk):
    def awkwardness(way):
        turns, again = about_turns(way.spaces), revisits(way.spaces)
        return turns > 0, again > 0, len(way.jumps), turns, again, bends(way)

    ways = [Walk(walk.before, walk.spin, route) for route in routes_to(walk.state, walk.to)]
    assert walk.move.events(pocket.Moved)[0].route == ways[0].route
    assert awkwardness(ways[0]) == min(map(awkwardness, ways))


@pytest.mark.clause("pocket.move.orthogonal")
@reaches(on_an_edge=lambda state: len(state.board.neighbours(here(state).name)) < 4)
@given(positions("spin"))
def test_a_step_goes_beside_above_or_below_and_never_diagonally_or_round_an_edge(state):
    for space in state.board.spaces:
        beside = {x for x in state.board.spaces if offset(space, x) in UP_DOWN_LEFT_RIGHT}
        assert set(state.board.neighbours(space)) == beside
    for to in destinations(one := mr.apply(state, pocket.Spin(1))):
        assert offset(here(state).name, routes_to(one, to)[0][0].space) in UP_DOWN_LEFT_RIGHT


@pytest.mark.clause("pocket.move.orthogonal")
@every_value("pocket.turning")
@reaches(turns_in_a_tunnel=turns_in_a_tunnel)
@given(walks(numbers=(2, 3, 4, 6)) | walks("mouth", numbers=(3, 3, 4), turning="straight"))
def test_a_route_may_turn_at_any_step_or_under_straight_only_after_a_jump(walk):
    assert walk.is_legal == (walk.before.options.turning == "free" or not bends(walk))


@pytest.mark.clause("pocket.move.backtracking")
@pytest.mark.option("pocket.backtracking", "free")
@reaches(onto_a_rival=lambda walk: rivals_on(walk.before, walk.to))
@reaches(home=lambda walk: walk.to == walk.spaces[0] and walk.move.player in walk.state.protected)
@given(walks(numbers=(2, 4)).filter(lambda walk: revisits(walk.spaces)))
def test_free_a_route_may_use_a_space_again_and_may_end_where_it_began(walk):
    assert walk.is_legal
    assert walk.move.events(pocket.Moved)[0].to == walk.to


@pytest.mark.clause("pocket.move.backtracking")
@pytest.mark.option("pocket.backtracking", "no_reverse")
@reaches(legal=lambda walk: walk.is_legal and revisits(walk.spaces))
@given(walks(backtracking="no_reverse") | walks("mouth", backtracking="no_reverse"))
def test_no_reverse_no_step_goes_straight_back_unless_it_is_the_first_after_a_jump(walk):
    assert walk.is_legal == (not any(map(about_turns, walk.stretches)))


@pytest.mark.clause("pocket.move.backtracking")
@pytest.mark.option("pocket.backtracking", "no_revisit")
@reaches(legal=lambda walk: walk.is_legal and walk.jumps, illegal=lambda walk: not walk.is_legal)
@given(walks(backtracking="no_revisit") | walks("mouth", backtracking="no_revisit"))
def test_no_revisit_a_route_uses_no_space_twice_counting_the_origin_and_both_mouths(walk):
    assert walk.is_legal == (not revisits(walk.spaces))


@pytest.mark.clause("pocket.move.blocking")
@pytest.mark.option("pocket.blocking", "active_field")
@reaches(legal=lambda walk: walk.is_legal, illegal=lambda walk: not walk.is_legal)
@given(past_a_rival(blocking="active_field"))
def test_active_field_a_field_with_a_protected_rival_on_it_cannot_be_entered(walk):
    active_fields = protected_spaces(walk.before) & spaces_of(walk.before, "field")
    assert walk.is_legal == (not walk.crossed & active_fields)


@pytest.mark.clause("pocket.move.blocking")
@pytest.mark.option("pocket.blocking", "none")
@reaches(protected=lambda walk: walk.crossed & protected_spaces(walk.before))
@given(past_a_rival(blocking="none"))
def test_none_no_rival_is_in_the_way(walk):
    assert walk.is_legal


@pytest.mark.clause("pocket.move.blocking")
@pytest.mark.option("pocket.blocking", "all_leaders")
@reaches(ends_on_one=lambda walk: walk.is_legal and rivals_on(walk.before, walk.to))
@given(walks("rival", blocking="all_leaders"))
def test_all_leaders_a_space_with_a_rival_can_only_end_a_move_unless_it_is_the_start(walk):
    state = walk.before
    assert walk.is_legal == (not walk.crossed & spaces_of(state, "rival") - {state.board.start})


@pytest.mark.clause("pocket.move.sharing", "pocket.battle.by-landing")
@pytest.mark.option("pocket.sharing", "allowed")
@reaches(two_rivals=lambda walk: len(rivals_on(walk.before, walk.to)) > 1)
@given(walks("rival", numbers=(1, 3)).filter(lambda walk: rivals_on(walk.before, walk.to)))
def test_allowed_a_move_may_end_where_any_rivals_stand(walk):
    assert walk.is_legal


@pytest.mark.clause("pocket.move.sharing")
@pytest.mark.option("pocket.sharing", "battle_only")
@reaches(could_not=lambda move: not challengeable(move.after))
@given(landings("plain", "start", "mouth", "transporter", meeting=True, sharing="allowed"))
def test_battle_only_a_move_ends_on_a_rival_only_to_challenge_or_on_the_start(move):
    state = under(move.before, sharing="battle_only")
    allowed = challengeable(move.after) or move.action.to == state.board.start
    assert (move.action in legal(state)) == bool(allowed)
    assert refused(state, move.action) == (None if allowed else "pocket.move.sharing")


@pytest.mark.clause("pocket.move.stuck")
@reaches(protected=lambda spin: spin.player in spin.before.protected and spin.before.board_cards)
@reaches(armed=lambda spin: here(spin.before).kind == "transporter" and len(armed(spin.before)) > 1)
@given(dead_ends())
def test_with_no_complete_route_the_leader_stays_nothing_happens_and_the_turn_ends(spin):
    assert spin.events(pocket.Stuck)
    assert spin.ends_turn
    assert (spin.moved, spin.after.armies) == ({}, spin.before.armies)
    if spin.before.board_cards:
        assert (spin.player in spin.after.protected) == (spin.player in spin.before.protected)


@pytest.mark.clause("pocket.collect.on-landing")
@reaches(large_army=lambda move: len(move.before.armies[move.player]) > 9)
@reaches(army_of_five=lambda move: len(move.before.armies[move.player]) == 5)
@reaches(last_card=lambda move: len(move.before.board_cards) == 1)
@given(landings("card"))
def test_ending_a_move_on_a_card_adds_it_to_the_army(move):
    cards = dict(move.before.board_cards)
    assert move.gained(move.player) == {cards.pop(move.action.to)}
    assert move.after.board_cards == cards


@pytest.mark.clause("pocket.collect.not-passing")
@reaches(last_card=lambda walk: len(walk.before.board_cards) == 1, jump=lambda walk: walk.jumps)
@given(passings("card"))
def test_passing_over_a_card_leaves_it_where_it_lies(walk):
    others = {space: card for space, card in walk.before.board_cards.items() if space != walk.to}
    assert walk.move.after.board_cards == others
    assert walk.move.gained(walk.move.player).isdisjoint(others.values())
