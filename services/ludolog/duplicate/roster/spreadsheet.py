"""A table's results as a file for a spreadsheet."""

import re
from decimal import Decimal
from typing import Final, Literal

from ludolog.duplicate.contracts.roster import Placing, Results
from ludolog.gateway.spreadsheets import as_csv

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
_REFORMATTED: Final = re.compile(r"(?![1-9]\d{0,9}$)[(.,]?\d[\d\s.,/:%)eE+-]*")
"""What a spreadsheet would turn into another number or a date, such as the category 5-6."""


def _text(cell: str) -> str:
    return f"'{cell}" if _REFORMATTED.fullmatch(cell) else cell


def _row(it: Placing) -> list[object]:
    return [
        it.rank,
        _text(it.name or f"Table {it.table}"),
        _text(it.category),
        it.category_rank,
        it.table,
        _text(it.club),
        it.total,
        it.negative,
        Decimal(it.percent).scaleb(-2),
        it.solos,
        it.warnings,
        it.deductions,
    ]


def standings_csv(results: Results, language: Literal["en", "fr"]) -> bytes:
    return as_csv(_HEADERS[language], map(_row, results.standings), language == "fr")
