"""Any sequence of requests, bad ones included, leaves the protocol's matches as the library's."""

import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, initialize, invariant, rule

import monsterrules as mr
from monsterrules.formats.rpc_messages import METHODS
from tests.rpc.client import Client, request

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=3,
)
# Nothing that they are given can change a match that is open.
QUESTIONS = sorted(METHODS.keys() - {"play", "take_back", "close", "stop", "rename", "correct"})
KEYS = st.sampled_from(["game", "seat", "viewer", "action", "text", "since", "name", "settings"])
PLAUSIBLE = st.sampled_from([0, 1, "chance", "spectator", "pocket", "random", "0 resign", {}])
CHANGES = st.sampled_from(
    [{}, {"turn": 0}, {"turn": 1}, {"turn": 2}, {"positions": {1: "e4"}}, {"tables": {0: []}}]
)
SETUPS = {"game": st.sampled_from(["pocket", "created"]), "seed": st.integers()}


class Requests(RuleBasedStateMachine):
    ids = Bundle("ids")

    def __init__(self):
        super().__init__()
        self.client, self.matches = Client(), {}

    @initialize(target=ids, **SETUPS)
    def first(self, game, seed):
        return self.start(game, seed, None)

    @rule(target=ids, **SETUPS, limit=st.none() | st.integers(1, 3))
    def start(self, game, seed, limit):
        reply = self.client.send("start", {"game": game, "seed": str(seed), "max_actions": limit})
        id, state = reply["result"]["match"], getattr(mr, game).new_game()
        self.matches[id] = mr.Match.start(state, seed=seed, max_actions=limit)
        return id

    def on_both(self, method, params, change):
        """Send a request, and make the same call on the library. Both succeed, or both fail."""
        reply, id = self.client.send(method, params), params["match"]
        try:
            self.matches[id] = change(self.matches[id])
        except mr.IllegalActionError as error:
            assert reply["error"]["data"] == error.refusal.to_dict()  # noqa: PT017
        except (KeyError, mr.MonsterRulesError):
            assert reply["error"]["code"] == -32602
        else:
            assert reply["result"] is None

    @rule(id=ids, data=st.data(), moves=st.integers(1, 4))
    def play_legal_actions(self, id, data, moves):
        for _ in range(moves):
            if id in self.matches and (legal := mr.legal_actions(self.matches[id].state)):
                action = data.draw(st.sampled_from(legal))
                self.play(id, action.seat, str(action), None)

    @rule(
        id=ids,
        seat=st.integers(-1, 2),
        text=st.sampled_from(["0 resign", "1 pass", "0 discard wild", "chance spin 3", "0", ""]),
        ticket=st.none() | st.integers(0, 2),
    )
    def play(self, id, seat, text, ticket):
        def played(match):
            return match.play(mr.parse_action(match.state, text), seat=seat, ticket=ticket)

        self.on_both("play", {"match": id, "seat": seat, "action": text, "ticket": ticket}, played)

    @rule(id=ids, seat=st.integers(0, 2))
    def take_back(self, id, seat):
        self.on_both("take_back", {"match": id, "seat": seat}, lambda match: match.take_back(seat))

    @rule(id=ids)
    def stop(self, id):
        self.on_both("stop", {"match": id}, lambda match: match.stop())

    @rule(id=ids, names=st.none() | st.lists(st.sampled_from(["Ann", "Zoë", " "]), max_size=3))
    def rename(self, id, names):
        self.on_both("rename", {"match": id, "names": names}, lambda match: match.rename(names))

    @rule(id=ids, changes=CHANGES)
    def correct(self, id, changes):
        params = {"match": id, "changes": changes}
        self.on_both("correct", params, lambda match: match.correct(**changes))

    @rule(id=ids, key=st.sampled_from(["turn", "hands", "battle", "reason", "self"]), junk=JSON)
    def correct_with_junk(self, id, key, junk):
        reply = self.client.send("correct", {"match": id, "changes": {key: junk, "colour": 1}})
        assert reply["error"]["code"] in (-32602, -32700)

    @rule(id=ids)
    def close(self, id):
        self.on_both("close", {"match": id}, lambda match: match)
        self.matches.pop(id, None)

    @rule(id=ids, name=st.sampled_from(QUESTIONS), more=st.dictionaries(KEYS, PLAUSIBLE | JSON))
    def ask_anything(self, id, name, more):
        reply = self.client.send(name, {"match": id} | more)
        assert reply.get("error", {}).get("code") != -32603

    @rule(id=ids, key=st.sampled_from(["seat", "action", "ticket", "colour"]), junk=JSON)
    def resign_with_a_parameter_of_the_wrong_type(self, id, key, junk):
        params = {"match": id, "seat": 0, "action": "0 resign", key: [junk]}
        assert self.client.send("play", params)["error"]["code"] in (-32602, -32700)

    @rule(id=ids, length=st.integers(1, 60), noise=st.binary(max_size=4))
    def send_a_broken_line(self, id, length, noise):
        line = json.dumps(request("close", {"match": id})).encode()[:length] + noise
        assert "error" in json.loads(self.client.session.handle(line))

    @invariant()
    def the_saves_are_equal(self):
        for id, match in self.matches.items():
            assert self.client.send("save", {"match": id})["result"] == mr.dumps(match)


TestRequests = Requests.TestCase
TestRequests.settings = settings(stateful_step_count=20)
