"""Where a server listens, and where a phone finds it."""

import socket
from ipaddress import ip_address

import ifaddr

from monsterrules.web.messages import TableError


def listen(host: str, port: int) -> socket.socket:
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
    """The address for this machine's browser, and the one for other devices if they may come."""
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


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
