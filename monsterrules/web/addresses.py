"""Where a server listens, and where a phone finds it."""

import re
import socket
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from monsterrules.web.messages import TableError


class PublicUrl(NamedTuple):
    """The address at which a proxy shows the table."""

    origin: str
    """The scheme, host and any port, spelt as a browser sends them: ``https://example.org``."""
    prefix: str
    """The path that comes before the table's own, such as ``/monsters``. It may be empty."""

    @staticmethod
    def parse(text: str) -> "PublicUrl":
        """Read the value of ``--public-url``."""
        problem = TableError(
            "--public-url must be http:// or https://, a host, and perhaps a port and a path of "
            f"letters, digits and hyphens, such as https://example.org/monsters. It is {text!r}."
        )
        try:
            url = urlsplit(text.strip())
            host, port = (url.hostname or "").encode("idna").decode(), url.port
        except ValueError:
            raise problem from None
        usual_port = {"http": 80, "https": 443}.get(url.scheme)
        is_plain = re.fullmatch(r"[\w.:-]+(/\w[\w.~-]*)*/?", host + url.path, re.ASCII)
        if not (usual_port and is_plain) or url.query or url.fragment or "@" in url.netloc:
            raise problem
        origin = _origin(host, port or usual_port, url.scheme).removesuffix(f":{usual_port}")
        return PublicUrl(origin, url.path.rstrip("/"))


def listen(host: str, port: int) -> socket.socket:
    """Return a socket that listens there, or raise a `TableError` that says what to try."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        listener = socket.create_server((str(address[0]), port), family=family)
    except (OSError, UnicodeError) as error:
        raise TableError(
            f"Cannot listen on {host}, port {port}: {error}. Try another --host or --port."
        ) from None
    # Each connection inherits it. Without it a reply waits 40 ms behind the push before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def origins(host: str, port: int) -> tuple[str, str | None]:
    """Return the address for this machine's browser, and any that other devices can use."""
    bound = ip_address(host)
    if not bound.is_unspecified:
        return _origin(host, port), None if bound.is_loopback else _origin(host, port)
    # ifaddr gives an IPv4 address as a string, and an IPv6 one as a tuple.
    ips = [entry.ip for adapter in ifaddr.get_adapters() for entry in adapter.ips]
    own = [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in ips]
    shared = [
        str(ip)
        for ip in own
        if ip.version == bound.version and not (ip.is_loopback or ip.is_link_local)
    ]
    shared.sort(key=lambda ip: not ip.startswith("192.168."))  # a home's network, not a VPN's
    here = _origin("127.0.0.1" if bound.version == 4 else "::1", port)
    return here, _origin(shared[0] if shared else socket.gethostname(), port)


def _origin(host: str, port: int, scheme: str = "http") -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"
