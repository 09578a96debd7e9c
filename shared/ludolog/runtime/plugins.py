"""Finding the games that are installed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from pkgutil import resolve_name
from traceback import extract_tb
from typing import Any, Final

from ludolog.runtime.fatal import Fatal
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.plugin import GamePlugin, Plugins

GROUP: Final = "ludolog.games"
CORE_SERVICES: Final = ("auth", "workbench", "matchmaker", "tournament", "leaderboard", "audit")
_IN_A_CLUSTER: Final = ("admin", "nats", "operator", "proxy", "route", "upgrade")
_RESERVED: Final = (*CORE_SERVICES, *_IN_A_CLUSTER, "gateway", "ledger", "serve")


@cache
def installed_games() -> Plugins:
    plugins, taken = [], set(_RESERVED)
    # Ludolog's own come first, so that a clash is blamed on the game that was added.
    for entry in sorted(entry_points(group=GROUP), key=is_added):
        with _blaming(entry):
            plugins.append(_load(entry, taken))
    return {each.kind: each for each in sorted(plugins, key=lambda it: (it.place, it.kind))}


def names_in_use() -> set[str]:
    """No other game can have one of these as its kind."""
    return {*_RESERVED, *(name for each in installed_games().values() for name in each.processes)}


def is_added(entry: EntryPoint) -> bool:
    return not entry.dist or entry.dist.name != "ludolog"


def code_of(kind: str, name: str) -> Any:
    """What a game's plug-in names as `module:name`."""
    with _blaming(entry_points(group=GROUP)[kind]):
        return resolve_name(name)


@contextmanager
def _blaming(entry: EntryPoint) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        package = entry.dist.name if entry.dist else entry.value
        cause = f"The game {entry.name}, from the package {package}, cannot be loaded"
        said = str(error) if isinstance(error, BrokenRule) else f"{type(error).__name__}: {error}"
        line = " ".join(said.split()).rstrip(".:")
        if not isinstance(error, BrokenRule | SyntaxError | ImportError):
            place = extract_tb(error.__traceback__)[-1]
            line += f" ({Path(place.filename).name}, line {place.lineno})"
        raise Fatal(f"{cause}: {line}. Mend or uninstall it.") from error


def _load(entry: EntryPoint, taken: set[str]) -> GamePlugin:
    plugin = entry.load()
    if not isinstance(plugin, GamePlugin) or plugin.kind != entry.name:
        raise BrokenRule("An entry point must give a GamePlugin, and be named after its kind.")
    if clashes := taken.intersection(plugin.processes):
        raise BrokenRule(f"The name {min(clashes)} belongs to Ludolog or to another game.")
    taken.update(plugin.processes)
    return plugin
