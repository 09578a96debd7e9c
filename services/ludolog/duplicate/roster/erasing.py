"""A roster goes with its arbiter's account, and an entry with its player's."""

from functools import partial

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.roster.codes import Codes
from ludolog.duplicate.roster.store import RosterStore
from ludolog.duplicate.roster.stored import StoredRoster, View
from ludolog.runtime.locks import Locks


def _forget(players: set[PlayerId], roster: StoredRoster, _: View) -> None:
    for player in players:
        roster.forget(player)


class Eraser:
    def __init__(self, store: RosterStore, codes: Codes) -> None:
        self._store = store
        self._codes = codes
        self._deleted: set[PlayerId] = set()
        self._turns = Locks()

    async def sweep(self) -> set[PlayerId]:
        """Remove dead codes and the entries of removed seats, and list the accounts that remain."""
        await self._codes.sweep()
        accounts: set[PlayerId] = set()
        async for game, roster in self._store.all():
            accounts |= (await self._up_to_date(game, roster)).accounts
        return accounts

    async def erase(self, player: PlayerId) -> None:
        """Accounts that are deleted during one pass over the rosters share the next."""
        self._deleted.add(player)
        async with self._turns["pass"]:
            if player not in self._deleted:
                return
            players, self._deleted = self._deleted, set()
            async for game, roster in self._store.all():
                if roster.arbiter in players:
                    await self._store.remove(game, roster.arbiter)
                elif players & (await self._up_to_date(game, roster)).accounts:
                    await self._store.update(game, partial(_forget, players))

    async def _up_to_date(self, game: GameId, roster: StoredRoster) -> StoredRoster:
        if roster.has_ended or not roster.people:
            return roster
        try:
            return (await self._store.update(game))[0]
        except Refusal as refusal:
            # A log that is damaged, or that a backup lacks, must not hold up all other erasures.
            if refusal.code == "unavailable":
                raise
            return roster
