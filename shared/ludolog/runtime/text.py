"""The text of a file that a person saved."""

from typing import Final

from charset_normalizer import CharsetMatch, from_bytes

ENCODINGS: Final = "UTF-8, UTF-16 with a byte-order mark, or Windows-1252"


def decoded(data: bytes) -> CharsetMatch | None:
    """Its `str` is the text. None if the data is in none of the `ENCODINGS`."""
    # With no sample, nothing is judged by how much it looks like prose. A short list of accented
    # words in UTF-8 looks less like it than its own misreading as Windows-1252.
    return from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        threshold=1,
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
