"""The calls that the workbench answers.

A net can be far larger than a message, and slow to parse. So files, nets and results cross the bus
`packed`, which is compressed by zlib, and only the workbench's child processes look inside.
"""

from typing import Annotated, Final, Literal

from pydantic import Field

from ludolog.contracts.games import CommandId
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Call, Empty, Message
from ludolog.contracts.refusal import Code, Refusal

LARGEST_BODY: Final = 8 << 20
LARGEST_PACKED: Final = 900 << 10

Revision = Annotated[int, Field(ge=1, lt=2**53)]


class Packed(Message):
    packed: bytes


class Reading(Packed):
    skeleton: bool


class Writing(Packed):
    form: str


class NetEntry(Message):
    net_id: str
    name: str
    revision: int
    saved_at: int
    places: int
    transitions: int


class NetEntries(Message):
    nets: list[NetEntry]


class Saved(Packed):
    entry: NetEntry


class Owner(Message):
    player: PlayerId


class OwnNet(Owner):
    net_id: str


class Repeatable(Message):
    id: CommandId | None = None
    """Chosen by the client, so that a repeat is told from a second request with the same body."""


class Add(Owner, Packed, Repeatable):
    pass


class Replace(OwnNet, Packed, Repeatable):
    revision: Revision


class NewName(Message):
    name: str = Field(max_length=500)
    revision: Revision


class Rename(OwnNet, NewName):
    pass


class Start(Packed):
    key: str
    """The same for a request and its repeats."""
    named: bool
    """Whether the client gave an id. If not, a job that has been asked about is not given again."""


class JobId(Message):
    job_id: str
    """The instance that runs it, a dash, and a secret."""


class Progress(Message):
    phase: str
    states: int
    edges: int


class Failure(Message):
    code: Code
    message: str
    detail: dict[str, str] | None


class Job(JobId):
    state: Literal["waiting", "running", "done", "failed"]
    progress: Progress | None
    result: bytes | None
    """Packed."""
    error: Failure | None


def no_such_job() -> Refusal:
    return Refusal(
        "not_found",
        "There is no such analysis, or it has been forgotten.",
        reason="no_such_analysis",
    )


def no_such_net() -> Refusal:
    return Refusal("not_found", "You have no such net.", reason="no_such_net")


READ: Final = Call("workbench.read", Reading, Packed)
WRITE: Final = Call("workbench.write", Writing, Packed)

LIST: Final = Call("workbench.nets.list", Owner, NetEntries)
OPEN: Final = Call("workbench.nets.open", OwnNet, Saved)
ADD: Final = Call("workbench.nets.add", Add, NetEntry)
REPLACE: Final = Call("workbench.nets.replace", Replace, NetEntry)
RENAME: Final = Call("workbench.nets.rename", Rename, NetEntry)
DELETE: Final = Call("workbench.nets.delete", OwnNet, Empty)

ANALYSE: Final = Call("workbench.jobs.start", Start, Job)
"""Asked `at` the instance that the key chooses, or of any instance if none is known."""
FOLLOW: Final = Call("workbench.jobs.follow", JobId, Job)
"""This and CANCEL are asked `at` the job's instance."""
CANCEL: Final = Call("workbench.jobs.cancel", JobId, Empty)
