"""NATS servers: their addresses in `--nats-url`, and their versions."""

import re
from typing import Final

OLDEST_NATS: Final = (2, 10)
"""Older servers cannot sync each append."""

_SERVER: Final = re.compile(r"(\w+://)?([^,@/:]*:[^@/]*@|[^,@/]*@)?([^,\s]+)")
"""A scheme, credentials and an address. Only a password may hold a comma."""


def server_urls(given: str) -> list[str]:
    """One with no scheme or no credentials takes those of the one before."""
    urls, scheme, login = [], "nats://", ""
    for found in _SERVER.finditer(re.sub(r"\s", "", given)):
        scheme, login = found[1] or scheme, found[2] or login
        urls.append(scheme + login + found[3])
    return urls


def without_credentials(url: str) -> str:
    return url.partition("://")[2].rpartition("@")[2]


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def too_old(server: str, version: tuple[int, ...]) -> str:
    needed = f"{dotted(OLDEST_NATS)} or later"
    return f"{server} is version {dotted(version)}, and Ludolog needs {needed}."
