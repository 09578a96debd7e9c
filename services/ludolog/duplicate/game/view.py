"""What is shown of a game. Turns to come, and others' moves until they close, never are."""

from typing import Any, Final

from ludolog.duplicate.board import ROWS, SIZE
from ludolog.duplicate.contracts import events
from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.game.contest import Contest, Player
from ludolog.duplicate.game.results import Placed, is_compared, is_ranked, percent, ranking
from ludolog.duplicate.tiles import spelt
from ludolog.sdk import Event, PlayerId, plain
from ludolog.sdk.capabilities import plain_words

_OWN_KEYS: Final = ("sheet", "lexicon")


def view(contest: Contest, viewer: PlayerId | None) -> dict[str, Any]:
    return {**common_view(contest), **own_view(contest, viewer)}


def common_view(contest: Contest) -> dict[str, Any]:
    if "view" not in contest.shown:
        contest.shown["view"] = _for_all(contest)
    players = contest.players
    return {
        **contest.shown["view"],
        "answered": [who for who, each in players.items() if each.slip.answered_ms is not None],
    }


def own_view(contest: Contest, viewer: PlayerId | None) -> dict[str, Any]:
    player = contest.players.get(viewer) if viewer else None
    return {"you": _own(contest, player) if player else None}


def clock_runs(contest: Contest, who: PlayerId) -> bool:
    return (contest.is_timed or contest.options.topping) and contest.owes_a_move(who)


def _for_all(contest: Contest) -> dict[str, Any]:
    options, tops = contest.options, contest.tops
    turn = contest.turn if contest.status == "thinking" else None
    closed = zip(plain(contest.closed), contest.finders, strict=True)
    return {
        "status": contest.status,
        "options": {
            **{key: value for key, value in plain(options).items() if key not in _OWN_KEYS},
            "formula": options.played_formula,
            "competition": options.judges_late,
            "source": options.source,
        },
        "lexicon": plain(contest.lexicon),
        "host": contest.host,
        "board": contest.stock.board.rows,
        "unplayed": spelt(contest.stock.unplayed),
        "move": len(contest.finders) + bool(turn),
        "draw": turn.draw if turn else None,
        "rack": turn.rack if turn else None,
        "target": turn.top if turn and options.target else None,
        "opened": contest.opened if turn else None,
        "deadline": contest.deadline,
        "paused": contest.paused,
        "no_move": contest.no_move,
        "turns": [{**fields, "finders": finders} for fields, finders in closed],
        "tops": tops,
        "standings": [_standing(placed, tops) for placed in ranking(contest)],
        "quit": contest.quit,
    }


def _standing(placed: Placed, tops: int) -> dict[str, Any]:
    rank, who, player = placed
    total = player.total
    return {
        "player_id": who,
        "rank": rank,
        "total": total,
        "negative": total - tops,
        "percent": percent(total, tops),
        "solos": player.solos,
        "ms": player.ms,
        "left": player.left,
        "last": plain(player.results[-1]) if player.results else None,
    }


def _own(contest: Contest, player: Player) -> dict[str, Any]:
    return {
        "prepared": plain(player.slip.prepared),
        "tried": plain(player.slip.tried),
        "validated": player.slip.answered_ms is not None,
        "ranked": is_ranked(contest, player),
        "compared": is_compared(contest, player),
        "results": plain(player.results),
    }


def picture(contest: Contest) -> str:
    lines = ["  " + "".join(f"{column:>3}" for column in range(1, SIZE + 1))]
    for name, row in zip(ROWS, contest.stock.board.rows, strict=True):
        lines.append(f"{name}   " + "  ".join(row))
    lines += [
        f"{rank}. {who} {each.total} of {contest.tops}" for rank, who, each in ranking(contest)
    ]
    return "\n".join(lines)


def narrate(event: Event) -> str:
    match event:
        case events.GameOpened(_, lexicon, options):
            return f"game opened: {options.source}, {options.played_formula}, {lexicon.name}"
        case events.Dealt(turns):
            return "dealt " + ", ".join(f"{each.draw} {_said(each.placed)}" for each in turns)
        case events.MovePrepared(_, move, unknown):
            return f"prepared {_said(move)}" + "".join(f", {word} unknown" for word in unknown)
        case events.MoveClosed(results):
            return "move closed: " + ", ".join(f"{who} {it.score}" for who, it in results.items())
    return plain_words(event)


def _said(move: Move) -> str:
    return f"{move.word} {move.coord} {move.score}"
