"""A table's standings joined with its roster."""

from collections.abc import Mapping
from typing import Final

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.duplicate.contracts.roster import Entry, Placing, Results
from ludolog.duplicate.roster.stored import Person, StoredRoster, View

_FIGURES: Final = ("rank", "total", "negative", "percent", "solos", "warnings", "deductions")


def entries(roster: StoredRoster, view: View) -> list[Entry]:
    """In the order of the standings."""

    def entry(standing: View) -> Entry:
        person = roster.people.get(standing["seat"], Person())
        seat = {key: standing[key] for key in ("seat", "table", "player_id")}
        return Entry(**seat, name=person.name, category=person.category, club=person.club)

    return [*map(entry, view["standings"])]


def results(
    game: GameId, roster: StoredRoster, view: View, names: Mapping[PlayerId, str | None]
) -> Results:
    """Categories that differ only in case are one, and equal totals share a rank in it."""
    people = list(zip(entries(roster, view), view["standings"], strict=True))
    ranks: dict[str, list[int]] = {}
    for entry, standing in people:
        ranks.setdefault(entry.category.lower(), []).append(standing["rank"])

    def placing(entry: Entry, standing: View) -> Placing:
        name = entry.name or (entry.player_id and names.get(entry.player_id)) or ""
        rank = ranks[entry.category.lower()].index(standing["rank"]) + 1
        fields = dict(entry) | {key: standing[key] for key in _FIGURES}
        fields["name"] = name
        return Placing(**fields, category_rank=rank if entry.category else None)

    is_over = view["status"] == "finished"
    return Results(
        game_id=game,
        invitation=view["invitation"],
        title=roster.title,
        arbiter=roster.arbiter,
        began=view["began"],
        status="provisional" if not is_over else "stopped" if view["quit"] else "final",
        moves=len(view["turns"]),
        tops=view["tops"],
        standings=[placing(*each) for each in people],
    )
