"""Turning a backup into a data folder. Nothing is written until the whole file has been checked."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from ludolog.audit.merkle import Frontier
from ludolog.audit.notes import Checkpoint
from ludolog.cli.loop import run_fast
from ludolog.cli.operating.access import connected
from ludolog.cli.operating.backups import file
from ludolog.cli.operating.backups.refilling import Items, refill
from ludolog.cli.serving.folder import NATS_LOG, STORE, DataFolder
from ludolog.cli.serving.nats_config import configure_nats
from ludolog.cli.serving.nats_program import find_nats
from ludolog.cli.serving.network import accepts
from ludolog.contracts.ids import GameId, kind_of
from ludolog.contracts.leaves import Leaf, Ruling, parse_leaf
from ludolog.contracts.packing import UNPACK_ERRORS
from ludolog.log.frames import Damaged, Unreadable
from ludolog.log.record import LARGEST_RECORD
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.files import RESERVED_BYTES, free_bytes
from ludolog.runtime.plugins import installed_games
from ludolog.runtime.settings import Settings
from ludolog.sdk.errors import BadRecord

_POLL_SECONDS: Final = 0.05


class Restored(NamedTuple):
    time: int
    """When the backup was taken."""
    checkpoint: Checkpoint
    unranked: list[GameId]


def restore(path: Path, settings: Settings) -> Restored:
    with _opened(path) as backup:
        checkpoint, kinds = _checked(backup)
    folder = DataFolder(settings.data_dir)
    with folder.locked():
        folder.check_empty()
        if not settings.nats_url and free_bytes(folder.path) < path.stat().st_size + RESERVED_BYTES:
            raise Fatal(f"There is not enough room in {folder.path} for this backup.")
        with _staging(folder) as stage:
            items = partial(_items, path)
            _write_files(items, stage.path)
            with _nats(settings, stage) as url:
                unranked = run_fast(_refill(url, settings, checkpoint, kinds, items))
        if not settings.nats_url:
            folder.mark_in_use()
    return Restored(backup.header.time, checkpoint, unranked)


@contextmanager
def _opened(path: Path) -> Iterator[file.BackupReader]:
    try:
        opened = path.open("rb")
    except OSError as error:
        raise Fatal(f"Cannot read {path}: {reason(error)}.") from None
    try:
        with opened:
            if not opened.seekable():
                raise Unreadable("A backup is read more than once, so it cannot come from a pipe.")
            yield file.BackupReader(opened)
    except (Damaged, Unreadable) as error:
        raise Fatal(f"{path}: {error}") from None


def _items(path: Path) -> Iterator[file.Item]:
    with _opened(path) as backup:
        yield from backup.items()


def _checked(backup: file.BackupReader) -> tuple[Checkpoint, set[str]]:
    """With the kinds of game. One that is not installed is restored too, and waits for that."""
    frontier, kinds, has_key = Frontier(), set(installed_games()), False
    is_past_leaves = False
    try:
        checkpoint = Checkpoint.parse(backup.header.checkpoint)
        for item in backup.items():
            is_past_leaves |= not isinstance(item, file.Leaves)
            if isinstance(item, file.Leaves):
                if is_past_leaves:
                    raise Damaged("A frame is out of place.")
                for text in item.leaves:
                    frontier.append(text.encode())
                    if isinstance(leaf := parse_leaf(text), Leaf | Ruling):
                        kinds.add(kind_of(leaf.game))
            elif isinstance(item, file.Reported | file.Packed):
                kinds.add(_kind_in(item))
            elif isinstance(item, file.Logged):
                kinds.add(item.kind)
                if len(item.data) > LARGEST_RECORD:
                    raise Damaged(f"A record of {item.log} is past the limit of its size.")
            elif isinstance(item, file.Piece):
                has_key |= item.path == "audit.key"
                if not file.is_backed_up(item.path):
                    raise Damaged(f"It has the file {item.path!r:.80}, which no game here keeps.")
            elif not file.holds_bucket(item.bucket):
                raise Damaged(f"It has the bucket {item.bucket!r:.80}, which no backup holds.")
    except ValueError as error:
        raise Damaged(f"Its ledger is wrong: {error}.") from None
    if (frontier.size, frontier.root) != (checkpoint.size, checkpoint.root):
        raise Damaged("Its ledger is not that of its checkpoint.")
    if not has_key:
        raise Damaged("It has no audit key.")
    return checkpoint, kinds


def _kind_in(item: file.Reported | file.Packed) -> str:
    try:
        if isinstance(item, file.Reported):
            if kind_of(item.content.game) == item.kind:
                return item.kind
        elif max(map(len, item.segment.records)) <= LARGEST_RECORD:
            return kind_of(item.game)
    except (*UNPACK_ERRORS, BadRecord):
        pass
    raise Damaged("A result or a pack of records is malformed.")


@contextmanager
def _staging(folder: DataFolder) -> Iterator[DataFolder]:
    """A restore that fails or is interrupted leaves nothing that `serve` would take for data."""
    try:
        with tempfile.TemporaryDirectory(dir=folder.path, prefix=".ludolog-") as name:
            yield DataFolder(stage := Path(name))
            os.sync()
            for each in (*file.files_in(stage), *stage.glob(STORE)):
                target = folder.path / each.relative_to(stage)
                target.parent.mkdir(exist_ok=True)
                shutil.move(each, target)  # In a cluster, a subfolder may be a volume of its own.
    except OSError as error:
        raise Fatal(f"Cannot write to the data folder {folder.path}: {reason(error)}.") from None


def _write_files(items: Items, folder: Path) -> None:
    for piece in (each for each in items() if isinstance(each, file.Piece)):
        (path := folder / piece.path).parent.mkdir(exist_ok=True)
        path.touch(0o600)
        with path.open("ab") as written:
            written.write(piece.data)


@contextmanager
def _nats(settings: Settings, stage: DataFolder) -> Iterator[str]:
    if settings.nats_url:
        yield settings.nats_url
        return
    nats = configure_nats(find_nats(settings.nats_server), stage, sync_each_append=False)
    with subprocess.Popen(nats.command, cwd=stage.path) as process:
        try:
            while not accepts(nats.port):
                if process.poll() is not None:
                    said = "".join(log.read_text() for log in stage.path.glob(NATS_LOG))
                    raise Fatal(f"nats-server could not start.\n{said}".rstrip())
                time.sleep(_POLL_SECONDS)
            yield nats.url
        finally:
            process.terminate()


async def _refill(
    url: str, settings: Settings, checkpoint: Checkpoint, kinds: set[str], items: Items
) -> list[GameId]:
    async with connected(url, settings.replicas) as bus:
        return await refill(bus, settings.partitions, checkpoint, kinds, items)
