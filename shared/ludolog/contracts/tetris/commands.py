from typing import Annotated, ClassVar, Final, Literal

from pydantic import Field

from ludolog.contracts.message import Command
from ludolog.contracts.tetris.options import Handling, Options, Strength

MOST_KEYS: Final = 256
MOST_FRAMES: Final = 240

Count = Annotated[int, Field(ge=0, lt=2**32)]


class Open(Command):
    opens: ClassVar[bool] = True
    type: Literal["open"] = "open"
    options: Options = Options()


class Join(Command):
    type: Literal["join"] = "join"
    invitation: str | None = Field(default=None, pattern="^[0-9a-f]{16}$")
    ready: bool = False
    bot: bool = False
    handling: Handling = Handling()


class SetReady(Command):
    type: Literal["ready"] = "ready"
    ready: bool = True
    handling: Handling | None = None


class AddBot(Command):
    type: Literal["add_bot"] = "add_bot"
    strength: Strength = "medium"


class RemoveBot(Command):
    type: Literal["remove_bot"] = "remove_bot"
    seat: Count


class Leave(Command):
    type: Literal["leave"] = "leave"


class PlayKeys(Command):
    real_time: ClassVar[bool] = True
    type: Literal["keys"] = "keys"
    seat: Count
    start: Count
    end: Count
    keys: list[Count] = Field(max_length=MOST_KEYS)
    checksums: list[Count] = Field(max_length=MOST_KEYS + MOST_FRAMES)
    seen: Count

    @property
    def inputs(self) -> int:
        return len(self.keys)


class Pause(Command):
    real_time: ClassVar[bool] = True
    type: Literal["pause"] = "pause"


class Resume(Command):
    real_time: ClassVar[bool] = True
    type: Literal["resume"] = "resume"


class ServerCommand(Command):
    server_only: ClassVar[bool] = True


class Halt(ServerCommand):
    type: Literal["halt"] = "halt"


class AdvanceBoard(ServerCommand):
    type: Literal["advance"] = "advance"
    seat: Count


class Unseat(ServerCommand):
    type: Literal["unseat"] = "unseat"
    seat: Count


TetrisCommand = (
    PlayKeys | Open | Join | SetReady | AddBot | RemoveBot | Leave | Pause | Resume
) | (Halt | AdvanceBoard | Unseat)
