"""A round in sentences, or as JSON."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

from ludolog.cli.auditing import words
from ludolog.cli.conventions import WRONG
from ludolog.cli.monitoring.monitor import Round

_MOST_SHOWN: Final = 20


def news(outcome: Round) -> Iterator[str]:
    """What has happened since the round before."""
    for cited in outcome.restorations:
        yield (
            f"On {words.moment(cited.time)} the server was restored from a backup, with the first"
            f" {cited.size:,} leaves of {cited.origin}."
        )
    for leaf in outcome.keys:
        done = "withdrawn" if leaf.withdrawn else "entered"
        yield f"The key {leaf.key.hex()} was {done} for {leaf.player} on {words.moment(leaf.time)}."


def condition(outcome: Round) -> Iterator[str]:
    """What stays true from round to round until something is done about it."""
    if outcome.new_key:
        yield (
            f"The server offers a new key: {outcome.new_key}. If its operator confirms that, give"
            " it with --key. The receipts stay valid."
        )
    for why, games in Counter(outcome.unchecked.values()).most_common(_MOST_SHOWN):
        first = next(game for game, cause in outcome.unchecked.items() if cause == why)
        more = f" and {games - 1:,} more" if games > 1 else ""
        yield f"{first}{more} could not be checked. {why}"
    if outcome.trouble:
        yield str(outcome.trouble)
    for folder, finding in outcome.findings[:_MOST_SHOWN]:
        yield finding.message
        yield f"  Found on {words.moment(finding.time)}. The evidence is in {folder}"
    if len(outcome.findings) > _MOST_SHOWN:
        yield f"… and {len(outcome.findings) - _MOST_SHOWN:,} more"


def verdict(outcome: Round) -> str:
    said = []
    if latest := outcome.checkpoint:
        said.append(
            f"{words.count(outcome.games, 'new game')} checked out. The ledger {latest.origin} has"
            f" {latest.size:,} leaves, and extends every receipt."
        )
    if outcome.findings:
        standing = words.count(len(outcome.findings), "finding")
        said.insert(0, f"{standing}, which --dismiss sets aside.")
    word = "FAILED" if outcome.status == WRONG else "INCOMPLETE" if outcome.status else "OK"
    return f"{word}: {' '.join(said) or 'The history could not be checked.'}"


def as_json(outcome: Round) -> dict[str, Any]:
    return {
        "ok": not outcome.status,
        "status": outcome.status,
        "checkpoint": outcome.checkpoint and outcome.checkpoint.note,
        "games": outcome.games,
        "keys": [
            {"player_id": player, "key": key.hex(), "time": time, "withdrawn": withdrawn}
            for player, time, key, withdrawn in outcome.keys
        ],
        "new_key": outcome.new_key and str(outcome.new_key),
        "findings": [
            {"kind": it.kind, "game": it.game, "message": it.message, "folder": str(folder)}
            for folder, it in outcome.findings
        ],
        "unchecked": [{"game": game, "message": why} for game, why in outcome.unchecked.items()],
        "trouble": outcome.trouble and str(outcome.trouble),
    }
