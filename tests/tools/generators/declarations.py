"""The package's TypeScript declarations, made from the JSON Schema by json-schema-to-typescript."""

import json
import shutil
import subprocess
from pathlib import Path

from monsterrules import formats
from tests.kit import ROOT

FILE = Path(formats.__file__).with_name("monsterrules.d.ts")
HEADER = """\
// The types of all the JSON that monsterrules gives and takes.
// Generated from formats.json_schema() by `python -m tests.tools.generate`."""


def keep_name(schema):
    """The tool would copy a named type that is referred to with a description beside it."""
    if schema.keys() == {"$ref", "description"}:
        return {"description": schema["description"], "allOf": [{"$ref": schema["$ref"]}]}
    return schema


def text():
    schema = json.loads(json.dumps(formats.json_schema()), object_hook=keep_name)
    schema["anyOf"].append({"$ref": "#/$defs/RpcMethods"})  # no message refers to it
    tool = shutil.which("json2ts", path=ROOT / "node_modules" / ".bin")
    assert tool, "run: npm install"
    command = [tool, "--style.printWidth=100", f"--bannerComment={HEADER}"]
    return subprocess.check_output(command, input=json.dumps(schema), encoding="utf-8")


def write():
    FILE.write_text(text(), encoding="utf-8", newline="\n")
