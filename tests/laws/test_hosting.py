"""Every game can be hosted, stored and played by bots."""

import json
import pickle
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import bots, formats
from tests.kit import meets, met, play_on, rngs
from tests.laws.games import NAMES, every_game, starts

pytestmark = pytest.mark.slow


def corrected(match, rng):
    """The match with its turn put right, or else its resignations, or else nothing."""
    seat = rng.randrange(match.state.players)
    for changes in {"turn": seat}, {"resigned": [seat]}:
        with suppress(mr.InvalidPositionError):
            return match.correct(**changes)
    return match


def taken_back(match, seat):
    decided = any(action.seat == seat for action in match.history)
    return match.take_back(seat) if decided else match


@every_game
def test_a_match_survives_a_save_a_record_and_a_pickle(game):
    @meets("corrected", "taken back")
    @given(starts(game), rngs)
    def check(start, rng):
        names = rng.choice([None, NAMES[: start.players]])
        match = play_on(mr.Match.start(start, seed=7, names=names), rng, rng.randrange(20))
        for change in corrected, lambda m, _: taken_back(m, 0), corrected:
            before, match = match, change(match, rng) if rng.random() < 0.5 else match
            met(
                "corrected"
                if match.step > before.step
                else match.step < before.step and "taken back"
            )
            match = play_on(match, rng, rng.randrange(8))
        assert formats.read_record(formats.write_record(match), seed=7) == match
        for same in mr.loads(mr.dumps(match), mr.Match), pickle.loads(pickle.dumps(match)):
            assert (same, same.names, same.step) == (match, match.names, len(match.history))
            assert same.update(0).to_dict() == match.update(0).to_dict()
        state = start
        for action in match.history:
            state = mr.apply(state, action)
        assert state == match.state

    check()


class Client:
    """Knows only what updates, sent as JSON, have told it."""

    def __init__(self, viewer):
        self.viewer, self.last, self.log = viewer, None, []

    def fetch(self, match):
        update = match.update(self.viewer, self.last and self.last["cursor"])
        self.last = json.loads(json.dumps(update.to_dict()))
        self.log = self.last["events"] if update.restart else self.log + self.last["events"]
        met("restart" if update.restart else "goes on")


@every_game
def test_a_client_that_sees_only_updates_stays_equal_to_the_host(game):
    @meets("restart", "goes on", "stale", "played")
    @settings(max_examples=settings().max_examples // 2)
    @given(starts(game), rngs)
    def check(start, rng):
        match = mr.Match.start(start, seed=1, max_actions=rng.choice([None, 12]))
        clients = [Client(viewer) for viewer in (*range(start.players), mr.SPECTATOR)]
        sent = []  # requests under way, each with the decision that it was meant for
        undos = 0
        for _ in range(120):
            client, luck, before = rng.choice(clients), rng.random(), match
            if luck < 0.06:
                match = taken_back(match, rng.randrange(start.players))
            elif luck < 0.08:
                match = corrected(match, rng)
            elif luck < 0.09:
                match = mr.loads(mr.dumps(match), mr.Match)
            elif luck < 0.55:
                client = clients[match.to_act[0]] if match.to_act and luck < 0.4 else client
                client.fetch(match)
                assert mr.View.from_dict(client.last["view"]) == match.view(client.viewer)
                assert client.log == [event.to_dict() for event in match.events(client.viewer)]
                if choices := client.last["choices"]:
                    action = mr.parse_action(start, rng.choice(choices)["action"])
                    meant = undos, decisions(match, action.seat)
                    sent += [(action, client.last["ticket"], meant)] * rng.randint(1, 2)
            elif sent:
                action, ticket, meant = sent.pop(rng.randrange(len(sent)))
                if meant != (undos, decisions(match, action.seat)):
                    met("stale")
                    with pytest.raises(mr.StaleActionError):
                        match.play(action, seat=action.seat, ticket=ticket)
                elif not match.outcome:
                    met("played")
                    match = match.play(action, seat=action.seat, ticket=ticket)
            undos += luck < 0.08 and match is not before

    def decisions(match, seat):
        return sum(action.seat == seat for action in match.history)

    check()


@every_game
@given(data=st.data(), rng=rngs)
@settings(max_examples=4)
def test_the_random_and_search_bots_play_it(game, data, rng):
    start = data.draw(starts(game))
    seated = [bots.SearchBot(iterations=4), *[bots.random_bot] * (start.players - 1)]
    match = bots.play_out(mr.Match.start(start, seed=1, max_actions=8), seated, rng=rng)
    assert match.outcome


@every_game
def test_simulate_plays_it(game):
    report = bots.simulate(getattr(mr, game).new_game(2), [bots.random_bot] * 2, games=5, seed=1)
    assert report.games == 5
    assert report == bots.simulate(
        getattr(mr, game).new_game(2), [bots.random_bot] * 2, games=5, seed=1
    )
