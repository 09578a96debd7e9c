"""What a gateway checks of a sheet before it sends it to a solver."""

import asyncio
import zlib
from typing import Final

from ludolog.duplicate.contracts.calls import LARGEST_SHEET
from ludolog.duplicate.contracts.uploads import LARGEST_PACKED
from ludolog.duplicate.eliot.document import is_saved_game, too_large

_BYTES_OF_A_SHARE: Final = 256 * 1024


def shares_of(file: bytes) -> int:
    """For how many sheets it counts."""
    return 1 + len(file) // _BYTES_OF_A_SHARE


async def fit_for_the_bus(file: bytes) -> bytes:
    """The bus compresses a large request, and a real saved game shrinks to a twentieth."""
    if not is_saved_game(file):
        return file[: LARGEST_SHEET + 1]
    if len(await asyncio.to_thread(zlib.compress, file)) > LARGEST_PACKED:
        raise too_large()
    return file
