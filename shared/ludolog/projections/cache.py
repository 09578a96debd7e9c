"""A read model in a file of its own, which is thrown away when anything is wrong with it.

The model is used in one thread, a job at a time, so neither it nor the disk holds up the event
loop. It is committed only between jobs, so a job that also moves a cursor happens once or not at
all.
"""

import asyncio
import fcntl
import itertools
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Final, Generic, TypeVar

import structlog

from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.projections.tables import Damaged, Database, Table
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.tasks import together

log = structlog.get_logger()

Model = TypeVar("Model")
T = TypeVar("T")

FOLDER: Final = "cache"
COMMIT_SECONDS: Final = 3
_RETRY_SECONDS: Final = 0.1
_SCRUB_EVERY_SECONDS: Final = 24 * 60 * 60
_SCRUB_ROWS: Final = 1000
_SCRUB_REST: Final = 19
"""For each second of work."""
_FAULTS: Final = (sqlite3.DatabaseError, UnicodeDecodeError, OSError)
"""SQLite's complaint may quote the damaged bytes."""
_NO_ROOM: Final = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR_WRITE,
    sqlite3.SQLITE_IOERR_FSYNC,
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMSIZE,
)


class CacheLost(Refusal):
    """It must be opened again, and will then be empty or as it was at its last commit."""

    def __init__(self) -> None:
        super().__init__("unavailable", unavailable().message)


@contextmanager
def claimed_file(data_dir: Path, name: str) -> Iterator[Path]:
    """The first of the numbered files that no other process is using."""
    folder = data_dir / FOLDER
    for number in itertools.count(1):
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = (folder / f"{name}-{number}.lock").open("a")
        except OSError as error:
            raise Fatal(f"Cannot write to the folder {folder}: {reason(error)}.") from None
        with lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            yield folder / f"{name}-{number}.sqlite"
            return


async def when_ready(
    ready: asyncio.Event, attempt: Callable[[], Awaitable[T]], seconds: float | None
) -> T:
    """A small cache is rebuilt so soon that whoever asks need not learn of its loss."""
    try:
        async with asyncio.timeout(seconds):
            while True:
                await ready.wait()
                with suppress(CacheLost):
                    return await attempt()
                await asyncio.sleep(_RETRY_SECONDS)
    except TimeoutError:
        raise unavailable() from None


def _delete(path: Path) -> None:
    for ending in ("", "-wal", "-shm"):
        Path(f"{path}{ending}").unlink(missing_ok=True)


class Cache(Generic[Model]):
    def __init__(self, path: Path, shape: str, build: Callable[[Database], Model]) -> None:
        """A file that was written with another `shape` is not used."""
        self.path = path
        self._shape = shape
        self._build = build
        self._thread = ThreadPoolExecutor(1, path.stem)
        self._opened: tuple[Database, Model] | None = None
        self._lost = asyncio.Event()

    async def open(self) -> None:
        """If it is not open."""
        try:
            await self._run(self._open)
        except CacheLost:
            await self._run(self._open)
        self._lost.clear()

    def _open(self) -> None:
        if self._opened:
            return
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = Database(self.path)
        try:
            about = Table(database, "about", str)
            if database.is_new:
                about["shape"] = self._shape
            elif about["shape"] != self._shape:
                raise Damaged("it is of another version, or of other games")
            model = self._build(database)
            database.commit()
        except BaseException:
            database.sql.close()
            raise
        self._opened = database, model

    async def read(self, job: Callable[[Model], T]) -> T:
        return await self._run(lambda: job(self._in_use()[1]))

    async def write(self, job: Callable[[Model], T]) -> T:
        def whole_or_not_at_all() -> T:
            try:
                return job(self._in_use()[1])
            except BaseException:
                self._drop()
                raise

        return await self._run(whole_or_not_at_all)

    async def discard(self, cause: str) -> None:
        """Go on with an empty one."""
        await self._run(partial(self._throw_away, cause))
        await self.open()

    async def commit(self) -> None:
        await self._run(lambda: self._in_use()[0].commit())

    async def aclose(self) -> None:
        with suppress(CacheLost):
            await self.commit()
        await self._run(self._drop)

    async def move_over(self, other: "Cache[Model]") -> None:
        """Give this one's contents to the other. Both are closed afterwards."""

        def move() -> None:
            database = self._in_use()[0]
            database.commit()
            if database.sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise OSError("another program is reading it")
            self._drop()
            _delete(other.path)
            self.path.rename(other.path)
            _delete(self.path)

        await other.aclose()
        await self._run(move)

    async def maintain(self) -> None:
        """Commit now and then, and look for damage. It ends by raising CacheLost."""
        await together(self._commit_often(), self._scrub_daily(), self._notice_loss())

    async def _commit_often(self) -> None:
        while True:
            await asyncio.sleep(COMMIT_SECONDS)
            await self.commit()

    async def _notice_loss(self) -> None:
        await self._lost.wait()
        raise CacheLost

    async def _scrub_daily(self) -> None:
        while True:
            await self.scrub()
            await asyncio.sleep(_SCRUB_EVERY_SECONDS)

    async def scrub(self) -> None:
        """Read all of it at leisure, to find damage where no question has looked."""
        if fault := await self._broken_page():
            await self._run(partial(self._throw_away, fault))
            raise CacheLost

        def check(number: int, start: str) -> tuple[str | None, float]:
            began = time.thread_time()
            rest = self._in_use()[0].tables[number].scrub(start, _SCRUB_ROWS)
            return rest, time.thread_time() - began

        for number in range(await self._run(lambda: len(self._in_use()[0].tables))):
            start: str | None = ""
            while start is not None:
                start, seconds = await self._run(partial(check, number, start))
                await asyncio.sleep(seconds * _SCRUB_REST)

    async def _broken_page(self) -> str | None:
        """SQLite's own check cannot be cut into jobs, so it has a connection and a thread."""
        given_up, address = False, f"{self.path.absolute().as_uri()}?mode=ro"

        def check() -> str | None:
            try:
                with closing(sqlite3.connect(address, uri=True)) as sql:
                    sql.set_progress_handler(lambda: given_up, 1000)
                    [verdict] = sql.execute("PRAGMA quick_check(1)").fetchone()
            except _FAULTS as error:
                return None if _lacks_room(error) else repr(error)
            return None if verdict == "ok" else str(verdict)

        checking = asyncio.get_running_loop().run_in_executor(None, check)
        try:
            return await asyncio.shield(checking)
        finally:
            given_up = True
            await asyncio.wait([checking])

    def _in_use(self) -> tuple[Database, Model]:
        if self._opened is None:
            raise CacheLost
        return self._opened

    def _drop(self) -> None:
        opened, self._opened = self._opened, None
        if opened:
            opened[0].sql.close()

    def _throw_away(self, cause: str) -> None:
        log.warning("rebuilding from the logs", file=self.path.name, cause=cause)
        self._drop()
        _delete(self.path)

    async def _run(self, job: Callable[[], T]) -> T:
        def guarded() -> T:
            try:
                return job()
            except _FAULTS as error:
                if _lacks_room(error):
                    log.warning("cannot write a cache", file=self.path.name, cause=repr(error))
                    self._drop()
                else:
                    self._throw_away(repr(error))
                raise CacheLost from error

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, guarded)
        except CacheLost:
            self._lost.set()
            raise


def _lacks_room(error: Exception) -> bool:
    """What was committed is then still good."""
    return isinstance(error, OSError) or getattr(error, "sqlite_errorcode", None) in _NO_ROOM
