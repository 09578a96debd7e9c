"""The sums of a meeting and of a season, and whose results they are."""

import random

import pytest

from ludolog.contracts.meetings import CountedGame, MeetingReport
from ludolog.contracts.score_sheets import Label, Scores, ScoreSheet, Total
from ludolog.tournament.standings.meeting import meeting_standings
from ludolog.tournament.standings.season import meeting_round, season_table, tournament_round

RUNNING = ScoreSheet(scores=None, labels=[])


def sheet(*rows, par=1000, status="final"):
    """A row is a name and a total, and perhaps a map with `player`, `category` and `club`."""
    totals, labels = [], []
    for table, (name, total, *rest) in enumerate(rows, 1):
        more = dict(*rest)
        player, seat = more.pop("player", None), 100 - table
        totals.append(Total(seat=seat, table=table, player_id=player, total=total))
        labels.append(Label(seat=seat, name=name, **more))
    scores = Scores(status=status, time=0, par=par, totals=totals, invitation=None)
    return ScoreSheet(scores=scores, labels=labels)


def totals(*sheets, **accounts):
    return [(it.name, it.total, it.namesake) for it in meeting_standings(sheets, accounts)]


def evening(time, *sheets, **accounts):
    statuses = [it.scores.status if it.scores else "running" for it in sheets]
    games = [CountedGame(game_id="game", status=it) for it in statuses]
    heading = {"meeting_id": "meeting", "name": "", "series": None, "organiser": "ada"}
    standings = meeting_standings(sheets, accounts)
    return meeting_round(MeetingReport(**heading, time=time, games=games, standings=standings))


def test_totals_are_added_up_over_the_final_games_and_ranked_by_category():
    senior, junior = {"category": "Senior"}, {"category": "Junior"}
    first = sheet(("Ann", 900, senior), ("Bob", 800, junior), ("Cy", 700, {"category": "senior"}))
    given_up = sheet(("Cy", 500), status="given_up")
    last = sheet(("Dee", 499), ("Bob", 400), ("Ann", 300), par=500)
    rows = meeting_standings([first, given_up, RUNNING, None, last], {})
    assert [
        (it.place, it.name, it.total, it.negative, it.percent, it.category, it.category_place)
        for it in rows
    ] == [
        (1, "Ann", 1200, -300, 8000, "Senior", 1),
        (1, "Bob", 1200, -300, 8000, "Junior", 1),
        (3, "Cy", 700, -300, 7000, "Senior", 2),
        (4, "Dee", 499, -1, 9980, "", None),
    ]
    played = [it and (it.table, it.total) for it in rows[0].games]
    assert played == [(1, 900), None, None, None, (3, 300)]


@pytest.mark.parametrize(
    ("one", "other", "are_one"),
    [
        ("Hélène Lefèvre", "LEFEVRE,  He\u0301le\u0300ne", True),
        ("Jean-Pierre Le Gall", "LEGALL Jean Pierre", True),
        ("Marie Anne Roy", "Anne Marie Roy", True),
        ("Lætitia d’Arc", "D'ARC Laetitia", True),
        ("Иван Петров", "ПЕТРОВ Иван", True),
        ("Roland Petit", "Arnold Petit", False),
        ("Jean Martin", "Jean Martin 2", False),
        ("Иван", "Пётр", False),
        ("?", "?", False),
        ("", "", False),
    ],
)
def test_a_name_is_the_same_however_it_is_typed(one, other, are_one):
    assert len(totals(sheet((one, 1)), sheet((other, 2)))) == (1 if are_one else 2)


