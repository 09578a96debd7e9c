"""The standings of a meeting: each person's totals, added up over the games that are final."""

from collections.abc import Iterator, Mapping, Sequence

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.meetings import MeetingRow, Played
from ludolog.contracts.score_sheets import ScoreSheet
from ludolog.tournament.standings.people import Appearance, Person, people_of
from ludolog.tournament.standings.ranking import percent, ranked

Names = Mapping[PlayerId, str | None]


def meeting_standings(sheets: Sequence[ScoreSheet | None], names: Names) -> list[MeetingRow]:
    pars = [sheet.scores.par if sheet and sheet.scores else 0 for sheet in sheets]
    rows = []
    for person, fields in ranked(people_of(list(_appearances(sheets, names))), _total):
        results, total = person.results, _total(person)
        par = sum(pars[game] for game in results)
        fields |= {
            "total": total,
            "par": par,
            "negative": total - par,
            "percent": percent(total, par),
        }
        games = [*map(results.get, range(len(sheets)))]
        self_named = bool(fields["name"] and not person.latest("name"))
        rows.append(MeetingRow(**fields, games=games, self_named=self_named))
    return rows


def _total(person: Person[Played]) -> int:
    return sum(it.result.total for it in person.appearances)


def _appearances(sheets: Sequence[ScoreSheet | None], names: Names) -> Iterator[Appearance[Played]]:
    for game, sheet in enumerate(sheets):
        if not (sheet and sheet.scores and sheet.scores.status == "final"):
            continue
        labels = {label.seat: label for label in sheet.labels}
        for each in sheet.scores.totals:
            label, player = labels.get(each.seat), each.player_id
            yield Appearance(
                game,
                Played(table=each.table, total=each.total),
                player,
                name=label.name if label else "",
                account_name=(player and names.get(player)) or "",
                category=label.category if label else "",
                club=label.club if label else "",
            )
