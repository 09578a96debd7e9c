"""Ports and addresses of this machine."""

import socket

from ludolog.runtime.fatal import Fatal, cannot_listen

_ALL_ADDRESSES = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def usable_port(host: str, port: int = 0) -> int:
    """The port if it is free, or a free one for 0, which is then kept for its server."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return port or _reserve(probe)
    except OSError as error:
        raise cannot_listen(host, port, error) from None


def _reserve(probe: socket.socket) -> int:
    """The side that closes a connection first keeps its port for a minute. A server may listen
    there meanwhile, but the system does not give it to anyone who asks for a free one."""
    host, port = probe.getsockname()[:2]
    with socket.create_connection((_ALL_ADDRESSES.get(host, host), port)):
        probe.accept()[0].close()
    return int(port)


def accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def url_of(host: str, port: int) -> str:
    """How to reach, from this machine, a server that listens on `host`."""
    host = _ALL_ADDRESSES.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str:
    """The address by which this machine reaches others."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # This only asks the routing table: connecting a datagram socket sends nothing.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
        except OSError:
            pass
    try:
        if not (address := socket.gethostbyname(socket.gethostname())).startswith("127."):
            return address
    except OSError:
        pass
    raise Fatal("This machine has no network address that Ludolog can find; give --public-url.")
