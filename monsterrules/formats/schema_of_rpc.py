"""The requests and replies of the RPC protocol, as definitions in the JSON Schema."""

from monsterrules.formats.rpc_messages import METHODS, RpcUpdate
from monsterrules.formats.schema_definitions import Definitions, Schema, closed_object, reference


def define_protocol(found: Definitions) -> list[Schema]:
    """Define each method's parameters and result, and return a request's and a reply's schema."""
    update = found.for_each_game(RpcUpdate, "An update, with a sentence for each event.")
    params, results = {}, {}
    for name, method in METHODS.items():
        kinds = list(method.params.values()) if isinstance(method.params, dict) else [method.params]
        forms = [found.of(kind, "") for kind in kinds]
        params[name] = {"oneOf": forms} if forms[1:] else forms[0]
        results[name] = update if method.result is RpcUpdate else found.of(method.result, "")
    methods = {n: closed_object({"params": params[n], "result": results[n]}) for n in METHODS}
    found.define("RpcMethods", "Each method's parameters and result.", closed_object(methods))

    envelope = {"jsonrpc": {"const": "2.0"}, "id": {"type": ["string", "number", "null"]}}
    requests = [
        closed_object(
            envelope | {"method": {"const": name}, "params": params[name]},
            optional=["id", "params"] if name == "games" else ["id"],
        )
        for name in METHODS
    ]
    always = {"code": {"type": "integer"}, "message": {"type": "string"}}
    error = found.define(
        "RpcError",
        "Why a request failed. A refused action has the code -32000, and its refusal as `data`.",
        closed_object(always | {"data": reference("Refusal")}, optional=["data"]),
    )
    any_result = {"anyOf": list({str(result): result for result in results.values()}.values())}
    replies = [
        closed_object(envelope | part) for part in ({"result": any_result}, {"error": error})
    ]
    return [
        found.union("RpcRequest", requests, "One request. Without an `id` it gets no reply."),
        found.union("RpcResponse", replies, "The reply to one request."),
    ]
