"""Write the package's TypeScript declarations from the schema: python -m tests.tools.generate"""

import json
import textwrap
from pathlib import Path

from monsterrules import formats

FILE = Path(formats.__file__).with_name("monsterrules.d.ts")
WIDTH = 100
HEADER = """\
// The types of what monsterrules sends: to_dict() of views, events, choices, refusals and updates,
// and saves. Generated from formats.json_schema() by `python -m tests.tools.generate`.
"""
SCALARS = {"null": "null", "boolean": "boolean", "string": "string", "integer": "number"}


def declarations(schema):
    return "\n".join([HEADER, *(declaration(*item) for item in schema["$defs"].items())])


def declaration(name, schema):
    if "properties" in schema:
        fields = "".join(
            comment(field, "  ") + statement(f"  {key}{mark}:", field, "    ")
            for key, field in schema["properties"].items()
            for mark in ["" if key in schema["required"] else "?"]
        )
        return f"{comment(schema, '')}export interface {name} {{\n{fields}}}\n"
    return comment(schema, "") + statement(f"export type {name} =", schema, "  ")


def statement(start, schema, indent):
    line = f"{start} {expression(schema)};\n"
    if len(line) <= WIDTH + 1 or len(members(schema)) == 1:
        return line
    return start + "".join(f"\n{indent}| {member}" for member in members(schema)) + ";\n"


def comment(schema, indent):
    lines = textwrap.wrap(schema.get("description", ""), WIDTH - len(f"{indent}/**  */"))
    if len(lines) > 1:
        return "".join(f"{indent}{x}\n" for x in ["/**", *(f" * {x}" for x in lines), " */"])
    return f"{indent}/** {lines[0]} */\n" if lines else ""


def expression(schema):
    return " | ".join(members(schema))


def members(schema):
    match schema:
        case {"$ref": reference}:
            return [reference.rpartition("/")[2]]
        case {"const": value}:
            return [json.dumps(value)]
        case {"enum": values}:
            return [json.dumps(value) for value in values]
        case {"anyOf": schemas} | {"oneOf": schemas}:
            return [member for schema in schemas for member in members(schema)]
        case {"type": "array", "items": item}:
            return [f"({expression(item)})[]" if members(item)[1:] else f"{expression(item)}[]"]
        case {"type": "object", "additionalProperties": dict(value)}:
            return [f"Record<string, {expression(value)}>"]
    return [SCALARS[schema["type"]]]


if __name__ == "__main__":
    FILE.write_text(declarations(formats.json_schema()), encoding="utf-8", newline="\n")
