"""An audit in sentences, for the terminal and the report alike."""

from collections.abc import Iterator
from datetime import UTC, datetime

from ludolog.audit.verify import Report
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.summary import Summary
from ludolog.log.record import LAST_TIME
from ludolog.log.verify import Problem


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def moment(time: int) -> str:
    return f"{datetime.fromtimestamp(min(time, LAST_TIME) / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"


def printable(text: str) -> str:
    """A hostile file must not get to send control characters to an auditor's terminal."""
    return "".join(sign if sign.isprintable() else "?" for sign in text)


def outcome(summary: Summary) -> str:
    places = [
        f"{each.place}. {each.player_id or 'bot'}"
        + (f" ({each.score.board} {each.score.value})" if each.score else "")
        for each in sorted(summary.players, key=lambda each: each.place or 0)
        if each.place
    ]
    return f"{summary.mode}, {summary.status}" + (f": {', '.join(places)}" if places else "")


def ruled(ruling: Ruling) -> str:
    if ruling.verdict == "voided":
        return f"voided by the operator on {moment(ruling.time)}"
    return f"unranked since the restore of {moment(ruling.time)}"


def located(problem: Problem) -> str:
    record = "" if problem.record is None else f", record {problem.record}"
    where = f"{problem.game}{record}: " if problem.game else ""
    return printable(where + problem.message)


def caveats(report: Report) -> Iterator[str]:
    """What the verdict rests on, and so what it does not prove."""
    if report.checkpoint is None or report.key is None:
        return
    yield f"The ledger {report.checkpoint.origin} was signed at size {report.checkpoint.size:,}."
    if report.key_from_file:
        yield f"The key came from the file itself, not from --key. Is it right? {report.key}"
    else:
        yield "The signature was checked against the key that you gave."
    if report.receipt is None:
        yield "No receipt was given, so a history rewritten whole would not show."
    else:
        yield f"The history was checked against your receipt of size {report.receipt.size:,}."
        if report.receipt.is_signed_by(report.key) is None:
            yield "That receipt is not signed by this key, so it proves nothing to anyone else."
    for cited in report.restorations:
        yield printable(
            f"On {moment(cited.time)} the server was restored from a backup, with the first"
            f" {cited.size:,} leaves of {cited.origin}. Any later ones were lost."
        )
    if struck := {ruling.game for ruling in report.rulings}:
        yield f"Rulings keep {count(len(struck), 'game')} off the leaderboards."
    if report.ongoing:
        yield f"It has {count(report.ongoing, 'profile')}, each checked up to its latest leaf."
    if not report.whole:
        yield "The export is a part: it cannot show that no other game is missing."
        return
    compared = count(report.boards_compared, "leaderboard")
    yield f"The export is whole. The server's figures were compared for {compared}."
    if report.games_not_on_boards:
        yield f"Those figures leave out the last {count(report.games_not_on_boards, 'game')}."


def verdict(report: Report) -> str:
    held = sum(each.holds for each in report.tournaments)
    tournaments = f"{count(held, 'tournament')}{', ' if report.inputs else ' and '}" if held else ""
    inputs = f" and {count(report.inputs, 'key event')}" if report.inputs else ""
    sound = f"{tournaments}{count(report.games, 'game')}{inputs} checked out."
    if not report.problems:
        return f"OK: {sound}"
    unsure = all(problem.unchecked for problem in report.problems)
    return (
        f"{'INCOMPLETE' if unsure else 'FAILED'}: {count(len(report.problems), 'problem')}. {sound}"
    )
