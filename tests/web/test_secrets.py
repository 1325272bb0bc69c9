"""No page is sent another seat's secret."""

import asyncio
import json
import re
from random import Random

import pytest

import monsterrules as mr
from monsterrules import bots, created, pocket
from monsterrules.games import position_data, with_position
from monsterrules.web.registry import TableRegistry
from monsterrules.web.sessions import ClientSession
from tests.web.hosts import Line
from tests.web.scenes import PICK

GAMES = {"pocket": lambda: pocket.new_game(3, card_count=9), "created": lambda: created.new_game(3)}


def heard(state, viewer, requests=(), then=None):
    """All that a viewer is sent at a new table, without the table's own id and date.

    It also leaves out whether the deck is the bundled one, which the lore is meant to give away.
    """

    async def listen():
        registry, sent = TableRegistry({}), []
        table = registry.open(state, ["Ann", "Bob", "Cy"], [None] * 3)
        session, token = ClientSession(registry, sent.append), table.token(viewer)
        for request in (
            {"ask": "lobby", "tokens": [token]},
            {"ask": "sit", "token": token},
            *requests,
        ):
            await session.receive(json.dumps({"id": 1, **request}))
        if then:
            registry.play(table, then.seat, then, None)
        left_out = rf'{table.id}|{token}|"played_at": \d+|"ratings": "(bundled|own)"'
        return [re.sub(left_out, "", text) for text in sent]

    return asyncio.run(listen())


def with_other_secrets(state, view, rng):
    """A state with this view and random secrets. It keeps the settings that no view shows."""
    twin = mr.sample_state(view, rng)
    if state.game == "created":
        return twin
    settings = state.settings.replace(deck=twin.deck, leaders=state.leaders)
    return with_position(settings.new_game(), position_data(twin))


@pytest.mark.parametrize("game", GAMES)
def test_a_page_is_sent_the_same_whatever_the_secrets_are(game):
    rng, match, differed = Random(0), mr.Match.start(GAMES[game](), seed=3), 0
    while not match.outcome:
        state = match.state
        if rng.random() < 0.15 or state.phase == "pick":
            viewer = rng.choice([0, 1, 2, mr.SPECTATOR])
            view = match.view(viewer)
            twin = with_other_secrets(state, view, rng)
            names = rng.sample(sorted(view.titles if game == "pocket" else view.deck.cards), 4)
            requests = [
                {"ask": "record"},
                {"ask": "rematch", "tokens": []},
                *({"ask": "why_not", part: name} for name in names for part in ("card", "target")),
                *(
                    {"ask": "play", "action": str(action), "ticket": 0}
                    for action in mr.legal_actions(state)
                    if action.seat != viewer
                ),
                *[{"ask": "hint"}] * (differed < 4),
            ]
            assert heard(state, viewer, requests) == heard(twin, viewer, requests)
            differed += twin != state
        action = bots.heuristic_bot(match.view(match.to_act[0]), rng)
        match = match.play(action, seat=action.seat)
    assert differed >= 4


@pytest.mark.parametrize("viewer", [0, 2, mr.SPECTATOR])
def test_a_sealed_pick_is_pushed_the_same_whatever_it_is(viewer):
    first, second = (heard(PICK, viewer, then=pocket.Pick(1, card)) for card in PICK.armies[1])
    assert first == second
    assert "Bob picks" in first[-1]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_on_the_wire_names_no_other_hand_link_or_seed(host, monkeypatch, game):
    monkeypatch.setattr("secrets.randbits", lambda bits: 987654321987654321)
    table, rng, hidden = host.open(GAMES[game]()), Random(0), 0
    with Line(host.url) as line:
        line.ask("sit", token=table.tokens[0])
        while not (match := table.match).outcome:
            host.play(table, bots.heuristic_bot(match.view(match.to_act[0]), rng))
            while "page" not in (push := line.hear()):
                pass
            text, state = json.dumps(push).lower().replace(" ", "-"), table.match.state
            if game == "created":
                seen = repr(table.match.events(0))
                held = {c for hand in state.hands[1:] for c in hand if created.monster_of(c)}
                secrets = [card for card in held if card not in seen]
                assert not any(card in text for card in secrets)
            else:
                secrets = [card for army in state.armies for card in army]
                rated = set(re.findall(r'"title":-"([^"]+)",-"volcano"', text))
                assert rated == {card for pile in state.victory_piles for card in pile}
            hidden += len(secrets)
    everything = json.dumps(line.heard)
    assert hidden
    assert not any(secret in everything for secret in [*table.tokens, "987654321987654321"])


def test_no_link_to_a_bots_seat_or_to_anothers_rematch_is_given_out(host):
    seats = [{"name": "Ann"}, {"name": "Bob"}, {"name": "Bot", "bot": "random"}]
    with Line(host.url) as line:
        links = line.ask("open", game="created", seats=seats)
        table, _ = host.registry.find(links["spectator"])
        assert links["tokens"] == [*table.tokens[:2], None]
        line.ask("sit", token=links["tokens"][1])
        assert "until the game is over" in line.refused("record")
        host.play(table, mr.Resign(0))
        line.ask("resign")
        following = line.ask("rematch", tokens=["wrong"])
    own = host.registry.tables[table.rematch].tokens[1]
    assert following == {"tokens": [None, own, None], "spectator": None}
