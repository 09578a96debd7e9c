"""Copying a running server as it stands at one checkpoint."""

from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing
from functools import partial
from pathlib import Path
from typing import Final

from ludolog.audit.keyring import Keyring
from ludolog.audit.notes import Checkpoint, Key
from ludolog.cli.operating.backups import file
from ludolog.cli.operating.backups.logs import checkpoint_now, logs_up_to
from ludolog.contracts import audit
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.files import whole_file
from ludolog.runtime.outages import through_outages
from ludolog.runtime.storage import ever_opened
from ludolog.store.reader import read_bucket

_OUTAGE_SECONDS: Final = 15
_PIECE_BYTES: Final = 2**20


async def back_up(bus: Bus, data_dir: Path, output: Path) -> Checkpoint:
    head, keyring = await checkpoint_now(bus), Keyring(data_dir)
    if not keyring.holds(Key.parse(head.key)):
        raise Fatal(f"{keyring.path} is not the key of this server. Give its --data-dir.")
    writer = file.BackupWriter()
    try:
        with whole_file(output, private=True) as written:
            written.write(writer.start(file.Header(time=now_ms(), checkpoint=head.checkpoint)))
            async for item in _items(bus, head, data_dir):
                written.write(writer.add(item))
            written.write(writer.end())
    except TimeoutError:
        raise
    except OSError as error:
        raise Fatal(f"Cannot write the backup {output}: {reason(error)}.") from None
    return Checkpoint.parse(head.checkpoint)


async def _items(bus: Bus, head: audit.Head, data_dir: Path) -> AsyncIterator[file.Item]:
    """Accounts and files come after the logs, so that all which a log names is there."""
    done = 0
    while done < head.size:
        asking = partial(bus.ask, audit.LEAVES, audit.Span(old=done, new=head.size))
        leaves = (await through_outages(asking, _OUTAGE_SECONDS)).leaves
        done += len(leaves)
        yield file.Leaves(leaves=leaves)
    async for item in logs_up_to(bus, head.cursors):
        yield item
    for bucket in filter(file.holds_bucket, await ever_opened(bus, "KV_")):
        async with aclosing(read_bucket(bus, f"KV_{bucket}")) as pages:
            async for page in pages:
                for each in page:
                    key = each.subject.removeprefix(f"$KV.{bucket}.")
                    yield file.Value(bucket=bucket, key=key, data=each.data)
    for piece in _files(data_dir):
        yield piece


def _files(data_dir: Path) -> Iterator[file.Piece]:
    for path in file.files_in(data_dir):
        try:
            with path.open("rb") as opened:
                for data in iter(partial(opened.read, _PIECE_BYTES), b""):
                    yield file.Piece(path=str(path.relative_to(data_dir)), data=data)
        except OSError as error:
            raise Fatal(f"Cannot read {path}: {reason(error)}.") from None
