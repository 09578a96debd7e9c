"""The tables: measurements side by side, and figures beside their targets."""

from typing import NamedTuple

from rich import box
from rich.table import Table


class Goal(NamedTuple):
    measure: str
    figure: float | None
    must: float
    push: float | None = None
    higher_is_better: bool = False

    @property
    def met(self):
        if self.figure is None:
            return False
        return self.figure >= self.must if self.higher_is_better else self.figure <= self.must


class Findings(NamedTuple):
    windows: dict
    """Measurements, by the heading of their column."""
    goals: list
    details: dict

    def as_json(self):
        goals = [goal._asdict() | {"met": goal.met} for goal in self.goals]
        return self._asdict() | {"goals": goals}


def _each_second(count):
    return lambda figures: figures[count] / figures["seconds"]


def _per(count, divisor):
    return lambda figures: _each_second(count)(figures) / (figures[divisor] or float("nan"))


_LINES = {
    "Seconds": "seconds",
    "Sockets": "sockets",
    "Players in play, on average": "playing",
    "Counting down, %": lambda f: 100 * f["counting_down"] / f["viewers"],
    "Out, between matches or watching, %": (
        lambda f: 100 * (1 - (f["playing"] + f["counting_down"]) / f["viewers"])
    ),
    "Input messages a second": "messages_a_second",
    "Receipts by others, per message": lambda f: f["deliveries"] / (f["messages"] or 1),
    "Pieces a second, per player": _per("pieces", "playing"),
    "Key events a second": _each_second("keys"),
    "Rows cleared": "rows",
    "Garbage rows sent": "garbage",
    "Matches ended": "matches_ended",
    "Send to receipt, p50, ms": "p50_ms",
    "Send to receipt, p99, ms": "p99_ms",
    "Download per viewer, bytes a second": _per("bytes_received", "viewers"),
    "Desyncs": "desyncs",
    "Refusals": lambda f: ", ".join(f"{n} {code}" for code, n in f["refusals"].items()) or 0,
    "Outages": "outages",
    "Boards advanced": "advanced",
    "Stale notices, reconnects": lambda f: f"{f['stale']}, {f['reconnects']}",
    "Generator, share of its core": "generator_cpu",
    "Generator, loop delay p99, ms": "generator_lag_p99_ms",
    "Server, µs of CPU per input message": "cpu_us_per_message",
    "Server, share of its core": "server_cpu",
}


def show_findings(console, part, findings):
    windows = findings.windows
    table = _table(part, *windows)
    for label, line in _LINES.items():
        table.add_row(
            label, *(_text(line(f) if callable(line) else f[line]) for f in windows.values())
        )
    shared = [f["cpu"] for f in windows.values() if len(f["cpu"]) > 1]
    for name in dict.fromkeys(name for cpu in shared for name in cpu):
        table.add_row(f"  {name}", *(_text(f["cpu"].get(name)) for f in windows.values()))
    console.print(table)
    for label, detail in findings.details.items():
        console.print(f"{label}: {_text(detail)}")
    for heading, figures in windows.items():
        for warning in figures["warnings"]:
            console.print(f"{heading}: {warning}", style="bold red")


def show_goals(console, goals):
    table = _table("Measure", "Figure", "Must reach", "Push toward", "")
    for goal in goals:
        must = ("≥ " if goal.higher_is_better else "≤ ") + _text(goal.must)
        verdict = "met" if goal.met else "MISSED"
        table.add_row(goal.measure, _text(goal.figure), must, _text(goal.push), verdict)
    console.print(table)


def _table(first, *others):
    table = Table(first, box=box.SIMPLE_HEAD)
    for heading in others:
        table.add_column(heading, justify="right")
    return table


def _text(value):
    match value:
        case None:
            return ""
        case dict():
            return ", ".join(f"{name} {_text(each)}" for name, each in value.items())
        case list():
            return " ".join(map(_text, value))
        case float() if abs(value) < 100:
            return f"{value:.3g}" if abs(value) >= 0.1 else f"{value:.3f}"
        case float() | int():
            return f"{value:,.0f}"
    return str(value)
