"""The HTML report: one file, with no script, in which all that came from the export is escaped."""

from html import escape
from typing import Final

from ludolog.audit.disputes import Dispute
from ludolog.cli.auditing import brackets, words
from ludolog.cli.auditing.findings import Findings
from ludolog.cli.auditing.markup import Link, each_in, table
from ludolog.cli.auditing.tournaments import accounts_of
from ludolog.log.verify import Problem

_STYLE: Final = """
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
.verdict { padding: 1rem; border-left: .4rem solid #c80; background: #c802; font-weight: 600 }
.verdict.good { border-color: #2a8; background: #2a82 }
.verdict.bad { border-color: #d44; background: #d442 }
table { width: 100%; border-collapse: collapse; font-size: .9rem }
th, td { padding: .35rem .6rem; border-bottom: 1px solid #8884; text-align: left }
th { white-space: nowrap }
td { vertical-align: top }
.boards td:nth-child(odd) { white-space: nowrap }
@media (min-width: 40rem) {
  .findings td:first-child { white-space: nowrap }
  .findings td:nth-child(2) { min-width: 6.5rem }
}
@media (max-width: 40rem) {
  .findings th { display: none }
  .findings tr { display: block; padding: .4rem 0; border-bottom: 1px solid #8884 }
  .findings td { display: block; padding: 0; border: 0 }
  .findings td:first-child { font-weight: 600 }
}
"""
_COLOURS: Final[dict[words.Grade, str]] = {"ok": " good", "failed": " bad"}


def findings_page(name: str, findings: Findings) -> str:
    report, labels = findings.report, findings.labels
    unfinished = [(leaf.game, words.moment(leaf.time)) for leaf in report.unfinished]
    rulings = [(each.game, words.ruled(each)) for each in report.rulings]
    verdict = findings.verdict()
    if reservation := words.RESERVATIONS.get(findings.grade):
        verdict = f"{reservation} {verdict.removeprefix('OK: ')}"
    sections = [
        _accusations(findings),
        *brackets.sections(accounts_of(report, labels.names)),
        table("Games that opened and have not ended", ("Game", "Opened"), unfinished),
        table("Games kept off the leaderboards", ("Game", "Ruling"), rulings),
        '<div class="boards">',
        *(
            table(
                f"{board.board}, recomputed from this file",
                ("Rank", "Player", "Score", "Game"),
                [
                    (rank, labels.in_full(player), *rest)
                    for rank, (player, *rest) in enumerate(board.entries, 1)
                ],
            )
            for board in report.leaderboards
        ),
        "</div>",
        _games(findings),
    ]
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Audit of {escape(name)}</title>
<style>{_STYLE}{brackets.STYLE}</style>
<h1>Audit of {escape(name)}</h1>
<p class="verdict{_COLOURS.get(findings.grade, "")}">{escape(verdict)}</p>
<ul>{each_in("li", findings.caveats())}</ul>
{"".join(sections)}</html>
"""


def _accusations(findings: Findings) -> str:
    labels = findings.labels

    def where(found: Problem | Dispute) -> str | Link:
        text = labels.moment(found.game, found.step) or found.game or ""
        return Link(text, link) if (link := labels.link(found.game, found.step)) else text

    problems = [
        (
            where(each),
            "" if each.record is None else f"record {each.record}",
            labels.in_full(each.player or ""),
            labels.sentence(each.message),
        )
        for each in findings.report.problems
    ]
    disputes = [(where(each), findings.claim(each)) for each in findings.disputes]
    return _findings(
        table("Problems", ("Moment", "Record", "Player", "Problem"), problems)
        + table("Disputes", ("Moment", "Claim"), disputes)
        + each_in("p", [words.NOT_PROOF] if disputes else [])
    )


def _games(findings: Findings) -> str:
    report = findings.report
    games = [
        (
            each.ended.game,
            words.moment(each.ended.time),
            findings.outcome(each),
            findings.signed(each).statement(),
        )
        for each in (*report.results, *findings.signatures.profiles)
    ]
    listed = "" if len(report.results) == report.games else f" (the first {len(report.results):,})"
    heads = ("Game", "Ended", "Result", "Signatures")
    return _findings(table(f"Games that hold{listed}", heads, games))


def _findings(markup: str) -> str:
    return markup and f'<div class="findings">{markup}</div>\n'
