"""Version A: parts, Igors, Wilds and Mad Scientists."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created
from tests.kit import each_value, legal, play, refused, told
from tests.spec.created.scenes import SCIENTIST, WILD, scenes

thefts = st.sampled_from([created.Igor, created.Wild])


def special(s, kind, slot):
    return WILD if kind is created.Wild else s.igor(slot)


def clause_of(kind):
    return f"created.{kind.verb}.steals"


@pytest.mark.clause("created.part.place")
@given(scenes())
def test_a_part_goes_from_the_hand_to_the_players_own_table(s):
    part, clause = s.part(0, 1), "created.part.place"
    state, place = s.at(part, mine=[s.part(0, 0)]), created.Place(s.me, part)
    assert play(state, place) == created.edit(
        s.at(size=3, mine=[s.part(0, 0), part]), turn=s.next, phase="draw"
    )
    assert told(state, place) == [created.Placed(s.me, part, clause=clause), s.began]
    for wrong in s.part(0, 2), s.igor(4):
        assert refused(state, created.Place(s.me, wrong)) == clause


@pytest.mark.clause("created.part.one-per-slot")
@given(
    scenes(version="A")
    | scenes(challenge_building="locked")
    | scenes(challenge_building="matching")
)
def test_a_full_slot_takes_no_other_part(s):
    state = s.at(s.part(1, 0), mine=[s.part(0, 0), s.part(0, 1)])
    assert legal(state, created.Place) == set()
    assert refused(state, created.Place(s.me, s.part(1, 0))) == "created.part.one-per-slot"


@pytest.mark.clause("created.part.mixed")
@given(scenes(version="A"))
def test_in_version_a_parts_need_not_match(s):
    parts = [s.part(index, index) for index in range(3)]
    after = play(s.at(parts[0], mine=parts[1:]), created.Place(s.me, parts[0]))
    assert list(after.tables[s.me]) == sorted(parts)


@pytest.mark.clause("created.igor.steals")
@given(scenes(least=3))
def test_an_igor_takes_a_part_of_its_slot_from_another_table(s):
    loot, other, clause = s.part(0, 0), s.part(1, 0), "created.igor.steals"
    state = s.at(s.igor(0), theirs=[loot, s.part(0, 1)], tables={s.third: [other]})
    assert legal(state, created.Igor) == {created.Igor(s.me, loot), created.Igor(s.me, other)}
    for wrong in s.part(0, 1), s.part(2, 0), WILD:
        assert refused(state, created.Igor(s.me, wrong)) == clause
    after = play(state, created.Igor(s.me, loot))
    assert (after.tables[s.rival], after.discards) == ((s.part(0, 1),), (s.igor(0),))
    assert loot in after.tables[s.me] + after.hands[s.me]


@pytest.mark.clause("created.wild.steals")
@given(scenes(least=3))
def test_a_wild_takes_any_part_from_another_table_and_is_never_a_part(s):
    parts, clause = [s.part(0, 0), s.part(0, 1), s.part(1, 2)], "created.wild.steals"
    state = s.at(WILD, theirs=parts[:2], tables={s.third: parts[2:]})
    assert legal(state, created.Wild) == {created.Wild(s.me, part) for part in parts}
    assert refused(state, created.Place(s.me, WILD)) == clause
    assert refused(state, created.Wild(s.me, s.part(3, 3))) == clause
    assert refused(s.at(theirs=parts[:1]), created.Wild(s.me, parts[0])) == clause
    after = play(state, created.Wild(s.me, parts[2]))
    assert (after.tables[s.third], after.discards) == ((), (WILD,))


@pytest.mark.clause("created.igor.steals", "created.wild.steals")
@given(scenes(), thefts)
def test_nobody_steals_from_their_own_table(s, kind):
    state = s.at(special(s, kind, 0), mine=[s.part(0, 0)])
    assert legal(state, kind) == set()
    assert refused(state, kind(s.me, s.part(0, 0))) == clause_of(kind)


@pytest.mark.clause("created.steal.need")
@each_value("created.spite_steals")
@given(data=st.data(), kind=thefts)
def test_spite_steals_decides_who_may_take_a_part_that_they_cannot_place(value, data, kind):
    s = data.draw(scenes(version="A", spite_steals=value))
    loot = s.part(1, 0)
    state, steal = s.at(special(s, kind, 0), mine=[s.part(0, 0)], theirs=[loot]), kind(s.me, loot)
    allowed = (
        kind
        in {"never": (), "wild": (created.Wild,), "always": (created.Wild, created.Igor)}[value]
    )
    assert refused(state, steal) == (None if allowed else "created.steal.need")
    assert (steal in legal(state)) == allowed
    if allowed:
        after, kept = play(state, steal), s.game.options.stolen_part == "hand"
        assert (after.tables[s.me], after.tables[s.rival]) == ((s.part(0, 0),), ())
        assert (loot in after.hands[s.me], loot in after.discards) == (kept, not kept)
        assert told(state, steal)[1].to == ("hand" if kept else "discards")


@pytest.mark.clause("created.steal.need")
@each_value("created.challenge_building")
@given(data=st.data(), kind=thefts)
def test_in_version_b_the_thief_needs_what_its_table_would_take(value, data, kind):
    s = data.draw(scenes(version="B", challenge_building=value, spite_steals="never"))

    def may_steal(slot):
        state = s.at(special(s, kind, slot), mine=[s.part(0, 0)], theirs=[s.part(1, slot)])
        return kind(s.me, s.part(1, slot)) in legal(state)

    expected = {"matching": (False, False), "locked": (False, True)}.get(value, (True, True))
    assert (may_steal(0), may_steal(1)) == expected


@pytest.mark.clause("created.steal.destination")
@each_value("created.stolen_part")
@given(data=st.data(), kind=thefts)
def test_a_stolen_part_goes_to_the_table_or_to_the_hand(value, data, kind):
    s = data.draw(scenes(stolen_part=value))
    loot, card = s.part(0, 0), special(s, kind, 0)
    state = s.at(card, theirs=[loot])
    after = play(state, kind(s.me, loot))
    assert (after.tables[s.me], sorted(after.hands[s.me]), after.phase) == {
        "table": ((loot,), sorted(s.junk(3)), "draw"),
        "hand": ((), sorted([loot, *s.junk(3)]), "trim"),
    }[value]
    assert told(state, kind(s.me, loot))[:2] == [
        created.Discarded(s.me, card, "hand", clause=clause_of(kind)),
        created.Stole(s.me, loot, s.rival, value, clause=clause_of(kind)),
    ]


@pytest.mark.clause("created.scientist.draws")
@given(scenes())
def test_a_scientist_is_discarded_and_draws_two_cards(s):
    state, clause = s.at(SCIENTIST), "created.scientist.draws"
    assert told(state, created.Scientist(s.me)) == [
        created.Discarded(s.me, SCIENTIST, "hand", clause=clause),
        created.Experimented(s.me, 2, clause="created.scientist.plays"),
    ]
    played = play(state, created.Scientist(s.me))
    for drawing in played, play(played, created.Draw(WILD)):
        assert told(drawing, created.Draw(WILD), s.me) == [created.Drew(s.me, WILD, clause=clause)]
    after, cards = s.drawing(played)
    assert (len(cards), after.discards) == (2, (SCIENTIST,))
    assert list(after.hands[s.me]) == sorted(s.junk(3) + cards)
    assert refused(s.at(), created.Scientist(s.me)) == clause


@pytest.mark.clause("created.scientist.plays")
@given(scenes(specials="any_time"))
def test_a_scientist_gives_two_more_plays_with_any_cards_in_the_hand(s):
    old, new = s.part(0, 0), s.part(0, 1)
    state = play(
        s.at(SCIENTIST, old), created.Scientist(s.me), created.Draw(new), created.Draw(WILD)
    )
    for part in s.rng.sample([old, new], 2):
        assert mr.to_act(state) == (s.me,)
        state = play(state, created.Place(s.me, part))
    assert (state.turn, len(state.hands[s.me])) == (s.next, 3)


@pytest.mark.clause("created.scientist.saved")
@given(scenes(specials="any_time"))
def test_a_scientist_may_be_played_when_drawn_or_in_a_later_turn_of_ones_own(s):
    others = {
        seat: [s.part(seat % 5, slot + 3 * (seat // 5)) for slot in range(3)]
        for seat in s.seats[1:]
    }
    state = play(s.at(size=3, phase="draw", hands=others), created.Draw(SCIENTIST))
    assert created.Scientist(s.me) in legal(state)
    state = play(state, created.Discard(s.me, s.igor(4)))
    while True:
        draw = mr.random_action(state, s.rng)
        state = play(state, draw)
        if state.turn == s.me:
            break
        assert refused(state, created.Scientist(s.me)) == "created.turn.actor"
        state = play(state, created.Discard(state.turn, draw.card))
    assert created.Scientist(s.me) in legal(state)


@pytest.mark.clause("created.scientist.chain")
@each_value("created.scientist_chain")
@given(data=st.data())
def test_a_second_scientist_stacks_resets_or_is_forbidden(value, data):
    s = data.draw(scenes(scientist_chain=value, specials="any_time"))
    scientist = created.Scientist(s.me)
    state = play(s.at(SCIENTIST, SCIENTIST), scientist, created.Draw(SCIENTIST), created.Draw(WILD))
    assert (scientist in legal(state)) == (value != "forbidden")
    if value == "forbidden":
        assert refused(state, scientist) == "created.scientist.chain"
        state = play(state, created.Discard(s.me, WILD), created.Discard(s.me, SCIENTIST))
        assert created.Scientist(s.next) in legal(play(state, created.Draw(SCIENTIST)))
    else:
        assert play(state, scientist).plays_left == {"stack": 3, "reset": 2}[value]