def test_an_account_is_one_person_and_joins_paper_by_the_name_in_the_roster():
    phone = {"player": "ann"}
    games = sheet(("Ann Roy", 1)), sheet(("ROY Ann", 2, phone)), sheet(("", 4, phone))
    assert totals(*games, ann="annie") == [("ROY Ann", 7, False)]
    assert totals(games[0], games[2], ann="Ann Roy") == [("Ann Roy", 5, False)]
    assert totals(games[2], games[2], ann=None) == [(None, 8, False)]
    # Someone whom the arbiter has named cannot take another's points by renaming their account.
    absent = sheet(("Bob", 50))
    assert totals(*games, absent, ann="Bob") == [("Bob", 50, False), ("ROY Ann", 7, False)]
    rounds = [evening(at, game, ann="Bob") for at, game in enumerate((*games, absent))]
    assert [(it.name, it.total) for it in season_table(rounds, "points")] == [
        ("ROY Ann", 7),
        ("Bob", 50),
    ]


def test_namesakes_are_marked_and_told_apart_by_their_clubs():
    lyon, metz = {"club": "Lyon"}, {"club": "Metz"}
    games = (
        sheet(("Jo Li", 1, lyon), ("Li Jo", 10, metz)),
        sheet(("Jo Li", 20, metz), ("Jo Li", 2, lyon)),
    )
    assert totals(*games) == [("Jo Li", 30, True), ("Jo Li", 3, True)]
    alike = sheet(("Jo Li", 1), ("Jo Li", 2)), sheet(("Jo Li", 4)), sheet(("Jo Li", 8))
    assert totals(*alike) == [("Jo Li", 12, True), ("Jo Li", 2, True), ("Jo Li", 1, True)]


def test_no_result_is_lost_or_doubled_whoever_is_who():
    chance = random.Random(19)
    for _ in range(300):
        games = []
        for _ in range(4):
            players = chance.sample(["a", "b", "c", None, None, None], 4)
            rows = [
                (name, chance.randrange(900), {"player": player, "club": chance.choice("XY")})
                for player in players
                for name in [chance.choice(["Jo Li", "LI JO", "Al", "Bo", ""])]
            ]
            games.append(sheet(*rows))
        names = {"a": "Al", "b": "Jo Li", "c": None}
        rows = meeting_standings(games, names)
        for at, game in enumerate(games):
            shown = sorted((it.table, it.total) for row in rows if (it := row.games[at]))
            assert shown == [(it.table, it.total) for it in game.scores.totals]
        assert all(row.total == sum(it.total for it in row.games if it) for row in rows)
        rounds = [evening(0, *games[:2], **names), evening(1, *games[2:], **names)]
        table = season_table(rounds, "points")
        assert sum(it.total for it in table) == sum(it.total for it in rows)
        assert all(it.played == sum(map(bool, it.places)) for it in table)


def test_a_season_goes_by_points_or_by_percentage():
    ann = {"player": "ann", "category": "B"}
    rounds = [
        tournament_round(5, 2, {"zed": 1, "ann": 2}),
        evening(9, sheet(("Ann", 300, ann), ("Cy", 475, {"category": "B"}), par=500)),
        evening(1, sheet(("ann", 900, {"category": "A"}), ("Bob", 800), ("", 1))),
        evening(2, sheet(("Bob", 999)), RUNNING),
    ]

    def shown(order):
        return [
            (it.place, it.name or it.player_id, it.points, it.played, it.percent, it.category_place)
            for it in season_table(rounds, order)
        ]

    assert shown("points") == [
        (1, "Ann", 5, 3, 8000, 1),
        (2, "Bob", 2, 1, 8000, None),
        (2, "zed", 2, 1, None, None),
        (2, "Cy", 2, 1, 9500, 2),
        (5, None, 1, 1, 10, None),
    ]
    assert [(place, name, among) for place, name, *_, among in shown("percent")] == [
        (1, "Cy", 1),
        (2, "Ann", 2),
        (2, "Bob", None),
        (4, None, None),
        (5, "zed", None),
    ]
    best = season_table(rounds, "points")[0]
    assert (best.places, best.percents) == ([2, 2, 1, None], [None, 6000, 9000, None])
