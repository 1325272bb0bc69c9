"""Game records, for people to read and type. Saves are `monsterrules.dumps` and `loads`."""

from monsterrules.formats.records import read_record, write_record

__all__ = ["read_record", "write_record"]
