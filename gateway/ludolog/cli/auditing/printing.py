"""What `verify` prints: lines for a terminal, or JSON."""

from collections.abc import Iterator
from typing import Any, Final

from ludolog.audit.disputes import Dispute
from ludolog.audit.witnessed import Witnessed
from ludolog.cli.auditing import words
from ludolog.cli.auditing.findings import Findings
from ludolog.cli.auditing.labels import Labels
from ludolog.cli.auditing.signatures import GameSignatures
from ludolog.cli.auditing.tournaments import accounts_of
from ludolog.log.verify import Problem

Json = dict[str, Any]

_MOST_SHOWN: Final = 20


def lines(findings: Findings) -> Iterator[str]:
    report, labels = findings.report, findings.labels
    for listed, total in (
        (report.results, report.games),
        (findings.signatures.profiles, report.ongoing),
    ):
        for sound in listed[:_MOST_SHOWN]:
            yield f"{sound.ended.game}  {findings.outcome(sound)}"
            yield f"  {findings.signed(sound).statement()}"
        if total > _MOST_SHOWN:
            yield f"… and {total - _MOST_SHOWN:,} more"
    for leaf in report.unfinished:
        yield f"{leaf.game}  opened {words.moment(leaf.time)} and has not ended"
    for ruling in report.rulings:
        yield f"{ruling.game}  {words.ruled(ruling)}"
    for account in accounts_of(report, labels.names):
        yield ""
        yield from account.lines()
    yield ""
    yield from findings.caveats()
    if disputes := findings.disputes:
        yield f"\nDisputes. {words.NOT_PROOF}"
    for dispute in disputes:
        where = labels.moment(dispute.game, dispute.step) or dispute.game
        yield f"{f'{where}: ' if where else ''}{findings.claim(dispute)}"
        yield from _link_of(dispute, labels)
    if report.problems:
        yield "\nProblems:"
    for problem in report.problems:
        yield words.located(problem, labels)
        yield from _link_of(problem, labels)
    yield ""
    if reservation := words.RESERVATIONS.get(findings.grade):
        yield reservation
    yield findings.verdict()


def _link_of(found: Problem | Dispute, labels: Labels) -> Iterator[str]:
    if link := labels.link(found.game, found.step):
        yield f"  {link}"


def as_json(findings: Findings) -> Json:
    """Players go by their ids."""
    report, labels, tally = findings.report, Labels(url=findings.labels.url), findings.signatures
    signed = (GameSignatures(it, report.keys, labels) for it in (*report.results, *tally.profiles))
    return {
        "ok": not (report.problems or findings.disputes),
        "verdict": findings.grade,
        "games": report.games,
        "ongoing": report.ongoing,
        "inputs": report.inputs,
        "signed_inputs": report.signed_inputs,
        "problems": [
            _where(each, labels) | {"record": each.record, "message": each.message}
            for each in report.problems
        ],
        "disputes": [
            _where(each, labels) | {"message": f"{each.player} says that {each.claim}"}
            for each in findings.disputes
        ],
        "signatures": tally.as_json() | {"games": [each.as_json() for each in signed]},
        "evidence": [
            {"player": each.player, "games": each.games, "games_compared": each.games_compared}
            | {"receipts": each.receipts, "receipts_compared": each.receipts_compared}
            for each in findings.evidence
        ],
        "witnessed": report.witnessed and _witnessed(report.witnessed),
        "unfinished": [{"game": leaf.game, "opened": leaf.time} for leaf in report.unfinished],
        "rulings": [each._asdict() for each in report.rulings],
        "tournaments": [each.as_json() for each in accounts_of(report, {})],
        "restorations": [
            each._asdict() | {"root": each.root.hex()} for each in report.restorations
        ],
        "whole": report.whole,
        "key": report.key and str(report.key),
        "key_from_file": report.key_from_file,
        "leaderboards": {
            board.board: [
                {"rank": rank, "player_id": player, "score": score, "game_id": game}
                for rank, (player, score, game) in enumerate(board.entries, 1)
            ]
            for board in report.leaderboards
        },
    }


def _where(found: Problem | Dispute, labels: Labels) -> Json:
    return {
        "game": found.game,
        "step": found.step,
        "moment": labels.moment(found.game, found.step),
        "link": labels.link(found.game, found.step),
        "player": found.player,
    }


def _witnessed(witnessed: Witnessed) -> Json:
    seen = {key: it._asdict() for key, it in witnessed.seen.items()}
    return {
        "quorum": witnessed.quorum.needed,
        "size": witnessed.size,
        "witnesses": [
            {"key": str(key), "size": None, "time": None} | seen.get(key, {})
            for key in witnessed.quorum.witnesses
        ],
    }
