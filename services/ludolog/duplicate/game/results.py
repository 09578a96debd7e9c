"""Standings, and what lobbies, histories and leaderboards learn of a game."""

from typing import Final, NamedTuple

from ludolog.duplicate.arbitration.scorebook import Scorebook
from ludolog.duplicate.contracts.turns import LexiconId
from ludolog.duplicate.game import tally
from ludolog.duplicate.game.contest import Contest, Player, percent
from ludolog.duplicate.tiles import FORMULAS
from ludolog.sdk import Leaderboard, PlayerId, Score, Standing, Status, Summary

TOPPING: Final = "duplicate-topping"
BOARDS: Final = (
    *(Leaderboard(board=f"duplicate-{formula}", unit="percent") for formula in FORMULAS),
    Leaderboard(board=TOPPING, unit="ms"),
)


class Placed(NamedTuple):
    rank: int
    who: PlayerId
    player: Player


def lexicon_number(lexicon: LexiconId) -> int:
    """Stats are integers, and this one is exact in JavaScript too."""
    return int(lexicon.hash[:12], 16)


def ranking(contest: Contest) -> list[Placed]:
    """Equal players share a rank."""
    topping = contest.options.topping
    merit = {who: (each.ms * topping, -each.total) for who, each in contest.players.items()}
    order = sorted(merit, key=merit.__getitem__)
    ranks = {merit[who]: rank for rank, who in reversed(list(enumerate(order, 1)))}
    return [Placed(ranks[merit[who]], who, contest.players[who]) for who in order]


def is_unaided(contest: Contest, player: Player) -> bool:
    """An arbiter can enter any score, so an arbitrated game is compared with no other."""
    options = contest.options
    return not (
        player.aided or options.target or options.arbitration or contest.handed_in or contest.quit
    )


def is_ranked(contest: Contest, player: Player) -> bool:
    options = contest.options
    comparable = not options.topping or options.played_formula == "normal"
    return options.source == "bag" and comparable and is_unaided(contest, player)


def is_compared(contest: Contest, player: Player) -> bool:
    """On a leaderboard, or with the first attempts at a numbered game."""
    is_numbered = contest.options.source == "numbered"
    return is_unaided(contest, player) if is_numbered else is_ranked(contest, player)


def summary(contest: Contest) -> Summary:
    if "summary" not in contest.shown:
        options = contest.options
        mode = options.played_formula if options.source == "bag" else options.source
        contest.shown["summary"] = Summary(
            mode="club" if contest.scorebook else "topping" if options.topping else mode,
            status=_status(contest),
            public=options.public,
            capacity=contest.edition.seats if options.table else 1,
            players=_standings(contest),
        )
    known: Summary = contest.shown["summary"]
    return known


def _status(contest: Contest) -> Status:
    if contest.status == "finished":
        return "abandoned" if contest.abandoned else "finished"
    return "waiting" if contest.status == "waiting" else "playing"


def _standings(contest: Contest) -> list[Standing]:
    if contest.status == "finished" and contest.scorebook:
        return _arbitrated(contest, contest.scorebook)
    if contest.status == "finished":
        return [_final(contest, placed) for placed in ranking(contest)]
    if contest.options.table:
        return [
            Standing(player_id=who, bot=False)
            for who, player in contest.players.items()
            if not player.left or who == contest.host or contest.edition.lists_leavers
        ]
    return [
        Standing(player_id=who, bot=False, stats=_stats(contest, player.total, player.ms))
        for who, player in contest.players.items()
    ]


def _arbitrated(contest: Contest, book: Scorebook) -> list[Standing]:
    """Only those with an account are listed, each with their place among all."""
    ending = {"unaided": 0, "quit": int(contest.quit)}
    return [
        Standing(player_id=who, bot=False, place=rank, stats=_stats(contest, total) | ending)
        for rank, table, total, _ in tally.lines(contest, book).values()
        if (who := book.seats[table].player)
    ]


def _final(contest: Contest, placed: Placed) -> Standing:
    rank, who, player = placed
    options, tops, score = contest.options, contest.tops, None
    if tops and is_ranked(contest, player):
        # Solos are left out, since one who plays alone cannot earn any.
        board = f"duplicate-{options.played_formula}"
        score = Score(board=board, value=percent(player.points, tops))
        if options.topping:
            score = Score(board=TOPPING, value=player.ms // len(contest.finders))
    stats = _stats(contest, player.total, player.ms)
    stats.update(unaided=int(is_unaided(contest, player)), quit=int(contest.quit))
    return Standing(player_id=who, bot=False, place=rank, stats=stats, score=score)


def _stats(contest: Contest, total: int, ms: int = 0) -> dict[str, int]:
    tops, options = contest.tops, contest.options
    stats = {"moves": len(contest.finders), "total": total, "tops": tops}
    stats["percent"] = percent(total, tops)
    if options.topping:
        stats["ms"] = ms
    if options.number:
        stats.update(number=options.number, lexicon=lexicon_number(contest.lexicon))
    return stats
