"""Reports, moderators' acts and the server's policy. The auth service answers these calls."""

from typing import Final, Literal

from pydantic import Field

from ludolog.contracts.accounts import Text
from ludolog.contracts.chat import ChatRule, Line
from ludolog.contracts.games import CommandId
from ludolog.contracts.ids import GameId, PlayerId, RoomId, ValidGameId, ValidPlayerId, ValidRoomId
from ludolog.contracts.message import Call, Empty, Message
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import Caller

LONGEST_NOTE: Final = 200
LONGEST_MINUTES: Final = 366 * 24 * 60
PAGE: Final = 25

ActType = Literal[
    "mute", "unmute", "ban", "unban", "rename", "void", "close_report",
    "close_signup", "open_signup", "limit_chat",
]  # fmt: skip
OtherAct = Literal[
    "appoint", "dismiss", "reset_password", "erase", "room", "tournament", "meeting", "erase_names",
    "add_words",
]  # fmt: skip


class Policy(Message):
    signup_closed: bool = False
    chat: ChatRule = "everyone"


class Rights(Policy):
    guest: bool
    moderator: bool
    muted_until: int | None


def check_not_muted(rights: Rights) -> None:
    if rights.muted_until:
        cause = "A moderator has muted you for now."
        raise Refusal("forbidden", cause, reason="muted", until=rights.muted_until)


class NewReport(Message):
    """Of a line of chat, a room's name, or else a player's name."""

    player_id: ValidPlayerId | None = None
    line_id: str | None = Field(None, max_length=32)
    room_id: ValidRoomId | None = None
    note: str = Field("", max_length=LONGEST_NOTE)


class Complaint(Message):
    by: PlayerId
    player_id: PlayerId
    note: str
    line_id: str | None = None
    lines: list[Line] = Field(default_factory=list)
    room_id: RoomId | None = None
    name: str | None = None
    """The room's or the player's, as it was then."""


class Report(Complaint):
    report_id: str
    time: int


class NewAct(Message):
    type: ActType
    id: CommandId | None = None
    player_id: ValidPlayerId | None = None
    minutes: int | None = Field(None, ge=1, le=LONGEST_MINUTES)
    name: Text | None = None
    game_id: ValidGameId | None = None
    report_id: str | None = Field(None, pattern="^[0-9a-f-]{1,40}$")
    chat: ChatRule | None = None
    note: str = Field("", max_length=LONGEST_NOTE)


class Act(Message):
    type: ActType | OtherAct
    time: int
    by: PlayerId | None
    """None is the operator."""
    player_id: PlayerId | None = None
    game_id: GameId | None = None
    until: int | None = None
    detail: str = ""
    """The name before a `rename`, the rule of `limit_chat`, the command given in a `room`, the id
    of a `tournament` or a `meeting` whose card was edited, or the list of `add_words`."""
    note: str = ""


class Acting(Caller):
    act: NewAct


class Page(Message):
    offset: int = Field(0, ge=0, le=2**31)


class ReportsPage(Page):
    closed: bool = False


class ReportsQuery(ReportsPage, Caller):
    pass


class ActsQuery(Page, Caller):
    pass


class Reports(Message):
    total: int
    reports: list[Report]


class Acts(Policy):
    total: int
    acts: list[Act]


class StandingQuery(Caller):
    other: PlayerId


class Sanctions(Message):
    guest: bool
    moderator: bool
    muted_until: int | None
    banned_until: int | None
    banned: bool
    """By the operator, with no end."""


POLICY: Final = Call("auth.policy", Empty, Policy)
RIGHTS: Final = Call("auth.rights", Caller, Rights)
REPORT: Final = Call("auth.report", Complaint, Empty)
REPORTS: Final = Call("auth.reports", ReportsQuery, Reports)
ACT: Final = Call("auth.act", Acting, Act)
ACTS: Final = Call("auth.acts", ActsQuery, Acts)
RECORD: Final = Call("auth.record", Act, Empty)
SANCTIONS: Final = Call("auth.sanctions", StandingQuery, Sanctions)
