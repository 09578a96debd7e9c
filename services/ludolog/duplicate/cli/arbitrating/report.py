"""The standings, as JSON, as CSV and as a table to read."""

from collections import defaultdict
from typing import Any, Final

from ludolog.duplicate.arbitration.marking import standings
from ludolog.duplicate.cli.arbitrating.filing import Filing
from ludolog.duplicate.game.contest import percent
from ludolog.runtime.spreadsheets import as_csv, as_text
from ludolog.sdk import plain

Standing = dict[str, Any]

_FIGURES: Final = ("total", "negative", "percent", "solos", "warnings", "deductions")
_CSV_KEYS: Final = ("rank", "name", *_FIGURES, "category", "category_rank", "club")


def ranked(filing: Filing) -> list[Standing]:
    tops, rows = sum(filing.book.tops), []
    categories: dict[str, list[int]] = defaultdict(list)
    for rank, seat, total, marks in standings(filing.book):
        player = filing.players[seat]
        category, club = (member.category, member.club) if (member := player.member) else ("", "")
        (peers := categories[category]).append(total)
        rows.append(
            {
                "name": player.name,
                "total": total,
                "negative": total - tops,
                "rank": rank,
                "percent": percent(total, tops),
                "solos": sum(mark.solo for mark in marks),
                "warnings": sum(mark.warning is not None for mark in marks),
                "deductions": sum(mark.deduction for mark in marks),
                "category": category or None,
                "category_rank": peers.index(total) + 1 if category else None,
                "club": club or None,
                "marks": plain(marks),
            }
        )
    return rows


def in_csv(rows: list[Standing]) -> bytes:
    shown = (row | {"percent": row["percent"] / 100} for row in rows)
    return as_csv(_CSV_KEYS, ([as_text(row[key]) for key in _CSV_KEYS] for row in shown))


def in_words(rows: list[Standing], tops: list[int]) -> str:
    has_categories = any(row["category"] for row in rows)
    width = max(len(name) for name in ("Name", *(row["name"] for row in rows)))
    widths = [">4", str(width), *(f">{len(key)}" for key in _FIGURES), ""]
    columns = "  ".join(f"{{:{each}}}" for each in widths).format
    lines = [columns("Rank", "Name", *map(str.title, _FIGURES), "Category" * has_categories)]
    for row in rows:
        figures = (f"{row[key] / 100:.2f}" if key == "percent" else row[key] for key in _FIGURES)
        category = f"{row['category']} ({row['category_rank']})" if row["category"] else ""
        lines.append(columns(row["rank"], row["name"], *figures, category))
    ending = f"The sheet scores {sum(tops)} in {len(tops)} move{'s' * (len(tops) > 1)}."
    return "\n".join([*map(str.rstrip, lines), "", ending])
