"""The standings of a meeting and the table of a season, for a spreadsheet."""

from collections.abc import Mapping
from typing import Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.meetings import MeetingReport, MeetingRow
from ludolog.contracts.seasons import Season, SeasonRow
from ludolog.gateway.tournaments.downloads import as_csv

_WHO: Final = ("place", "name", "category", "category_place", "club", "player_id", "namesake")
_MEETING_KEYS: Final = (*_WHO, "total", "par", "negative", "percent")
_SEASON_KEYS: Final = (*_WHO, "points", "played", "total", "par", "percent")


def _cells(row: MeetingRow | SeasonRow, keys: tuple[str, ...], name: str | None) -> list[object]:
    percent = None if row.percent is None else row.percent / 100
    fields = dict(row) | {"name": name, "percent": percent}
    return [fields[key] for key in keys]


def meeting_csv(report: MeetingReport) -> bytes:
    """The heading of a game that does not count says why."""
    games = [
        f"{it.game_id} {key}" + ("" if it.status == "final" else f" ({it.status})")
        for it in report.games
        for key in ("table", "total")
    ]
    rows = (
        _cells(row, _MEETING_KEYS, row.name)
        + [cell for it in row.games for cell in ((it.table, it.total) if it else (None, None))]
        for row in report.standings
    )
    return as_csv([*_MEETING_KEYS, *games], rows)


def season_csv(season: Season, names: Mapping[PlayerId, str | None]) -> bytes:
    """A heading begins with our own word, so that an event's name cannot make it a formula."""
    events = [(it.name, it.status == "finished") for it in season.tournaments]
    events += [(it.name, it.counts) for it in season.meetings]
    header = [
        f"place {number}{'' if counts else ' (not counted)'}: {name}"
        for number, (name, counts) in enumerate(events, 1)
    ]
    rows = (
        [*_cells(it, _SEASON_KEYS, it.name or (it.player_id and names[it.player_id])), *it.places]
        for it in season.table
    )
    return as_csv([*_SEASON_KEYS, *header], rows)
