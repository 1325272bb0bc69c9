"""Game records, for people to read and type. Saves are `monsterrules.dumps` and `loads`."""

from monsterrules.formats.records import read_record, write_record
from monsterrules.formats.schema import json_schema

__all__ = ["json_schema", "read_record", "write_record"]
