"""Answers that are worked out once for all who ask within a few seconds."""

from collections.abc import Awaitable, Callable
from typing import Final, Generic, TypeVar

from cachetools import TTLCache

from ludolog.runtime.locks import Locks

FRESH_SECONDS: Final = 4

Value = TypeVar("Value")


class Memo(Generic[Value]):
    def __init__(self, most: int) -> None:
        self._known = TTLCache[str, tuple[object, Value]](most, FRESH_SECONDS)
        self._locks = Locks()

    async def get(self, key: str, basis: object, work: Callable[[], Awaitable[Value]]) -> Value:
        """It is worked out again at once if its `basis` has changed."""
        async with self._locks[key]:
            if (known := self._known.get(key)) is None or known[0] != basis:
                self._known[key] = known = basis, await work()
            return known[1]
