"""Firing sequences as XES (IEEE 1849), the event logs that process-mining tools read."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Final
from xml.sax.saxutils import quoteattr

from ludolog.log.aggregate import Aggregate, StoredEvent
from ludolog.towerdefense.firings import Trace, Traces
from ludolog.towerdefense.wiring import NET

_HEAD: Final = """<?xml version="1.0" encoding="UTF-8"?>
<log xes.version="1849-2016" xmlns="http://www.xes-standard.org/">
  <extension name="Concept" prefix="concept" uri="http://www.xes-standard.org/concept.xesext"/>
  <extension name="Time" prefix="time" uri="http://www.xes-standard.org/time.xesext"/>
  <classifier name="Activity" keys="concept:name"/>
  <classifier name="Transition" keys="transition"/>"""


def _text(key: str, value: str) -> str:
    return f'<string key="{key}" value={quoteattr(value)}/>'


_ACTIVITIES: Final = {
    each.id: _text("concept:name", each.name) + _text("transition", each.id)
    for each in NET.net.transitions
}


def firings_as_xes(
    logs: Iterable[tuple[Aggregate, Iterable[StoredEvent]]], only: str | None
) -> Iterator[str]:
    """Nothing comes before all logs are read, and nothing at all if they have no firings."""
    traces = Traces(apart=only)
    for game, events in logs:
        traces.follow(game, events)
    if found := [each for each in traces.all() if only in (None, each.game)]:
        yield from xes_lines(found)


def xes_lines(traces: Iterable[Trace]) -> Iterator[str]:
    yield _HEAD
    for trace in traces:
        yield "  <trace>"
        yield f"    {_text('concept:name', trace.name)}"
        yield f"    {_text('initial', ' '.join(trace.initial))}"
        yield f"    {_text('final', ' '.join(trace.final))}"
        for time, transition in trace.firings:
            when = datetime.fromtimestamp(time / 1000, UTC).isoformat(timespec="milliseconds")
            date = f'<date key="time:timestamp" value="{when}"/>'
            yield f"    <event>{_ACTIVITIES[transition]}{date}</event>"
        yield "  </trace>"
    yield "</log>"
