"""The HTML report: one file, with no script, in which all that came from the export is escaped."""

from html import escape
from typing import Final

from ludolog.audit.verify import Report
from ludolog.cli.auditing import brackets, words
from ludolog.cli.auditing.markup import each_in, table
from ludolog.cli.auditing.tournaments import Names, accounts_of

_STYLE: Final = """
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
.verdict { padding: 1rem; border-left: .4rem solid #2a8; background: #2a82; font-weight: 600 }
.verdict.bad { border-color: #d44; background: #d442 }
table { width: 100%; border-collapse: collapse; font-size: .9rem }
th, td { padding: .35rem .6rem; border-bottom: 1px solid #8884; text-align: left }
th { white-space: nowrap }
"""


def report_page(name: str, report: Report, names: Names) -> str:
    problems = [
        (p.game or "", "" if p.record is None else p.record, p.message) for p in report.problems
    ]
    unfinished = [(leaf.game, words.moment(leaf.time)) for leaf in report.unfinished]
    rulings = [(each.game, words.ruled(each)) for each in report.rulings]
    games = [
        (each.ended.game, words.moment(each.ended.time), words.outcome(each.summary))
        for each in report.results
    ]
    listed = "" if len(games) == report.games else f" (the first {len(games):,})"
    sections = [
        table("Problems", ("Game", "Record", "Problem"), problems),
        *brackets.sections(accounts_of(report, names)),
        table("Games that opened and have not ended", ("Game", "Opened"), unfinished),
        table("Games kept off the leaderboards", ("Game", "Ruling"), rulings),
        *(
            table(
                f"{board.board}, recomputed from this file",
                ("Rank", "Player", "Score", "Game"),
                [(rank, *entry) for rank, entry in enumerate(board.entries, 1)],
            )
            for board in report.leaderboards
        ),
        table(f"Games that hold{listed}", ("Game", "Ended", "Result"), games),
    ]
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Audit of {escape(name)}</title>
<style>{_STYLE}{brackets.STYLE}</style>
<h1>Audit of {escape(name)}</h1>
<p class="verdict{" bad" if report.problems else ""}">{escape(words.verdict(report))}</p>
<ul>{each_in("li", words.caveats(report))}</ul>
{"".join(sections)}</html>
"""
