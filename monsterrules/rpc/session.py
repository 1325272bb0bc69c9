"""The JSON-RPC 2.0 envelope: reading a line, calling its method, and writing the reply."""

import json
import logging
import math
import re
from itertools import islice
from typing import Final, NoReturn

import monsterrules as mr
from monsterrules.common import strict_json
from monsterrules.formats.rpc_messages import METHODS
from monsterrules.rpc.methods import Methods
from monsterrules.rpc.params import read_params

MAX_LINE: Final = 32_000_000  # bytes: room for the largest save, with its quotes escaped
MAX_BATCH: Final = 1_000
MAX_VALUES: Final = 50_000  # in a line; once parsed, each takes far more memory than its text

_VALUE: Final = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[\[{]|[^\s"\[\]{},:]++')

PARSE_ERROR: Final = -32700
INVALID_REQUEST: Final = -32600
METHOD_NOT_FOUND: Final = -32601
INVALID_PARAMS: Final = -32602
INTERNAL_ERROR: Final = -32603
REFUSED: Final = -32000


class Session:
    """One client's matches, and the JSON-RPC 2.0 methods that start and play them.

    The client is the host, and is trusted with every secret. A session is for one thread at a time.
    """

    def __init__(self) -> None:
        self._methods = Methods()

    def handle(self, line: str | bytes) -> str | None:
        """Return the reply to one line of JSON, which holds a request or a batch of them.

        The reply is in ASCII, and has no line break. A bad request gets an error as its reply and
        changes no match, so this method never raises. A blank line, or a request with no ``id``,
        has no reply, and gives None.

        >>> from monsterrules.rpc import Session
        >>> start = '{"jsonrpc": "2.0", "id": 7, "method": "start", "params": {"game": "pocket"}}'
        >>> print(Session().handle(start))
        {"jsonrpc":"2.0","id":7,"result":{"match":"1"}}
        """
        reply = self._reply_to_line(line)
        return _ENCODER.encode(reply) if reply else None

    def _reply_to_line(self, line: str | bytes) -> object:
        try:
            data = line.encode() if isinstance(line, str) else bytes(memoryview(line))
            if len(data.rstrip(b"\r\n")) > MAX_LINE:
                return _error(None, INVALID_REQUEST, f"A line has a limit of {MAX_LINE:,} bytes.")
            if not (text := data.decode("utf-8-sig")).strip():
                return None
            if _has_too_many_values(text):
                limits = f"{MAX_BATCH:,} requests, and of {MAX_VALUES:,} keys and values"
                return _error(None, INVALID_REQUEST, f"A line has a limit of {limits}.")
            message = _DECODER.decode(text)
        except (ValueError, TypeError, RecursionError) as error:
            return _error(None, PARSE_ERROR, f"The line is not JSON in UTF-8: {error}.")
        if isinstance(message, list) and len(message) > MAX_BATCH:
            return _error(None, INVALID_REQUEST, f"A batch has a limit of {MAX_BATCH:,} requests.")
        if isinstance(message, list) and message:
            return [reply for request in message if (reply := self._reply_to(request))]
        return self._reply_to(message)

    def _reply_to(self, request: object) -> dict[str, object] | None:
        if not isinstance(request, dict):
            return _error(None, INVALID_REQUEST, "A request must be an object.")
        id, name, params = request.get("id"), request.get("method"), request.get("params")
        if not _is_id(id):
            return _error(None, INVALID_REQUEST, 'The "id" must be text, a number or null.')
        if request.get("jsonrpc") != "2.0":
            return _error(id, INVALID_REQUEST, 'A request must have "jsonrpc": "2.0".')
        if not isinstance(name, str):
            return _error(id, INVALID_REQUEST, 'A request must have a "method", as text.')
        if not isinstance(params, dict | list | None):
            return _error(id, INVALID_REQUEST, 'The "params" of a request must be an object.')
        reply = self._call(id, name, params or {})
        return reply if "id" in request else None

    def _call(self, id: object, name: str, params: object) -> dict[str, object]:
        if name not in METHODS:
            known = f"The methods are {', '.join(METHODS)}."
            return _error(id, METHOD_NOT_FOUND, f"There is no method {name[:40]!r}. {known}")
        try:
            result = getattr(self._methods, name)(read_params(name, params))
            return {"jsonrpc": "2.0", "id": id, "result": result}
        except strict_json.WrongFieldError as error:
            subject = f"The parameter {error.path[:200]}" if error.path else f'"params" of {name}'
            return _error(id, INVALID_PARAMS, f"{subject} {error.problem}.")
        except mr.IllegalActionError as error:
            return _error(id, REFUSED, error.refusal.message, data=error.refusal.to_dict())
        except mr.MonsterRulesError as error:
            return _error(id, INVALID_PARAMS, str(error))
        except Exception as error:  # a fault of ours must not take the other matches with it
            logging.getLogger(__name__).exception("The method %s failed.", name)
            return _error(id, INTERNAL_ERROR, f"The library failed: {error!r}")


def _error(id: object, code: int, message: str, **more: object) -> dict[str, object]:
    return {"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": message, **more}}


def _has_too_many_values(text: str) -> bool:
    return len(text) > MAX_VALUES and any(islice(_VALUE.finditer(text), MAX_VALUES, None))


def _is_id(id: object) -> bool:
    return math.isfinite(id) if type(id) is float else id is None or type(id) in (int, str)


def _refuse_constant(word: str) -> NoReturn:
    raise ValueError(f"{word} is not a number in JSON")


_DECODER: Final = json.JSONDecoder(parse_constant=_refuse_constant)
# A reply has no circular references, so the encoder need not spend time looking for them.
_ENCODER: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False)
