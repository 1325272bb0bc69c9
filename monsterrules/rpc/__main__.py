"""``python -m monsterrules.rpc``: a `Session` on standard input and output."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from monsterrules.rpc.session import MAX_LINE, Session


def lines_of(stream: BinaryIO) -> Iterator[bytes]:
    """Yield each line. One that is too long is cut short, so that it cannot fill the memory."""
    while line := stream.readline(MAX_LINE + 3):  # room for "\r\n", and a byte to show an excess
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(2**20)
        yield line


def main() -> None:
    """Answer each line until the input ends."""
    session = Session()
    # Bytes, so that neither the locale's encoding nor Windows' line ends come into it.
    for line in lines_of(sys.stdin.buffer):
        if (reply := session.handle(line)) is not None:
            sys.stdout.buffer.write(f"{reply}\n".encode())
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        os._exit(0)
    except OSError as error:
        has_gone = isinstance(error, ConnectionError) or error.errno == errno.EINVAL  # on Windows
        if not has_gone:
            with suppress(OSError):
                print(f"The RPC process stopped: {error.strerror}.", file=sys.stderr, flush=True)
        os._exit(0 if has_gone else 1)  # a normal exit would try to write the reply again
