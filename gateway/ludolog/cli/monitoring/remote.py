"""The server, as a monitor asks it. Every answer has a limit of size and of time."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from pathlib import Path
from typing import BinaryIO, Final

import msgspec

from ludolog.audit.notes import Checkpoint, Key
from ludolog.cli.auditing.files import LARGEST_RECEIPT
from ludolog.client import Client
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.files import is_nearly_full

LARGEST_PAGE: Final = 2 * 2**20
ANSWER_SECONDS: Final = 60
LOGS_SECONDS: Final = 3600
_PATIENCE_SECONDS: Final = 6


class Unanswered(Exception):
    """The server could not be asked, so nothing is known either way."""


class Wrong(Exception):
    """The answer is wrong, but is no evidence against whoever holds the key."""


class _Page(msgspec.Struct):
    leaves: list[str]


def check_room(folder: Path) -> None:
    if is_nearly_full(folder):
        raise Unanswered(f"The disk of {folder} is nearly full, so nothing more is downloaded.")


class Remote:
    def __init__(self, url: str, token: str | None) -> None:
        self.url = url
        self._token = token

    def checkpoint(self) -> Checkpoint:
        try:
            return Checkpoint.parse(self._read("/audit/checkpoint", LARGEST_RECEIPT).decode())
        except ValueError:
            raise Unanswered(f"What {self.url} answers is not a checkpoint.") from None

    def key(self) -> Key | None:
        try:
            return Key.parse(self._read("/audit/key", LARGEST_RECEIPT).decode().strip())
        except (ValueError, Unanswered):
            return None

    def leaves(self, old: int, new: int) -> list[str]:
        """At least one."""
        try:
            page = self._read("/audit/leaves", LARGEST_PAGE, old=old, new=new)
            leaves = msgspec.json.decode(page, type=_Page).leaves
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            leaves = []
        if not 0 < len(leaves) <= new - old:
            raise Unanswered(f"{self.url} does not give the leaves from {old:,} on.")
        return leaves

    def logs(self, old: int, new: int, file: BinaryIO, folder: Path) -> None:
        def take(chunk: bytes) -> None:
            check_room(folder)
            file.write(chunk)

        asyncio.run(self._download("/audit/logs", {"old": old, "new": new}, take, LOGS_SECONDS))

    def _read(self, path: str, largest: int, **query: int) -> bytes:
        data = bytearray()

        def take(chunk: bytes) -> None:
            data.extend(chunk)
            if len(data) > largest:
                raise Unanswered(f"The answer to {path} is over {largest // 1024:,} KiB long.")

        asyncio.run(self._download(path, query, take, ANSWER_SECONDS))
        return bytes(data)

    async def _download(
        self, path: str, query: dict[str, int], take: Callable[[bytes], None], seconds: int
    ) -> None:
        try:
            async with (
                asyncio.timeout(seconds),
                Client(self.url, self._token, _PATIENCE_SECONDS) as client,
                aclosing(client.download(path, **query)) as chunks,
            ):
                async for chunk in chunks:
                    take(chunk)
        except TimeoutError:
            raise Unanswered(f"The answer to {path} took over {seconds:,} s.") from None
        except Refusal as refusal:
            is_private = refusal.code == "signed_out"
            advice = " A private server needs a player's token in --token." if is_private else ""
            raise Unanswered(f"{refusal!s:.300}{advice}") from None
