"""The processes that make up a server: Ludolog's own, and those of the installed games."""

from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from ludolog.runtime.plugins import CORE_SERVICES, code_of, installed_games

if TYPE_CHECKING:
    from ludolog.runtime.node import Service


def services() -> list[str]:
    first, *rest = CORE_SERVICES
    return [first, *(name for it in installed_games().values() for name in it.processes), *rest]


def processes() -> list[str]:
    return [*services(), "gateway"]


def service(name: str) -> "Service":
    """Imports are late, so that each process loads only what it runs."""
    games = installed_games()
    for plugin in games.values():
        if name in plugin.services:
            return partial(code_of(plugin.kind, plugin.services[name]))
    if name in games:
        return partial(resolve_name("ludolog.host.service:host"), games[name])
    start = resolve_name(f"ludolog.{name}.service:{name}_service")
    if name == "gateway":
        return partial(start, services(), games, resolve_name("ludolog.webclient:STATIC"))
    return partial(start) if name in ("auth", "workbench") else partial(start, games)
