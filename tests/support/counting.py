"""The smallest game that the host can run: players add to a total, until someone stops it."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Standing, Summary
from ludolog.sdk import GamePlugin
from ludolog.sdk.capabilities import Referee, Timers
from ludolog.sdk.moves import Command, Event, GameAbandoned, Relay
from ludolog.sdk.rules import Rules
from tests.support.runs import ADA

LONG_MS = 10**7


class Open(Command, tag="open"):
    opens: ClassVar[bool] = True
    stop_after_ms: int | None = None


class Add(Command, tag="add"):
    real_time: ClassVar[bool] = True
    amount: int
    padding: str = ""


class Stop(Command, tag="stop"):
    pass


class NoteOutage(Command, tag="outage"):
    pass


class Changed(Event, tag="changed"):
    relay: ClassVar[Relay] = Relay.AT_ONCE
    total: int = 0
    outages: int = 0
    deadline: int | None = None


class Stopped(Event, tag="stopped"):
    pass


@dataclass
class Count:
    seed: bytes
    total: int = 0
    outages: int = 0
    deadline: int | None = None
    stopped: bool = False


def decide(count, command, context):
    match command:
        case Open(stop_after_ms=ms):
            yield Changed(deadline=ms and context.now + ms)
        case Add(amount=amount):
            if count.total + amount < 0:
                raise Refusal("wrong_state", "The total cannot go below 0.")
            yield Changed(total=amount)
            if amount == 13:
                raise RuntimeError("a fault in the rules, after an event was applied")
        case NoteOutage():
            yield Changed(outages=1)
        case Stop():
            yield Stopped()


def evolve(count, event):
    if isinstance(event, Stopped | GameAbandoned):
        count.stopped = True
    else:
        count.total += event.total
        count.outages += event.outages
        count.deadline = count.deadline or event.deadline


class Timer(Referee):
    def due(self, count, now, present):
        if count.deadline and now >= count.deadline:
            yield Stop()

    def on_outage(self, count, now):
        if count.deadline:
            yield NoteOutage()


def summary(count):
    standing = Standing(player_id=ADA, bot=False)
    status = "finished" if count.stopped else "playing"
    return Summary(mode="count", status=status, public=True, capacity=1, players=[standing])


COUNTING = Rules(
    version=1,
    commands=Open | Add | Stop | NoteOutage,
    events=Changed | Stopped,
    start=Count,
    decide=decide,
    evolve=evolve,
    view=lambda count, _: {"total": count.total, "outages": count.outages},
    summary=summary,
    capabilities=[Timers(Timer)],
)


def counting(rules=COUNTING, **more):
    return GamePlugin(kind="counting", rules=[rules], page=Path(__file__).parent, **more)
