"""The table of a season: points by place in each event, and the percentage over its meetings."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Final, NamedTuple

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.meetings import MeetingReport
from ludolog.contracts.seasons import Order, SeasonRow
from ludolog.tournament.standings.people import Appearance, Person, people_of
from ludolog.tournament.standings.ranking import percent, ranked

MOST_SEASON_ROWS: Final = 500


class Placing(NamedTuple):
    place: int
    points: int
    total: int = 0
    par: int = 0


class Round(NamedTuple):
    """A tournament or a meeting."""

    time: int
    placings: list[Appearance[Placing]]


def tournament_round(time: int, entrants: int, places: Mapping[PlayerId, int]) -> Round:
    placings = (Placing(place, entrants - place + 1) for place in places.values())
    return Round(time, [Appearance(0, *each) for each in zip(placings, places, strict=True)])


def counts(report: MeetingReport) -> bool:
    """Its places are not known while one of its games may still add to them."""
    is_open = any(game.status in ("running", "missing") for game in report.games)
    return bool(report.standings) and not is_open


def meeting_round(report: MeetingReport) -> Round:
    rows = report.standings if counts(report) else []
    placings = [
        Appearance(
            0,
            Placing(row.place, len(rows) - row.place + 1, row.total, row.par),
            row.player_id,
            name="" if row.self_named else row.name or "",
            account_name=row.name or "" if row.self_named else "",
            category=row.category,
            club=row.club,
        )
        for row in rows
    ]
    return Round(report.time, placings)


def season_table(rounds: Sequence[Round], order: Order) -> list[SeasonRow]:
    by_time = sorted(range(len(rounds)), key=lambda at: rounds[at].time)
    occasions = [by_time.index(at) for at in range(len(rounds))]
    appearances = [
        it._replace(occasion=occasion)
        for occasion, at in enumerate(by_time)
        for it in rounds[at].placings
    ]
    best = ranked(people_of(appearances), _points if order == "points" else _by_percent)
    rows = []
    for person, fields in islice(best, MOST_SEASON_ROWS):
        placings, (total, par) = [*map(person.results.get, occasions)], _sums(person)
        row = SeasonRow(
            **fields,
            points=_points(person),
            played=len(person.appearances),
            total=total,
            par=par,
            percent=percent(total, par) if par else None,
            places=[it.place if it else None for it in placings],
            percents=[percent(it.total, it.par) if it and it.par else None for it in placings],
        )
        rows.append(row)
    return rows


def _points(person: Person[Placing]) -> int:
    return sum(it.result.points for it in person.appearances)


def _sums(person: Person[Placing]) -> tuple[int, int]:
    placings = person.results.values()
    return sum(it.total for it in placings), sum(it.par for it in placings)


def _by_percent(person: Person[Placing]) -> tuple[bool, int]:
    total, par = _sums(person)
    return bool(par), percent(total, par)
