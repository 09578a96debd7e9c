"""Who really sent a request. Anyone can write a header, so only a trusted proxy's is believed."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from aiohttp import hdrs, web

Address = IPv4Address | IPv6Address
Networks = Sequence[IPv4Network | IPv6Network]


def is_from_proxy(request: web.Request, trusted: Networks) -> bool:
    return bool(trusted) and _is_among(_parse(request.remote or ""), trusted)


def client_address(request: web.Request, trusted: Networks) -> str:
    """An IPv6 client counts by its /64, in which it can take any address it likes."""
    address = _parse(request.remote or "")
    # Each proxy adds its peer at the end, so all before the last stranger may be invented.
    hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
    while hops and _is_among(address, trusted) and (before := _parse(hops.pop())):
        address = before
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address or "")


def _is_among(address: Address | None, networks: Networks) -> bool:
    return address is not None and any(address in network for network in networks)


def _parse(text: str) -> Address | None:
    """Some proxies add the port: 192.0.2.1:4711 or [2001:db8::1]:4711."""
    host = text.strip()
    if host.startswith("[") or host.count(":") == 1:
        host = host.removeprefix("[").partition("]" if "]" in host else ":")[0]
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
