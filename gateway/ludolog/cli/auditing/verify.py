"""`ludolog verify`."""

import json
import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ludolog.audit.cosignatures import Quorum
from ludolog.audit.examination import examine
from ludolog.audit.verify import verify
from ludolog.cli.addresses import server_url
from ludolog.cli.auditing import files, printing
from ludolog.cli.auditing.cores import Lexicons, check_games, kinds_of_log, usable_cores
from ludolog.cli.auditing.findings import Findings
from ludolog.cli.auditing.labels import Labels
from ludolog.cli.auditing.page import findings_page
from ludolog.cli.auditing.signatures import SignatureTally
from ludolog.leaderboard.boards import Leaderboards
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.plugins import installed_games


def check(
    path: Path,
    *,
    key: str | None,
    receipt: Path | None,
    evidence: Sequence[Path],
    witnesses: Sequence[str],
    quorum: int | None,
    require_signatures: bool,
    html: Path | None,
    names: Path | None,
    url: str | None,
    jobs: int | None,
    lexicons: Lexicons,
    as_json: bool,
) -> Findings:
    files.check_distinct(path, receipt, html, names, *evidence, *lexicons.files)
    trusted = None if key is None else files.read_key(key)
    kept = files.read_receipt(receipt) if receipt else None
    needed, brought = _quorum(witnesses, quorum), list(map(files.read_evidence, evidence))
    labels = Labels(files.read_names(names) if names else {}, server_url(url) if url else None)
    tally = SignatureTally(require_signatures)
    with files.reading_export(path) as given, _rewindable(given, bool(brought)) as file:
        with _with_progress(file) as watched:
            on_cores = partial(check_games, jobs or usable_cores(), lexicons)
            boards = Leaderboards({kind: it.boards for kind, it in installed_games().items()})
            report = verify(watched, on_cores, boards, trusted, kept, needed, on_sound=tally.take)
        findings = Findings(report, labels, tally)
        if brought:
            file.seek(0)
            findings.evidence = examine(file, report, brought, kinds_of_log(lexicons))
    report.problems += tally.problems + [it for each in findings.evidence for it in each.problems]
    if as_json:
        print(json.dumps(printing.as_json(findings)))
    else:
        print(*printing.lines(findings), sep="\n")
    if html:
        with files.replacing(html) as page:
            page.write(findings_page(path.name, findings).encode(errors="replace"))
    return findings


def _quorum(witnesses: Sequence[str], needed: int | None) -> Quorum | None:
    if not witnesses and needed is None:
        return None
    keys = tuple(map(files.read_witness_key, witnesses))
    try:
        return Quorum(keys, len(keys) if needed is None else needed)
    except ValueError as error:
        raise Fatal(f"Check --witness and --quorum: {error}.") from None


@contextmanager
def _rewindable(file: BinaryIO, is_read_twice: bool) -> Iterator[BinaryIO]:
    if file.seekable() or not is_read_twice:
        yield file
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        copy.seek(0)
        yield copy


@contextmanager
def _with_progress(file: BinaryIO) -> Iterator[BinaryIO]:
    if not (sys.stderr.isatty() and stat.S_ISREG((status := os.fstat(file.fileno())).st_mode)):
        yield file
        return
    from rich.console import Console
    from rich.progress import wrap_file

    with wrap_file(
        file, status.st_size, description="Verifying", console=Console(stderr=True), transient=True
    ) as watched:
        yield watched
