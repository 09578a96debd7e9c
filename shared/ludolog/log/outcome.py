"""A game's outcome, from its records. Its worker and the verifier both work it out here."""

from collections.abc import Sequence

from ludolog.log.record import decode, digest, outline
from ludolog.log.signing.notes import Required
from ludolog.sdk.outcome import Outcome


def outcome_of(records: Sequence[bytes]) -> Outcome:
    """Of a game that has ended."""
    last = outline(records[-1])
    _, opener, opening, _ = (first := decode(records[0])).steps[0]
    assert last.summary
    head, signed = digest(records[-1]).hex(), Required() in first.notes
    return Outcome(last.game, opener, opening, last.time, head, last.summary, signed)
