"""Child processes that are restarted when they die, and that cannot outlive their parent."""

import asyncio
import contextlib
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final, Self

import structlog

log = structlog.get_logger()

_STOP_SECONDS: Final = 8
_FIRST_PAUSE_SECONDS: Final = 0.1
_LONGEST_PAUSE_SECONDS: Final = 5
_STEADY_SECONDS: Final = 3

# The children join the process group of a shell that waits on a pipe from the supervisor. However
# the supervisor ends, the pipe closes and the shell kills the group. A group of their own also
# keeps Ctrl-C away from the children, so that they can be stopped in order.
_WATCHDOG: Final = ("sh", "-c", "trap '' HUP INT TERM; read _; kill -KILL 0")


class Child:
    def __init__(
        self,
        name: str,
        command: Sequence[str],
        env: Mapping[str, str],
        cwd: Path | None,
        group: int,
    ) -> None:
        self.name = name
        self.has_died = False
        self.status: int | None = None
        self._process: asyncio.subprocess.Process | None = None
        self._keeping = asyncio.create_task(self._keep_alive(command, env, cwd, group))

    async def _keep_alive(
        self, command: Sequence[str], env: Mapping[str, str], cwd: Path | None, group: int
    ) -> None:
        pause = _FIRST_PAUSE_SECONDS
        while True:
            started_at = time.monotonic()
            try:
                self._process = await asyncio.create_subprocess_exec(
                    *command, env=env, cwd=cwd, stdin=subprocess.DEVNULL, process_group=group
                )
                self.status = await self._process.wait()
            except OSError as error:
                log.error("cannot start", process=self.name, cause=str(error))
            self.has_died = True
            steady = time.monotonic() - started_at > _STEADY_SECONDS
            pause = _FIRST_PAUSE_SECONDS if steady else min(2 * pause, _LONGEST_PAUSE_SECONDS)
            await asyncio.sleep(pause)
            log.warning("restarting", process=self.name, status=self.status)

    async def stop(self) -> None:
        self._keeping.cancel()
        await asyncio.wait([self._keeping])
        if self._process is None:
            return
        with contextlib.suppress(ProcessLookupError):
            self._process.terminate()
            try:
                async with asyncio.timeout(_STOP_SECONDS):
                    await self._process.wait()
            except TimeoutError:
                log.warning("killing a process that does not stop", process=self.name)
                self._process.kill()
                await self._process.wait()


class Supervisor:
    def __init__(self) -> None:
        self._stages: list[list[Child]] = []

    async def __aenter__(self) -> Self:
        self._watchdog = await asyncio.create_subprocess_exec(
            *_WATCHDOG, stdin=subprocess.PIPE, process_group=0
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        for stage in reversed(self._stages):
            await asyncio.gather(*(child.stop() for child in stage))
        await self._watchdog.communicate(b"\n")

    def start(
        self,
        commands: Sequence[tuple[str, Sequence[str]]],
        env: Mapping[str, str],
        cwd: Path | None = None,
    ) -> None:
        """Start named commands together. They are stopped before any that were started earlier."""
        group = self._watchdog.pid
        self._stages.append([Child(name, command, env, cwd, group) for name, command in commands])

    def first_death(self) -> Child | None:
        return next((c for stage in self._stages for c in stage if c.has_died), None)
