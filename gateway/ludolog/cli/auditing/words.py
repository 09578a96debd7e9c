"""An audit in sentences, for the terminal and the report alike."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Final, Literal

from ludolog.audit.verify import Report
from ludolog.audit.witnessed import Witnessed
from ludolog.cli.auditing.labels import IDS, Labels
from ludolog.cli.auditing.labels import printable as printable
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.summary import Summary
from ludolog.log.record import LAST_TIME
from ludolog.log.verify import Problem

Grade = Literal["failed", "disputed", "incomplete", "empty", "unconfirmed", "ok"]

NOT_PROOF: Final = "Each is only a player's word against the log, and proves nothing by itself."
RESERVATIONS: Final[dict[Grade, str]] = {
    "empty": "EMPTY: The file has no game that has ended, so it proves nothing about any.",
    "unconfirmed": (
        "UNCONFIRMED: No trusted key was given, so this shows only that the file agrees with"
        " itself. Give the server's key with --key."
    ),
}
"""Why a file with no problem is still not green."""
_MOST_NAMED: Final = 10


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def moment(time: int) -> str:
    return f"{datetime.fromtimestamp(min(time, LAST_TIME) / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"


def listing(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1:,} others"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def outcome(summary: Summary, labels: Labels = IDS, verdicts: Iterable[str] = ()) -> str:
    """`verdicts` are those of the rulings on the game."""
    places = [
        f"{each.place}. {labels.name(each.player_id) if each.player_id else 'bot'}"
        + (f" ({each.score.board} {each.score.value})" if each.score else "")
        for each in sorted(summary.players, key=lambda each: each.place or 0)
        if each.place
    ]
    status = " but ".join([summary.status, *verdicts])
    return printable(f"{summary.mode}, {status}" + (f": {', '.join(places)}" if places else ""))


def ruled(ruling: Ruling) -> str:
    if ruling.verdict == "voided":
        return f"voided by the operator on {moment(ruling.time)}"
    return f"unranked since the restore of {moment(ruling.time)}"


def located(problem: Problem, labels: Labels = IDS) -> str:
    record = "" if problem.record is None else f", record {problem.record}"
    where = labels.moment(problem.game, problem.step) or problem.game
    is_unnamed = problem.player and problem.player not in problem.message
    whose = f" It is in the name of {problem.player}." if is_unnamed else ""
    return labels.sentence((f"{where}{record}: " if where else "") + problem.message + whose)


def caveats(report: Report, has_evidence: bool = False) -> Iterator[str]:
    """What the verdict rests on, and so what it does not prove."""
    if report.checkpoint is None or report.key is None:
        return
    yield f"The ledger {report.checkpoint.origin} was signed at size {report.checkpoint.size:,}."
    if report.key_from_file:
        yield f"The key came from the file itself, not from --key. Is it right? {report.key}"
    else:
        yield "The signature was checked against the key that you gave."
    if report.receipt is None and not (report.witnessed or has_evidence):
        yield "No receipt or witness was given, so a history rewritten whole would not show."
    elif report.receipt:
        yield f"The history was checked against your receipt of size {report.receipt.size:,}."
        if report.receipt.is_signed_by(report.key) is None:
            yield "That receipt is not signed by this key, so it proves nothing to anyone else."
    if report.witnessed:
        yield from _witnesses(report.witnessed)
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


def _witnesses(witnessed: Witnessed) -> Iterator[str]:
    for key in witnessed.quorum.witnesses:
        if seen := witnessed.seen.get(key):
            yield f"The witness {key.name} cosigned {seen.size:,} leaves on {moment(seen.time)}."
        else:
            yield f"The witness {key.name} has not cosigned this ledger."
    if witnessed.size is not None:
        yield f"A quorum of {witnessed.quorum.needed} has seen the first {witnessed.size:,} leaves."


def grade(report: Report, disputes: int = 0) -> Grade:
    if not all(problem.unchecked for problem in report.problems):
        return "failed"
    if disputes or report.problems:
        return "disputed" if disputes else "incomplete"
    if not (report.games or report.ongoing or report.tournaments):
        return "empty"
    return "unconfirmed" if report.key_from_file else "ok"


def verdict(report: Report, disputes: int = 0) -> str:
    held = {
        "tournament": sum(each.holds for each in report.tournaments),
        "game": report.games,
        "profile": 0 if report.games else report.ongoing,
        "key event": report.inputs,
    }
    sound = listing([count(it, noun) for noun, it in held.items() if it or noun == "game"])
    found = {"problem": len(report.problems), "dispute": disputes}
    faults = listing([count(it, noun) for noun, it in found.items() if it])
    if faults:
        return f"{grade(report, disputes).upper()}: {faults}. {sound} checked out."
    return f"OK: {sound} checked out."
