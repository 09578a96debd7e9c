"""Who is running. Every process beats on the bus, for those who need to know."""

import time
from typing import Final

import msgspec
from nats.aio.msg import Msg

from ludolog.runtime.write_faults import WriteFault

METRICS_SUBJECT: Final = "ops.metrics"
BEAT_SECONDS: Final = 0.3
SILENCE_SECONDS: Final = 1.2


def beat_subject(service: str) -> str:
    return f"ops.beat.{service}"


class Beat(msgspec.Struct):
    service: str
    instance: str
    ready: bool
    partitions: list[int] | None
    """Those it serves, or None if any instance of the service can answer anything."""
    write_faults: tuple[WriteFault, ...] = ()
    leads: bool | None = None
    """If its service needs an elected leader besides its partitions' owners."""


class Peers:
    def __init__(self) -> None:
        self._heard: dict[str, float] = {}
        self._beats: dict[str, Beat] = {}

    def hear(self, message: Msg) -> None:
        beat = msgspec.msgpack.decode(message.data, type=Beat)
        self._beats[beat.instance] = beat
        self.note(beat.instance)

    def note(self, instance: str) -> None:
        """Any message from a process shows that it lives."""
        self._heard[instance] = time.monotonic()

    def is_alive(self, instance: str) -> bool:
        return time.monotonic() - self._heard.get(instance, -SILENCE_SECONDS) < SILENCE_SECONDS

    def heard_lately(self) -> set[str]:
        return set(filter(self.is_alive, self._heard))

    def forget_silent(self) -> None:
        for instance in [each for each in self._heard if not self.is_alive(each)]:
            del self._heard[instance]
            self._beats.pop(instance, None)

    def alive(self) -> list[Beat]:
        return [beat for beat in self._beats.values() if self.is_alive(beat.instance)]

    def write_faults(self) -> set[WriteFault]:
        return {fault for beat in self.alive() for fault in beat.write_faults}

    def can_serve(self, service: str, partitions: int) -> bool:
        beats = [beat for beat in self.alive() if beat.service == service and beat.ready]
        if {beat.leads for beat in beats} == {False}:
            return False
        if any(beat.partitions is None for beat in beats):
            return True
        return len({each for beat in beats for each in beat.partitions or ()}) == partitions
