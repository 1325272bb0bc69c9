"""Each method gives what the library gives, and each wrong parameter is named."""

import attrs
import hypothesis
import pytest
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, formats, pocket, render
from monsterrules.rpc.methods import Methods
from tests.kit import ROOT, STARTS, both_games
from tests.rpc.client import Client

NAMES = ["Zoë", "Bob"]
MATCH = mr.Match.start(created.new_game(), seed=1, names=NAMES)
PLACE = "0 place zombie-head"


@pytest.fixture
def client():
    client = Client()
    assert client.call("start", game="created", seed=1, names=NAMES) == {"match": "1"}
    return client


def held(client, id="1"):
    return mr.loads(client.call("save", match=id), mr.Match)


@pytest.mark.parametrize("game", [pocket, created])
def test_games_tells_all_that_start_takes(client, game):
    name = game.new_game().game
    info = client.call("games")[name]
    starts = [n for n in range(9) if "result" in client.send("start", {"game": name, "players": n})]
    assert info["players"] == starts
    assert game.Options(**info["recommended"]) == game.RECOMMENDED
    readings = {
        k: {r["value"]: r["text"] for r in o["readings"]} for k, o in info["options"].items()
    }
    assert readings == game.Options.readings()
    assert set(game.new_game.__kwdefaults__) <= {*info["settings"], "options"}
    assert client.call("start", game=name, settings=dict.fromkeys(info["settings"]))


def params_for(settings):
    """The parameters of `start`, with every setting spelt out."""
    params, values = {"settings": {}, "options": {}}, settings.values()
    for name, setting in settings.fields().items():
        if name == "players":
            place = params
        elif setting.group == "options":
            place = params["options"]
        elif setting.group:
            place = params["settings"].setdefault(setting.group, {})
        else:
            place = params["settings"]
        place[name] = setting.format(values[name]) if setting.kind == "file" else values[name]
    return params


