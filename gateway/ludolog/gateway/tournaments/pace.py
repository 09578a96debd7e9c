"""Writing to many sockets in slices, with pauses in which the gateway serves its players."""

import asyncio
from typing import Final

_BYTES_A_SECOND: Final = 32 << 20
_SLICE_BYTES: Final = 256 << 10
_BYTES_OF_A_WRITE: Final = 8 << 10
"""A system call costs about as much as copying these."""


class Pace:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._spent = 0

    async def wait_to_write(self, size: int) -> None:
        async with self._turn:
            if self._spent >= _SLICE_BYTES:
                spent, self._spent = self._spent, 0
                await asyncio.sleep(spent / _BYTES_A_SECOND)
            self._spent += size + _BYTES_OF_A_WRITE
