"""The bytes of a word list, which may come in a gzip or zip file."""

import gzip
import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import IO, Final

from ludolog.duplicate.words.faults import BadList

MOST_BYTES: Final = 64 << 20
_BESIDE_A_LIST: Final = re.compile(r"\.|readme|lisez|licen[cs]e|copying", re.IGNORECASE)


def _bounded(file: IO[bytes] | gzip.GzipFile) -> bytes:
    if len(data := file.read(MOST_BYTES + 1)) > MOST_BYTES:
        most = MOST_BYTES >> 20
        cause = f"A word list has {most} MiB at most, unpacked."
        raise BadList(cause, reason="large_word_list", most=most)
    return data


def unpacked(given: IO[bytes]) -> bytes:
    data = _bounded(given)
    try:
        if data.startswith(b"\x1f\x8b"):
            return _bounded(gzip.GzipFile(fileobj=io.BytesIO(data)))
        if data.startswith(b"PK\x03\x04"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive, _list_in(archive) as file:
                return _bounded(file)
    except (OSError, EOFError, ValueError, RuntimeError, zlib.error, zipfile.BadZipFile):
        raise BadList(
            "The archive is damaged or has a password.", reason="damaged_archive"
        ) from None
    return data


def _list_in(archive: zipfile.ZipFile) -> IO[bytes]:
    files = [
        each
        for each in archive.infolist()
        if not each.is_dir() and not _BESIDE_A_LIST.match(PurePosixPath(each.filename).name)
    ]
    if len(files) != 1:
        cause = f"The archive holds {len(files)} files. Give the word list alone, saved as text."
        raise BadList(cause, reason="archive_files", files=len(files))
    # The other methods unpack a whole block at once, however large it grows.
    if files[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        cause = "The archive is packed in an unusual way. Unpack it first."
        raise BadList(cause, reason="unusual_archive")
    return archive.open(files[0])
