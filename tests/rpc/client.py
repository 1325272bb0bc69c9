"""A client of the protocol, which checks each reply against the JSON Schema."""

import json
from functools import cache

from jsonschema import Draft202012Validator

from monsterrules import formats
from monsterrules.rpc import Session


@cache
def validator(*path):
    definitions = formats.json_schema()["$defs"]
    return Draft202012Validator({"$defs": definitions, "$ref": "/".join(["#/$defs", *path])})


def request(method, params, id=1):
    return {"jsonrpc": "2.0", "id": id, "method": method, "params": params}


class Client:
    def __init__(self):
        self.session = Session()

    def send(self, method, params):
        return json.loads(self.session.handle(json.dumps(request(method, params))))

    def call(self, method, **params):
        """The result of a good request."""
        reply = self.send(method, params)
        assert "error" not in reply, reply
        validator("RpcRequest").validate(request(method, params))
        result = validator("RpcMethods", "properties", method, "properties", "result")
        result.validate(reply["result"])
        return reply["result"]

    def error(self, method, **params):
        """The error of a bad request."""
        reply = self.send(method, params)
        validator("RpcResponse").validate(reply)
        return reply["error"]
