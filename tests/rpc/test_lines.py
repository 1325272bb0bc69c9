"""The JSON-RPC envelope, and the pipe that carries it."""

import json
import os
import re
import subprocess
import sys

import pytest

from monsterrules.rpc import Session
from monsterrules.rpc.session import MAX_LINE
from tests.kit import ROOT
from tests.rpc.client import request, validator

START = request("start", {"game": "created", "names": ["Zoë", "美咲"]})
COMMAND = [sys.executable, "-m", "monsterrules.rpc"]


@pytest.mark.parametrize(
    ("line", "code", "id"),
    [
        ("{", -32700, None),
        (b'"\xff"', -32700, None),
        ('"\ud800"', -32700, None),
        ("[" * 50_000, -32700, None),
        ('{"id": NaN}', -32700, None),
        ("9" * 5000, -32700, None),
        (None, -32700, None),
        (7, -32700, None),
        ("7", -32600, None),
        ("null", -32600, None),
        ("[]", -32600, None),
        ('{"jsonrpc": "2.0", "id": 1e999, "method": "games"}', -32600, None),
        ('{"jsonrpc": "2.0", "id": [], "method": "games"}', -32600, None),
        ('{"jsonrpc": "2.0", "id": true, "method": "games"}', -32600, None),
        ('{"id": 3, "method": "games"}', -32600, 3),
        ('{"jsonrpc": "2.0", "method": 1}', -32600, None),
        ('{"jsonrpc": "2.0", "id": "a", "method": "__init__"}', -32601, "a"),
        ('{"jsonrpc": "2.0", "id": null, "method": "save", "params": ["1"]}', -32602, None),
        ('{"jsonrpc": "2.0", "id": 0, "method": "start", "params": 0}', -32600, 0),
        ('{"jsonrpc": "2.0", "method": "games", "params": "bar"}', -32600, None),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_line_gets_the_standard_error(line, code, id):
    reply = json.loads(Session().handle(line))
    validator("RpcResponse").validate(reply)
    assert (reply["error"]["code"], reply["id"]) == (code, id)


def test_a_request_without_an_id_is_carried_out_and_not_answered():
    session, start = Session(), {key: START[key] for key in ("jsonrpc", "method", "params")}
    assert session.handle(json.dumps(start)) is session.handle(json.dumps([start])) is None
    assert session.handle(json.dumps(start | {"method": "nothing"})) is None
    assert "result" in json.loads(session.handle(json.dumps(request("save", {"match": "2"}))))


def test_a_batch_is_answered_in_order():
    batch = [START, 5, {"jsonrpc": "2.0", "method": "games"}, request("close", {"match": "1"}, 2)]
    replies = json.loads(Session().handle(json.dumps(batch)))
    assert [(r["id"], "result" in r) for r in replies] == [(1, True), (None, False), (2, True)]


@pytest.mark.parametrize(
    "line",
    [
        json.dumps([START] * 1001),
        "[" + "1," * 200_000 + "1]",
        "[" + "[]," * 200_000 + "[]]",
        json.dumps(request("start", {"game": "pocket", "names": [1] * 60_000})),
    ],
    ids=["requests", "numbers", "lists", "names"],
)
def test_a_line_with_too_much_in_it_gets_one_error_and_changes_nothing(line):
    session = Session()
    error = json.loads(session.handle(line))["error"]
    assert error["code"] == -32600
    assert "has a limit of" in error["message"]
    assert json.loads(session.handle(json.dumps(START)))["result"] == {"match": "1"}


def test_a_full_batch_is_answered_and_what_is_in_a_string_is_not_counted():
    batch = [request("close", {"match": '[1,"\\' * 100}, id) for id in range(1000)]
    replies = json.loads(Session().handle(json.dumps(batch)))
    assert [reply["id"] for reply in replies] == [*range(1000)]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "ascii"])
def test_the_pipe_is_utf_8_whatever_the_locale_and_outlives_bad_lines(encoding):
    start = json.dumps(START, ensure_ascii=False).encode()
    update = json.dumps(request("update", {"match": "1", "viewer": 0}, 2)).encode()
    lines = [b"\xef\xbb\xbf" + start, b"", b"\xff\x1a", update]  # as PowerShell might send them
    env = os.environ | {"PYTHONIOENCODING": encoding}
    output = subprocess.check_output(COMMAND, input=b"\r\n".join(lines), env=env, cwd=ROOT)
    started, bad, updated = map(json.loads, output.decode("ascii").split("\n")[:-1])
    assert (started["result"], bad["error"]["code"]) == ({"match": "1"}, -32700)
    assert updated["result"]["names"] == ["Zoë", "美咲"]
    assert b"\r" not in output


@pytest.mark.slow
def test_a_line_past_the_limit_gets_one_error_and_the_next_is_read():
    games = json.dumps(request("games", {})).encode()
    lines = [games.ljust(size) for size in (MAX_LINE, MAX_LINE + 1, MAX_LINE + 2, 2 * MAX_LINE, 0)]
    output = subprocess.check_output(COMMAND, input=b"\r\n".join(lines), cwd=ROOT)
    errors = [json.loads(line).get("error") for line in output.splitlines()]
    too_long = {"code": -32600, "message": "A line has a limit of 32,000,000 bytes."}
    assert errors == [None, too_long, too_long, too_long, None]


def test_the_process_ends_quietly_when_its_client_goes():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(COMMAND, cwd=ROOT, **pipes) as process:
        process.stdout.close()
        process.stdin.write(json.dumps(START).encode())
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("code", "status", "said"),
    [("EINVAL", 0, ""), ("ENOSPC", 1, "The RPC process stopped: No space left on device.")],
)
def test_the_process_ends_with_no_traceback_when_it_cannot_write(code, status, said):
    """On Windows a pipe whose reader has gone gives EINVAL."""
    program = f"""
import errno, io, os, runpy, sys
class Refusing(io.RawIOBase):
    def writable(self): return True
    def write(self, data): raise OSError(errno.{code}, os.strerror(errno.{code}))
sys.stdout = io.TextIOWrapper(io.BufferedWriter(Refusing()))
runpy.run_module("monsterrules.rpc", run_name="__main__")
"""
    line = [sys.executable, "-c", program]
    done = subprocess.run(line, input=json.dumps(START), capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, done.stderr.strip()) == (status, said)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("platform", "path"), [("win32", ".venv/Scripts/python.exe"), ("linux", ".venv/bin/python")]
)
def test_the_manual_s_program_finds_python_on_each_system(platform, path):
    page = (ROOT / "docs/node.md").read_text("utf-8")
    choice = re.search(r"^const program = .*;$", page, re.M)[0]
    script = f"((process) => {{ {choice} console.log(program) }})({{ platform: '{platform}' }})"
    assert subprocess.check_output(["node", "-e", script], text=True).strip() == path
