"""The library for programs in other languages, as JSON-RPC 2.0.

``python -m monsterrules.rpc`` answers requests on standard input and output, one to a line.
`Session` answers the same requests without a process, as in Pyodide.
"""

from monsterrules.rpc.session import Session

__all__ = ["Session"]
