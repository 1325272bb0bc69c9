"""Reading a request's parameters, as other languages' serialisers write them."""

import json
from collections import deque
from typing import Any, Final

import attrs

import monsterrules as mr
from monsterrules.common import strict_json
from monsterrules.common.strict_json import WrongFieldError
from monsterrules.formats.rpc_messages import METHODS, Params

# The keywords of `edit` whose values are more than JSON's.
_CHANGE_TYPES: Final[dict[str, Any]] = {"battle": mr.pocket.Battle, "reason": mr.Reason}


def read_params(method: str, params: object) -> Params:
    """Return a method's parameters, or raise a `WrongFieldError`."""
    if not isinstance(params, dict):
        raise WrongFieldError("", "must be an object")
    if isinstance(kind := METHODS[method].params, dict):
        if params.get("game") not in [*kind]:
            raise WrongFieldError("game", f"must be {' or '.join(map(json.dumps, kind))}")
        kind = kind[params["game"]]
    optional = deque((f.name, params.get(f.name)) for f in attrs.fields(kind) if f.default is None)
    while optional:
        path, value = optional.popleft()
        if value in ("", []):
            raise unset(path, value)
        if isinstance(value, dict):
            optional += [(f"{path}.{key[:40]}", part) for key, part in value.items()]
    return strict_json.read(params, kind)


def unset(path: str, value: object) -> WrongFieldError:
    """Return the error for ``""``, ``[]`` or 0, which Unity writes for a field that is not set."""
    return WrongFieldError(path, f"cannot be {json.dumps(value)}. For its default, leave it out")


def read_changes(changes: dict[str, object]) -> dict[str, object]:
    """Return the keywords for `Match.correct`, which checks them."""
    return {name: _change(name, value) for name, value in changes.items()}


def _change(name: str, value: object) -> object:
    if value is None or name not in _CHANGE_TYPES:
        return _with_seats(value)
    try:
        return strict_json.read(value, _CHANGE_TYPES[name])
    except WrongFieldError as error:
        raise WrongFieldError(f"changes.{name}.{error.path}".rstrip("."), error.problem) from None


def _with_seats(value: object, depth: int = 2) -> object:
    """Return the value with whole numbers for keys such as "1", and for 1.0."""
    if isinstance(value, dict) and depth:
        seats = {str(seat): seat for seat in range(10)}
        return {seats.get(key, key): _with_seats(part, depth - 1) for key, part in value.items()}
    if isinstance(value, list) and depth:
        return [_with_seats(part, depth - 1) for part in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
