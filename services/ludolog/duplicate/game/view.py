"""What is shown of a game. Turns to come, and others' moves until they close, never are."""

from typing import Any, Final

from ludolog.duplicate.board import ROWS, SIZE
from ludolog.duplicate.contracts import arbitration, events
from ludolog.duplicate.contracts.slips import Slip
from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.game import tally
from ludolog.duplicate.game.contest import Contest, percent
from ludolog.duplicate.game.control import open_choices
from ludolog.duplicate.game.results import Placed, is_compared, is_ranked, ranking
from ludolog.duplicate.game.seating import listed
from ludolog.duplicate.tiles import spelt
from ludolog.sdk import Event, PlayerId, plain
from ludolog.sdk.capabilities import plain_words

_OWN_KEYS: Final = ("sheet", "lexicon", "aids")


def view(contest: Contest, viewer: PlayerId | None) -> dict[str, Any]:
    return {**common_view(contest), **own_view(contest, viewer)}


def common_view(contest: Contest) -> dict[str, Any]:
    if "view" not in contest.shown:
        contest.shown["view"] = _for_all(contest)
    players = contest.players
    return {
        **contest.shown["view"],
        "answered": [who for who, each in players.items() if each.draft.answered_ms is not None],
    }


def own_view(contest: Contest, viewer: PlayerId | None) -> dict[str, Any]:
    offered = open_choices(contest) if viewer and viewer == contest.host else []
    return {
        "you": _own(contest, viewer) if viewer and viewer in contest.players else None,
        "choices": [plain(move) | {"leave": leave} for move, leave in offered],
    }


def clock_runs(contest: Contest, who: PlayerId) -> bool:
    return (contest.is_timed or contest.options.topping) and contest.owes_a_move(who)


def _for_all(contest: Contest) -> dict[str, Any]:
    options, book = contest.options, contest.scorebook
    turn = contest.turn if contest.status == "thinking" else None
    closed = zip(
        plain(contest.closed),
        tally.finders(contest, book) if book else contest.finders,
        strict=True,
    )
    return {
        "status": contest.status,
        "options": {
            **{key: value for key, value in plain(options).items() if key not in _OWN_KEYS},
            "formula": options.played_formula,
            "competition": options.judges_late,
            "source": options.source,
            "arbitration": plain(book.settings) if book else None,
        },
        "lexicon": plain(contest.lexicon),
        "host": contest.host,
        "board": contest.stock.board.rows,
        "unplayed": spelt(contest.stock.unplayed),
        "move": contest.move,
        "draw": turn.draw if turn else None,
        "rack": turn.rack if turn else None,
        "target": turn.top if turn and options.target else None,
        "opened": contest.opened if turn else None,
        "deadline": contest.deadline,
        "paused": contest.paused,
        "no_move": contest.no_move,
        "turns": [{**fields, "finders": finders} for fields, finders in closed],
        "tops": contest.tops,
        "standings": _standings(contest),
        "quit": contest.quit,
        **_of_arbitration(contest),
    }


def _of_arbitration(contest: Contest) -> dict[str, Any]:
    book, turn = contest.scorebook, contest.turn if contest.status == "choosing" else None
    return {
        "rules": contest.edition.version,
        "began": contest.began,
        "aids": contest.allows_aids,
        "unplaced": {"draw": turn.draw, "rack": turn.rack} if turn else None,
        "played_out": contest.played_out,
        "missing": [book.missing(at + 1) for at in range(len(book.tops))] if book else [],
        "rulings": dict(book.rulings) if book else {},
        "correctors": list(contest.correctors),
        "volunteers": list(contest.volunteers),
    }


def _standings(contest: Contest) -> list[dict[str, Any]]:
    if book := contest.scorebook:
        return [tally.standing(contest, book, it) for it in tally.lines(contest, book).values()]
    tops = contest.tops
    return [_standing(placed, tops) for placed in ranking(contest)]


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
        "aided": player.aided,
        "last": plain(player.results[-1]) if player.results else None,
    }


def _own(contest: Contest, who: PlayerId) -> dict[str, Any]:
    player, book = contest.players[who], contest.scorebook
    table = book.table_of(who) if book else None
    return {
        "prepared": plain(player.draft.prepared),
        "tried": plain(player.draft.tried),
        "validated": player.draft.answered_ms is not None,
        "ranked": is_ranked(contest, player),
        "compared": is_compared(contest, player),
        "aided": player.aided,
        "table": table,
        "results": plain(
            tally.lines(contest, book)[table].marks if book and table else player.results
        ),
    }


def picture(contest: Contest) -> str:
    lines = ["  " + "".join(f"{column:>3}" for column in range(1, SIZE + 1))]
    for name, row in zip(ROWS, contest.stock.board.rows, strict=True):
        lines.append(f"{name}   " + "  ".join(row))
    for each in _standings(contest):
        who = each["player_id"] or f"table {each['table']}"
        lines.append(f"{each['rank']}. {who} {each['total']} of {contest.tops}")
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
        case arbitration.WordPlaced(move):
            return f"placed {_said(move)}"
        case arbitration.SlipRecorded(number, tables, slip):
            return f"move {number}, table {listed(tables)}: {_entered(slip)}"
    return plain_words(event)


def _entered(slip: Slip) -> str:
    facts = {key: getattr(slip, key) for key in ("claimed", "zero", "warning", "penalty")}
    parts = [_said(slip.move)] if slip.move else []
    parts += [f"{word} unknown" for word in slip.unknown]
    return ", ".join(parts + [f"{key} {it}" for key, it in facts.items() if it is not None])


def _said(move: Move) -> str:
    return f"{move.word} {move.coord} {move.score}"