@both_games
@hypothesis.settings(max_examples=hypothesis.settings().max_examples // 4)
@hypothesis.given(data=st.data())
def test_any_settings_survive_the_protocol(game, data):
    client, settings = Client(), data.draw(STARTS[game]).settings
    id = client.send("start", {"game": game, **params_for(settings)})["result"]["match"]
    assert held(client, id).state.settings == settings
    for form in "save", "record":
        again = client.call("load", text=client.call(form, match=id))["match"]
        assert held(client, again).state.settings == settings


DECK = "name,volcano,swamp,ice,city\nYeti,weak,weak,strong,normal\nImp,strong,weak,weak,weak\n"
POCKET = {
    "leaders": ["Count McDuck", "Roc"],
    "first": 1,
    "card_count": 2,
    "spinner": [2, 3, "take"],
}
CARDS = {"monsters": ["Yeti", "Imp", "Troll"], "wilds": 0}


@pytest.mark.parametrize(
    ("params", "state"),
    [
        (
            {"game": "pocket", "settings": POCKET | {"deck": DECK, "board": str(pocket.BOARD)}},
            pocket.new_game(**POCKET, deck=pocket.parse_deck(DECK)),
        ),
        (
            {"game": "pocket", "players": 4, "options": {"tunnel_cost": 1, "turning": "straight"}},
            pocket.new_game(4, options=pocket.Options(tunnel_cost=1, turning="straight")),
        ),
        (
            {"game": "created", "settings": {"version": "B", "hand_size": 2, "deck": CARDS}},
            created.new_game(version="B", hand_size=2, deck=created.Deck(**CARDS)),
        ),
        ({"game": "created", "settings": {"dealer": 0}}, created.new_game(dealer=0)),
        ({"game": "created", "names": ["A", "B", "C"], "settings": None}, created.new_game(3)),
    ],
)
def test_start_sets_up_what_new_game_does(client, params, state):
    assert held(client, client.call("start", **params)["match"]).states()[0] == state


@pytest.mark.parametrize("seed", [2**127 + 1, str(2**127 + 1), -5, "-5", 7.0])
def test_a_seed_may_be_text(client, seed):
    id = client.send("start", {"game": "pocket", "seed": seed})["result"]["match"]
    assert held(client, id) == mr.Match.start(pocket.new_game(), seed=int(seed))


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/formats/fixtures/*-v?.*")), ids=str)
def test_load_opens_every_released_save_and_record(client, path):
    text = path.read_text("utf-8")
    match = held(client, client.call("load", text=text)["match"])
    if "state" in path.name:
        assert match.states()[0] == mr.loads(text, mr.State)
    elif path.suffix == ".json":
        assert match == mr.loads(text, mr.Match)
    else:
        assert match.history == formats.read_record(text).history


@pytest.mark.parametrize("pasted", ["# Our game\n\n```json\n{}\n```\n", "> {}", "\ufeff {}"])
def test_load_opens_a_save_that_was_pasted_from_a_message(client, pasted):
    text = pasted.format(client.call("save", match="1"))
    assert held(client, client.call("load", text=text)["match"]) == held(client, "1")


def test_the_questions_have_the_library_s_answers(client):
    view, one = MATCH.view(0), {"match": "1", "seat": 0}
    assert client.call("record", match="1") == formats.write_record(MATCH)
    assert client.call("picture", match="1", viewer=0) == render.svg(view, names=NAMES)
    assert client.call("suggest", **one, text="place zombie head") == [PLACE]
    assert client.call("why_illegal", **one, action=PLACE) is None
    refusal = mr.why_illegal(view, created.Discard(0, "wild")).to_dict()
    assert client.call("why_illegal", **one, action="0 discard wild") == refusal
    events = mr.preview(view, mr.parse_action(view, PLACE))
    assert client.call("preview", **one, action=PLACE) == [event.to_dict() for event in events]
    rules = client.call("rules", match="1", viewer="spectator")
    assert [rule["text"] for rule in rules] == [rule.text for rule in mr.rules_in_force(view)]
    assert rules[0].keys() == attrs.fields_dict(mr.Clause).keys()
    assert held(client) == MATCH


def test_an_update_says_each_new_event(client):
    cursor = client.call("update", match="1", viewer=1)["cursor"]
    client.call("play", match="1", seat=0, action=PLACE, ticket=0)
    update = client.call("update", match="1", viewer=1, since=cursor)
    assert update.pop("said")[0] == "Zoë places Zombie Head."
    assert update == held(client).update(1, cursor).to_dict()


@pytest.mark.parametrize("name", ["random", "heuristic", "expert"])
def test_a_bot_s_action_is_legal_not_played_and_the_same_after_a_save(client, name):
    action = client.call("bot", match="1", seat=0, name=name)
    again = client.call("load", text=client.call("save", match="1"))["match"]
    assert action == client.call("bot", match=again, seat=0, name=name)
    assert action in map(str, MATCH.view(0).legal_actions)
    assert held(client) == MATCH


def test_a_bot_is_asked_without_writing_the_match_out(client, monkeypatch):
    monkeypatch.delattr(mr, "dumps")
    assert client.call("bot", match="1", seat=0, name="random")


def test_a_referee_plays_chance(client):
    id = client.call("start", game="created", manual_chance=True)["match"]
    client.call("play", match=id, seat="chance", action="chance draw wild")
    assert held(client, id).state.hands[0] == ("wild",)
    client.call("take_back", match=id, seat="chance")
    assert held(client, id).history == ()


def test_a_host_renames_and_stops_a_match(client):
    client.call("rename", match="1", names=["Zoë", "Robot"])
    assert held(client) == MATCH.rename(["Zoë", "Robot"])
    client.call("rename", match="1", names=None)
    client.call("stop", match="1")
    assert held(client) == MATCH.rename(None).stop()


PIECES = {
    "turn": 0,
    "positions": ["a1", "a1"],
    "armies": [["roc"], ["kraken"]],
    "board_cards": {"e4": "ghost"},
}
BATTLE = {"challenger": 0, "defender": 1, "territory": pocket.BOARD.spaces["a1"].territory}


@pytest.mark.parametrize(
    ("game", "sent", "meant"),
    [
        ("created", {"hands": {"1": []}, "turn": 0.0}, {"hands": {1: []}, "turn": 0}),
        (
            "created",
            {"hands": [[], []], "resigned": [1.0], "reason": "resignation"},
            {"hands": [[], []], "resigned": [1], "reason": mr.Reason.RESIGNATION},
        ),
        ("pocket", {"positions": {"1": "e4"}}, {"positions": {1: "e4"}}),
        ("pocket", PIECES | {"battle": BATTLE}, PIECES | {"battle": pocket.Battle(**BATTLE)}),
    ],
)
def test_a_host_corrects_a_match_with_the_keywords_of_edit(client, game, sent, meant):
    id = client.call("start", game=game, seed=1)["match"]
    before = held(client, id)
    client.call("correct", match=id, changes=sent)
    assert held(client, id) == before.correct(**meant) != before


@pytest.mark.parametrize(
    ("method", "params", "name"),
    [
        *(
            ("start", {"game": "pocket", name: unset}, name)
            for name, unset in {"max_actions": 0, "players": 0, "names": [], "seed": ""}.items()
        ),
        *(
            ("start", {"game": "pocket", "settings": {name: unset}}, name)
            for name, unset in {"card_count": 0, "leaders": [], "spinner": [], "board": ""}.items()
        ),
        ("start", {"game": "pocket", "options": {"ties": ""}}, "ties"),
        ("start", {"game": "created", "settings": {"version": ""}}, "version"),
        ("start", {"game": "created", "settings": {"hand_size": 0}}, "hand_size"),
        ("start", {"game": "created", "settings": {"deck": {"monsters": []}}}, "monsters"),
        ("update", {"match": "1", "viewer": 0, "since": ""}, "since"),
    ],
)
def test_a_field_that_a_serialiser_left_unset_is_refused_with_the_remedy(
    client, method, params, name
):
    error = client.error(method, **params)
    assert error["code"] == -32602
    assert name in error["message"]
    assert "leave it out" in error["message"]


def test_the_schema_says_that_a_ticket_needs_64_bits(client):
    client.call("play", match="1", seat=0, action=PLACE)
    client.call("take_back", match="1", seat=0)
    assert client.call("update", match="1", viewer=0)["ticket"] >= 2**32
    definitions = formats.json_schema()["$defs"]
    for name in "PocketUpdate", "CreatedRpcUpdate", "RpcPlayParams":
        assert {"$ref": "#/$defs/Ticket"} in definitions[name]["properties"]["ticket"]["anyOf"]
    assert definitions["Ticket"]["format"] == "int64"


def test_a_closed_match_is_gone_and_its_id_is_not_used_again(client):
    client.call("close", match="1")
    assert client.call("start", game="pocket") != {"match": "1"}
    for method in "save", "close":
        assert client.error(method, match="1")["message"] == "No match with the id '1' is open."


@pytest.mark.parametrize(
    ("params", "code"),
    [
        ({"seat": 0, "action": "0 discard wild"}, "created.not_held"),
        ({"seat": 1, "action": PLACE}, "host.not_own_seat"),
        ({"seat": 0, "action": PLACE, "ticket": 5}, "host.stale_ticket"),
    ],
)
def test_a_refused_action_is_an_error_with_its_refusal(client, params, code):
    error = client.error("play", match="1", **params)
    assert (error["code"], error["data"]["code"]) == (-32000, code)
    assert mr.clause(error["data"]["clause"])
    assert held(client) == MATCH


@pytest.mark.parametrize(
    ("method", "params", "cause"),
    [
        ("start", {}, "The parameter game must be"),
        ("start", {"game": "chess"}, 'game must be "pocket" or "created"'),
        ("start", {"game": "pocket", "player": 3}, 'cannot have "player" (it takes '),
        ("start", {"game": "pocket", "players": "3"}, "players must be a whole number"),
        ("start", {"game": "pocket", "players": True}, "players must be a whole number"),
        ("start", {"game": "pocket", "players": 9}, "not 9"),
        ("start", {"game": "pocket", "names": ["A", 1]}, "names[1] must be text"),
        ("start", {"game": "pocket", "names": "AB"}, "names must be a list"),
        ("start", {"game": "pocket", "seed": 2.0**100}, "seed must be text or a whole number"),
        ("start", {"game": "pocket", "seed": "abc"}, "seed must be a whole number"),
        ("start", {"game": "pocket", "options": {"cls": 1}}, "There is no option 'cls'"),
        ("start", {"game": "pocket", "options": {"self": 1}}, "There is no option 'self'"),
        ("start", {"game": "pocket", "options": {"ties": "none"}}, "Option ties must be"),
        (
            "start",
            {"game": "pocket", "settings": {"version": "A"}},
            'settings cannot have "version"',
        ),
        ("start", {"game": "pocket", "settings": {"deck": ""}}, "deck"),
        ("start", {"game": "created", "settings": {"deck": {"wilds": []}}}, "settings.deck.wilds"),
        ("start", {"game": "created", "settings": {"dealer": 2}}, "dealer must be a seat"),
        ("load", {"text": "{}"}, "This is not a save"),
        ("load", {"text": "game: pocket\n0 pass"}, "Line 2"),
        ("save", {"match": 1}, "match must be text"),
        ("update", {"match": "1", "viewer": "all"}, 'must be a whole number or "spectator"'),
        ("update", {"match": "1", "viewer": 2}, "from 0 to 1"),
        ("update", {"match": "1", "viewer": 0, "since": "x"}, "cursor"),
        ("play", {"match": "1", "seat": 0, "action": "win"}, "is not an action"),
        ("bot", {"match": "1", "seat": 0, "name": "oracle"}, "A bot must be"),
        ("bot", {"match": "1", "seat": 1, "name": "expert"}, "a seat that is to act"),
        ("rename", {"match": "1", "names": ["A", "a"]}, "the same name"),
        ("rename", {"match": "1"}, "names is missing"),
        ("correct", {"match": "1", "changes": {"self": 1}}, "cannot change 'self'"),
        ("correct", {"match": "1", "changes": {"hands": {"2": []}}}, "A seat in hands"),
        ("correct", {"match": "1", "changes": {"reason": "bored"}}, "changes.reason must be"),
        ("games", {"all": True}, "it takes none"),
    ],
)
def test_a_wrong_parameter_is_named(client, method, params, cause):
    error = client.error(method, **params)
    assert error["code"] == -32602
    assert cause in error["message"]
    assert held(client) == MATCH


def test_a_fault_of_the_library_s_is_an_error_and_the_session_lives_on(client, monkeypatch):
    monkeypatch.setattr(Methods, "record", lambda self, params: 1 / 0)
    assert client.error("record", match="1")["code"] == -32603
    assert held(client) == MATCH
