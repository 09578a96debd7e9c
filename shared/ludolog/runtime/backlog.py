"""A bound on the work that may wait for a thread or a process."""

from collections.abc import Iterator
from contextlib import contextmanager

from ludolog.contracts.refusal import unavailable


class Backlog:
    def __init__(self, most: int) -> None:
        self._free = most

    @contextmanager
    def place(self) -> Iterator[None]:
        """Refuses at once when every place is taken."""
        if self._free <= 0:
            raise unavailable()
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1
