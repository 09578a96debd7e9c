"""What must hold after any faults. Each check yields its complaints."""

import io
import re
import tempfile
from collections import Counter
from pathlib import Path

from ludolog.audit.merkle import Tree
from ludolog.audit.notes import Checkpoint, Key
from ludolog.audit.verify import verify
from ludolog.contracts.audit import ProvenLeaf
from ludolog.duplicate.game.rules import versions
from ludolog.duplicate.words.shelf import Shelf
from ludolog.leaderboard.boards import Leaderboards
from ludolog.log.export import ExportReader, GameLog
from ludolog.log.record import command_hash, decode
from ludolog.log.verify import verify_game
from ludolog.tournament.plugin import with_tournaments
from tests.drills.evidence import mark_of
from tests.drills.tournaments import MATCHES
from tests.support.games import BOARDS, GAMES, with_rules
from tests.support.players import events_in

_LEAST_SIGNED = 0.9
"""A game may end while its player's gateway is down, and leave a tail."""


def commands_are_logged_once(evidence):
    versions = {}
    for records in evidence.logs.values():
        for record in map(decode, records):
            versions.setdefault(record.command_id, []).append(record.version)
    for game, player, command_id, version in evidence.commands:
        if (logged := versions.get(command_hash(game, player, command_id), [])) != [version]:
            yield f"{game}: a command acknowledged as version {version} is logged as {logged}"


def inputs_are_logged_once(evidence):
    for game, marks in evidence.inputs.items():
        logged = Counter(map(mark_of, events_in(map(decode, evidence.logs[game]))))
        for mark in marks:
            if logged[mark] != 1:
                yield f"{game}: the confirmed input {mark} is logged {logged[mark]} times"


def games_verify(evidence):
    with tempfile.TemporaryDirectory() as folder:
        (words := Path(folder, "words.txt")).write_bytes(evidence.lexicon)
        rules = with_tournaments(GAMES | with_rules("duplicate", versions(Shelf(files=[words]))))
        report = verify(
            io.BytesIO(evidence.export),
            lambda logs: (verify_game(log, rules) for log in logs),
            Leaderboards(BOARDS),
            key=Key.parse(evidence.key),
        )
    yield from (f"{problem.game}: {problem.message}" for problem in report.problems)
    if report.inputs and report.signed_inputs < _LEAST_SIGNED * report.inputs:
        yield f"only {report.signed_inputs} of {report.inputs} inputs are signed"


def ended_games_are_exported(evidence):
    exported = {item.game: item.records for item in _items(evidence, GameLog)}
    for game in evidence.ended:
        if list(exported.get(game, ())) != evidence.logs[game]:
            yield f"{game} has ended, but the export does not have its log"


def each_match_is_played_once(evidence):
    for tournament, sent_to in evidence.tournaments.items():
        logs = _items(evidence, GameLog)
        opened = [log.game for log in logs if tournament.encode() in log.records[0]]
        events = events_in(map(decode, evidence.logs[tournament]))
        credited = [event["game"] for event in events if event["type"] == "game_credited"]
        if len(credited) != MATCHES or sorted(credited) != sorted(sent_to):
            yield f"{tournament} credited {credited}, and its players were sent to {sent_to}"
        if sorted(opened) != sorted([tournament, *sent_to]):
            yield f"{tournament} has these logs in the export: {opened}"


def receipts_hold(evidence):
    tree = Tree()
    for proven in _items(evidence, ProvenLeaf):
        tree.append(proven.leaf.encode())
    for receipt in map(Checkpoint.parse, set(evidence.receipts)):
        if receipt.size > len(tree) or tree.root(receipt.size) != receipt.root:
            yield f"the ledger does not extend the receipt for {receipt.size} leaves"


def boards_equal_rebuilt_ones(evidence):
    for live in evidence.live_boards:
        for board, rebuilt in zip(live, evidence.rebuilt_boards, strict=True):
            if board != rebuilt:
                yield f"{board['board']} is not as it is when rebuilt"


def replicas_agree(evidence):
    for stream, held in evidence.replicas.items():
        if len(held) != 3 or len(set(held.values())) != 1:
            yield f"the servers do not all hold the same {stream}: {held}"


def nothing_crashed_or_was_denied(evidence):
    for container, text in evidence.output.items():
        for line in re.findall(r".*(?:Traceback|[Vv]iolation).*", text)[:3]:
            yield f"{container}: {line[:300]}"


def _items(evidence, sort):
    items = ExportReader(io.BytesIO(evidence.export)).items()
    return (item for item in items if isinstance(item, sort))


CHECKS = (
    commands_are_logged_once,
    inputs_are_logged_once,
    games_verify,
    ended_games_are_exported,
    each_match_is_played_once,
    receipts_hold,
    boards_equal_rebuilt_ones,
    replicas_agree,
    nothing_crashed_or_was_denied,
)
