"""`strict_json` for the games' values. Import it on first use, as cattrs is slow to load.

An action is written in notation. Any other class may choose its own JSON with ``_from_json``, and
with ``_to_json``, which returns another attrs object.
"""

from typing import Any, get_type_hints

from monsterrules.common.strict_json import converter, enum_word, members_of, read, to_dict
from monsterrules.core.actions import Action
from monsterrules.core.notation import parse

__all__ = ["enum_word", "read", "to_dict", "written_as"]


def written_as(kind: type) -> type:
    """Return the attrs class whose fields a value of this class has in JSON."""
    return get_type_hints(kind._to_json)["return"] if hasattr(kind, "_to_json") else kind


def _is_action(kind: Any) -> bool:
    return all(isinstance(k, type) and issubclass(k, Action) for k in members_of(kind))


_reads, _writes = converter.register_structure_hook_func, converter.register_unstructure_hook_func
_reads(_is_action, lambda text, kind: parse(members_of(kind), text))
_writes(_is_action, str)
_reads(lambda kind: hasattr(kind, "_from_json"), lambda data, kind: kind._from_json(data))
_writes(lambda kind: hasattr(kind, "_to_json"), lambda value: to_dict(value._to_json()))
