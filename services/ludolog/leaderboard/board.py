"""One leaderboard: its outcomes, the count that is shown, and the one that is to replace it.

A ruling can change every later rating, so the board is then counted again from its start. That is
done in short steps, and the old count goes on until the new one has caught up.
"""

from collections.abc import Callable
from typing import Final

import msgspec

from ludolog.contracts.boards import Leaderboard, Standings
from ludolog.leaderboard.count import Count, Progress
from ludolog.leaderboard.storage import Outcome, Storage
from ludolog.projections.tables import Damaged, Table, sortable

STEP: Final = 200


class BoardState(msgspec.Struct, array_like=True):
    outcomes: int = 0
    shown: Progress | None = None
    coming: Progress | None = None
    last_true: Standings | None = None
    """From before the ruling that the shown count lacks."""


class Board:
    def __init__(self, definition: Leaderboard, storage: Storage, states: Table[BoardState]):
        self._definition = definition
        self._name = definition.board
        self._storage = storage
        self._states = states
        self.state = states.get(self._name) or BoardState(coming=Progress(storage.new_prefix()))
        self._save()

    def _save(self) -> None:
        self._states[self._name] = self.state

    def _key(self, number: int) -> str:
        return f"{self._name} {sortable(number)}"

    def _count(self, progress: Progress) -> Count:
        return Count(self._definition, self._storage, progress)

    @property
    def shown(self) -> Count:
        assert self.state.shown, "it cannot answer yet"
        return self._count(self.state.shown)

    def add(self, outcome: Outcome) -> int:
        """Return its number."""
        state = self.state
        self._storage.outcomes[self._key(state.outcomes)] = outcome
        state.outcomes += 1
        if state.shown:
            self.shown.add(outcome)
        self._save()
        return state.outcomes - 1

    def strike(self, number: int, standings: Callable[[], Standings]) -> None:
        """The outcome must be among the struck already."""
        state = self.state
        if state.coming is None:
            state.last_true = standings()
        elif number >= state.coming.outcomes:
            return
        else:
            self._storage.drop(*state.coming.prefixes)
        state.coming = Progress(self._storage.new_prefix())
        self._save()
        while state.shown and state.outcomes <= STEP and self.work():
            pass

    def work(self) -> bool:
        """False if there was nothing to do."""
        state = self.state
        if (coming := state.coming) is None:
            return False
        is_behind = coming.outcomes < state.outcomes
        if is_behind and not coming.unplaced:
            self._count_on(coming, min(state.outcomes, coming.outcomes + STEP))
        if coming.unplaced or (coming.unplaced == "" and coming.outcomes == state.outcomes):
            self._count(coming).place(STEP)
        if coming.unplaced is None and coming.outcomes == state.outcomes:
            self._storage.drop(*state.shown.prefixes if state.shown else ())
            state.shown, state.coming, state.last_true = coming, None, None
        self._save()
        return True

    def _count_on(self, progress: Progress, stop: int) -> None:
        rows = self._storage.outcomes.between(self._key(progress.outcomes), self._key(stop))
        if len(rows) != stop - progress.outcomes:
            raise Damaged("an outcome is missing")
        count, progress.outcomes = self._count(progress), stop
        for _, outcome in rows:
            if not self._storage.struck.get(outcome.game):
                count.add(outcome)
