"""Checks a copy of the project to which the setting `rounds` was added, as the guide says."""

import json
import subprocess
import sys
from pathlib import Path

import monsterrules as mr
from monsterrules.web import lobby
from monsterrules.web.messages import NewGame, read

command = [sys.executable, "-m", "monsterrules", "play", "created", "--rounds=3", "--save=g.json"]
subprocess.run(command, input=b"", check=True)
match = mr.loads(Path("g.json").read_text(), mr.Match)
assert match.state.settings.rounds == 3
assert mr.formats.read_record(mr.formats.write_record(match)).state.settings.rounds == 3

session = mr.rpc.Session()
for method, params in [
    ("start", {"game": "created", "settings": {"rounds": 4}}),
    ("save", {"match": "1"}),
]:
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    result = json.loads(session.handle(json.dumps(request)))["result"]
assert mr.loads(result, mr.Match).state.settings.rounds == 4

assert "Rounds" in [field["label"] for field in lobby.offer()["games"]["created"]["settings"]]
form = {"game": "created", "seats": [{"name": "Ann"}, {"name": "Bob"}], "settings": {"rounds": "5"}}
assert lobby.read_game(read(form, NewGame)).settings.rounds == 5
