"""A bot's process, and its lines of JSON."""

import asyncio
import contextlib
import json
import os
from collections.abc import AsyncIterator, Sequence
from typing import Final, TypeVar

from pydantic import ValidationError

from ludolog.contracts.refusal import first_cause
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.settings import PREFIX
from ludolog.tetris.bots.playing import BotError
from ludolog.tetris.bots.tbp.messages import Failure, Said

Shape = TypeVar("Shape", bound=Said)

LONGEST_LINE: Final = 2**20
START_SECONDS: Final = 30
_QUIT_SECONDS: Final = 1


class Program:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin is not None
        assert process.stdout is not None
        self._process = process
        self._input, self._output = process.stdin, process.stdout

    def send(self, kind: str, **fields: object) -> None:
        """A program that has ended is noticed when its answer is due."""
        if not self._input.is_closing():
            self._input.write(json.dumps({"type": kind, **fields}).encode() + b"\n")

    async def expect(self, kind: str, shape: type[Shape]) -> Shape:
        with contextlib.suppress(ConnectionError):
            await self._input.drain()
        while True:
            line = await self._next_line(kind)
            said = _parse(line, Said).type if line.strip() else None
            if said == kind:
                return _parse(line, shape)
            if said == "error":
                raise BotError(f"The bot reports the error {_parse(line, Failure).reason!r:.200}.")

    async def _next_line(self, awaited: str) -> bytes:
        try:
            line = await self._output.readline()
        except ValueError:
            raise BotError("The bot wrote a line of more than 1 MiB.") from None
        if line:
            return line
        status = await self._status()
        how = "closed its output" if status is None else f"ended with status {status}"
        raise BotError(f"The bot {how} before it sent '{awaited}'.")

    async def _status(self) -> int | None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_QUIT_SECONDS):
                await self._process.wait()
        return self._process.returncode

    async def greet(self) -> None:
        awaited = "info"
        try:
            async with asyncio.timeout(START_SECONDS):
                await self.expect(awaited, Said)
                self.send("rules", randomizer="seven_bag")
                await self.expect(awaited := "ready", Said)
        except TimeoutError:
            raise BotError(
                f"The bot sent no '{awaited}' within {START_SECONDS} s. Does it flush its output?"
            ) from None

    async def quit(self) -> None:
        self.send("quit")
        if await self._status() is None:
            with contextlib.suppress(ProcessLookupError):
                self._process.kill()
        self._input.close()
        # Its output must be read to the end before the process counts as gone.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_QUIT_SECONDS):
                await self._output.read()
                await self._process.wait()


@contextlib.asynccontextmanager
async def running(command: Sequence[str]) -> AsyncIterator[Program]:
    """The program, once it has said that it is ready."""
    try:
        process = await asyncio.create_subprocess_exec(
            *command,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            limit=LONGEST_LINE,
            # Somebody else's program has no use for the player's token.
            env={name: value for name, value in os.environ.items() if not name.startswith(PREFIX)},
        )
    except OSError as error:
        raise Fatal(f"Cannot start {command[0]}: {reason(error)}.") from None
    program = Program(process)
    try:
        await program.greet()
        yield program
    finally:
        await program.quit()


def _parse(line: bytes, shape: type[Shape]) -> Shape:
    text = line.decode("utf-8-sig", errors="replace").strip()
    try:
        return shape.model_validate_json(text)
    except ValidationError as error:
        raise BotError(
            f"The bot wrote {text[:80]!r}, which is not a TBP message. {first_cause(error)}"
        ) from None
