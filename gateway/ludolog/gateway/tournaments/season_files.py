"""The standings of a meeting and the table of a season, for a spreadsheet."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Final, Literal

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.meetings import MeetingReport, MeetingRow
from ludolog.contracts.seasons import Season, SeasonRow
from ludolog.runtime.spreadsheets import as_csv, as_text

Language = Literal["en", "fr"]

_WHO: Final = ("place", "name", "category", "category_place", "club")
_MEETING_KEYS: Final = (*_WHO, "total", "par", "negative", "percent", "namesake", "player_id")
_SEASON_KEYS: Final = (
    *_WHO,
    "points",
    "played",
    "total",
    "par",
    "percent",
    "namesake",
    "player_id",
)
_WORDS: Final = {
    "place": ("Rank", "Rang"),
    "name": ("Name", "Nom"),
    "category": ("Category", "Catégorie"),
    "category_place": ("Rank in category", "Rang dans la catégorie"),
    "club": ("Club", "Club"),
    "total": ("Total", "Total"),
    "par": ("Top", "Top"),
    "negative": ("Negative", "Négatif"),
    "percent": ("Percentage", "Pourcentage"),
    "points": ("Points", "Points"),
    "played": ("Played", "Jouées"),
    "namesake": ("Same name", "Homonyme"),
    "player_id": ("Account", "Compte"),
    "table": ("Table", "Table"),
    "left_out": ("not counted", "ne compte pas"),
}


def _word(key: str, language: Language) -> str:
    return _WORDS[key][language == "fr"]


def _heading(key: str, about: str, counts: bool, language: Language) -> str:
    """It begins with our own word, so that an event's name cannot make it a formula."""
    heading = f"{_word(key, language)} {about}"
    return heading if counts else f"{heading} ({_word('left_out', language)})"


def _cells(row: MeetingRow | SeasonRow, keys: tuple[str, ...], name: str | None) -> list[object]:
    percent = None if row.percent is None else Decimal(row.percent).scaleb(-2)
    fields = dict(row) | {"name": name, "percent": percent}
    return [as_text(fields[key]) for key in keys]


def meeting_csv(report: MeetingReport, language: Language) -> bytes:
    header = [_word(key, language) for key in _MEETING_KEYS] + [
        _heading(key, f"{number} · {game.game_id}", game.status == "final", language)
        for number, game in enumerate(report.games, 1)
        for key in ("table", "total")
    ]
    rows = (
        _cells(row, _MEETING_KEYS, row.name)
        + [cell for it in row.games for cell in ((it.table, it.total) if it else (None, None))]
        for row in report.standings
    )
    return as_csv(header, rows, language == "fr")


def season_csv(season: Season, names: Mapping[PlayerId, str | None], language: Language) -> bytes:
    events = [(it.name, it.status == "finished") for it in season.tournaments]
    events += [(it.name, it.counts) for it in season.meetings]
    header = [_word(key, language) for key in _SEASON_KEYS] + [
        _heading("place", f"{number} · {name}", counts, language)
        for number, (name, counts) in enumerate(events, 1)
    ]
    rows = (
        [*_cells(it, _SEASON_KEYS, it.name or (it.player_id and names[it.player_id])), *it.places]
        for it in season.table
    )
    return as_csv(header, rows, language == "fr")
