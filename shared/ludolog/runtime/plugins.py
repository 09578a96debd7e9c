"""Finding the games that are installed."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Final

from ludolog.runtime.fatal import Fatal
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.plugin import GamePlugin, Plugins

GROUP: Final = "ludolog.games"
CORE_SERVICES: Final = ("auth", "workbench", "matchmaker", "leaderboard", "audit")
_RESERVED: Final = (*CORE_SERVICES, "gateway", "ledger", "nats", "operator", "serve", "tournament")


@cache
def installed_games() -> Plugins:
    plugins, taken = [], set(_RESERVED)
    for entry in entry_points(group=GROUP):
        try:
            plugins.append(_load(entry, taken))
        except Exception as error:
            package = entry.dist.name if entry.dist else entry.value
            cause = f"The game {entry.name}, from the package {package}, cannot be loaded"
            raise Fatal(f"{cause}: {str(error).rstrip('.')}. Mend or uninstall it.") from error
    return {each.kind: each for each in sorted(plugins, key=lambda it: (it.place, it.kind))}


def names_in_use() -> set[str]:
    """No other game can have one of these as its kind."""
    return {*_RESERVED, *(name for each in installed_games().values() for name in each.processes)}


def _load(entry: EntryPoint, taken: set[str]) -> GamePlugin:
    plugin = entry.load()
    if not isinstance(plugin, GamePlugin) or plugin.kind != entry.name:
        raise BrokenRule("An entry point must give a GamePlugin, and be named after its kind.")
    if clashes := taken.intersection(plugin.processes):
        raise BrokenRule(f"The name {min(clashes)} belongs to Ludolog or to another game.")
    taken.update(plugin.processes)
    return plugin
