"""What is shown of an arbitrated game's scorebook."""

from typing import Any

from ludolog.duplicate.arbitration.marking import Line, standings
from ludolog.duplicate.arbitration.scorebook import Scorebook
from ludolog.duplicate.game.contest import Contest, percent
from ludolog.duplicate.game.control import not_arbitrated
from ludolog.sdk import plain


def lines(contest: Contest, book: Scorebook) -> dict[int, Line]:
    """By table, best first."""
    if "lines" not in contest.shown:
        contest.shown["lines"] = {line.table: line for line in standings(book)}
    known: dict[int, Line] = contest.shown["lines"]
    return known


def finders(contest: Contest, book: Scorebook) -> list[int]:
    marks = [line.marks for line in lines(contest, book).values()]
    return [
        sum(bool(each[at].by) and each[at].score >= top for each in marks)
        for at, top in enumerate(book.tops)
    ]


def standing(contest: Contest, book: Scorebook, line: Line) -> dict[str, Any]:
    seat, tops, marks = book.seats[line.table], sum(book.tops), line.marks
    player = contest.players[seat.player] if seat.player else None
    return {
        "table": line.table,
        "seat": seat.serial,
        "player_id": seat.player,
        "rank": line.rank,
        "total": line.total,
        "negative": line.total - tops,
        "percent": percent(line.total, tops),
        "solos": sum(mark.solo for mark in marks),
        "ms": 0,
        "left": player.left if player else seat.last is not None,
        "aided": bool(player and player.aided),
        "last": plain(marks[-1]) if marks else None,
        "warnings": sum(mark.warning is not None for mark in marks),
        "deductions": sum(mark.deduction for mark in marks),
        "moves": [seat.first, seat.last],
    }


def scorebook(contest: Contest, about: dict[str, int]) -> dict[str, Any]:
    """Every mark, or those of the `move` or the `table` that is asked about."""
    if (book := contest.scorebook) is None:
        raise not_arbitrated()
    move, table = about.get("move"), about.get("table")
    wanted = slice(move - 1, move) if move else slice(None)
    return {
        "status": contest.status,
        "quit": contest.quit,
        "host": contest.host,
        "correctors": list(contest.correctors),
        "began": contest.began,
        "lexicon": plain(contest.lexicon),
        "formula": contest.options.played_formula,
        "settings": plain(book.settings),
        "rulings": dict(book.rulings),
        "tops": sum(book.tops),
        "turns": [
            {key: plain(getattr(turn, key)) for key in ("draw", "rack", "top", "placed", "stays")}
            | {"finders": found}
            for turn, found in zip(contest.closed, finders(contest, book), strict=True)
        ],
        "standings": [
            standing(contest, book, line) | {"marks": plain(line.marks[wanted])}
            for line in lines(contest, book).values()
            if table in (None, line.table)
        ],
    }
