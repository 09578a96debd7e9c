"""What an organiser sets. docs/tournaments.md explains each setting."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ludolog.contracts.ids import KIND_PATTERN
from ludolog.contracts.packing import matching
from ludolog.log.record import Time
from ludolog.sdk.disciplines import DISCIPLINE_PATTERN

Format = Literal["single", "double", "round-robin", "swiss", "arena", "heats", "contest"]

MOST_ENTRANTS: Final = 2000
MOST_STAGES: Final = 3
MOST_MATCHES: Final = 20_000
"""In a round robin or an arena."""
MOST_BOTS: Final = 16

FirstTo = Annotated[int, Meta(ge=1, le=15)]


class Stage(Struct, frozen=True, forbid_unknown_fields=True):
    format: Format
    discipline: Annotated[str, matching(DISCIPLINE_PATTERN)] = "versus"
    first_to: FirstTo = 1
    final_first_to: FirstTo | None = None
    """For the final of an elimination or of heats."""
    third_place: bool = False
    """In single elimination."""
    reset: bool = True
    """In double elimination."""
    groups: Annotated[int, Meta(ge=1, le=256)] = 1
    """In a round robin."""
    rounds: Annotated[int, Meta(ge=1, le=15)] | None = None
    """In Swiss. By default, as many as an elimination would have."""
    seconds: Annotated[int, Meta(ge=10, le=31 * 86_400)] = 3600
    """How long an arena or a contest lasts."""
    attempts: Annotated[int, Meta(ge=1, le=20)] = 3
    heat_size: Annotated[int, Meta(ge=3, le=100)] = 8
    advance: Annotated[int, Meta(ge=2, le=MOST_ENTRANTS)] | None = None
    """How many go on to the next stage, if there is one."""


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    game: Annotated[str, matching(KIND_PATTERN)]
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=MOST_STAGES)]
    starts_at: Time
    capacity: Annotated[int, Meta(ge=2, le=MOST_ENTRANTS)] = 64
    by_invitation: bool = False
    seeding: Literal["draw", "rating", "hand"] = "draw"
    check_in_minutes: Annotated[int, Meta(ge=0, le=24 * 60)] = 0
    grace_seconds: Annotated[int, Meta(ge=5, le=1500)] = 180
    """Less than the time after which an idle game is abandoned."""
    delay_seconds: Annotated[int, Meta(ge=0, le=600)] = 0
    appeal_seconds: Annotated[int, Meta(ge=0, le=86_400)] = 600
    signed: bool = False
    """Whether its games take only signed commands."""
    bots: Annotated[int, Meta(ge=0, le=MOST_BOTS)] = 0
    """The entrants of a rehearsal."""

    @property
    def check_in_at(self) -> int | None:
        return self.starts_at - self.check_in_minutes * 60_000 if self.check_in_minutes else None

    def is_check_in_open(self, now: int) -> bool:
        return self.check_in_at is not None and now >= self.check_in_at


def rehearsal_of(terms: Terms, bots: int, now: int) -> Terms:
    """The same stages, cut short, for so many of the server's bots."""
    stages = tuple(
        replace(stage, first_to=1, final_first_to=None, seconds=min(stage.seconds, 60))
        for stage in terms.stages
    )
    return replace(
        terms,
        stages=stages,
        starts_at=now,
        capacity=max(terms.capacity, bots),
        by_invitation=True,
        seeding="draw",
        check_in_minutes=0,
        appeal_seconds=min(terms.appeal_seconds, 120),
        bots=bots,
    )
