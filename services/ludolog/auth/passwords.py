"""Argon2id, off the event loop, with a bound on the work that may wait."""

import asyncio
import os
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from ludolog.contracts.refusal import Refusal
from ludolog.runtime.backlog import Backlog

T = TypeVar("T")

SHORTEST_PASSWORD: Final = 8
LONGEST_PASSWORD: Final = 256
_THREADS: Final = min(max(os.cpu_count() or 0, 2), 8)
_MOST_WAITING: Final = 500
"""A full hall that signs up at one instant, and as many again."""


class Passwords:
    def __init__(self) -> None:
        self._hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
        self._pool = ThreadPoolExecutor(_THREADS, "argon2")
        self._backlog = Backlog(_MOST_WAITING)

    async def hash(self, password: str) -> str:
        if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
            raise Refusal(
                "bad_password",
                f"A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.",
                reason="password_length",
                least=SHORTEST_PASSWORD,
                most=LONGEST_PASSWORD,
            )
        return await self._run(lambda: self._hasher.hash(_normal(password)))

    async def matches(self, hashed: str, password: str) -> bool:
        try:
            return await self._run(lambda: self._hasher.verify(hashed, _normal(password)))
        except VerifyMismatchError:
            return False

    async def _run(self, work: Callable[[], T]) -> T:
        with self._backlog.place():
            return await asyncio.get_running_loop().run_in_executor(self._pool, work)


def _normal(password: str) -> str:
    """Keyboards differ in how they spell the same accented letter."""
    return unicodedata.normalize("NFKC", password)
