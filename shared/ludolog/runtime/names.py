"""The names of any number of accounts, which the auth service gives a page at a time."""

from collections.abc import Iterable

from ludolog.contracts import accounts
from ludolog.contracts.ids import PlayerId
from ludolog.runtime.bus import Bus


async def account_names(bus: Bus, players: Iterable[PlayerId]) -> dict[PlayerId, str | None]:
    """That of a deleted account is None."""
    ids, names = list(players), {}
    for start in range(0, len(ids), accounts.MOST_NAMES):
        some = accounts.PlayerIds(ids=ids[start : start + accounts.MOST_NAMES])
        names.update((await bus.ask(accounts.NAMES, some)).names)
    return names
