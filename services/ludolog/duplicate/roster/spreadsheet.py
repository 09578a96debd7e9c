"""A table's results as a file for a spreadsheet."""

from decimal import Decimal
from typing import Final, Literal

from ludolog.duplicate.contracts.roster import Placing, Results
from ludolog.runtime.spreadsheets import as_csv, as_text

_HEADERS: Final = {
    "en": (
        "Rank", "Name", "Category", "Rank in category", "Table", "Club", "Total", "Negative",
        "Percentage", "Solos", "Warnings", "Deductions",
    ),
    "fr": (
        "Rang", "Nom", "Catégorie", "Rang dans la catégorie", "Table", "Club", "Total", "Négatif",
        "Pourcentage", "Solos", "Avertissements", "Pénalités",
    ),
}  # fmt: skip


def _row(it: Placing) -> list[object]:
    return [
        it.rank,
        as_text(it.name or f"Table {it.table}"),
        as_text(it.category),
        it.category_rank,
        it.table,
        as_text(it.club),
        it.total,
        it.negative,
        Decimal(it.percent).scaleb(-2),
        it.solos,
        it.warnings,
        it.deductions,
    ]


def standings_csv(results: Results, language: Literal["en", "fr"]) -> bytes:
    return as_csv(_HEADERS[language], map(_row, results.standings), language == "fr")
