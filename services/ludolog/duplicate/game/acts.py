"""Who may act as a table's arbiter or corrector, and where each act is decided."""

from collections.abc import Container, Iterable
from typing import Final

from ludolog.duplicate.contracts import arbitration as acts
from ludolog.duplicate.game import control, correcting, seating
from ludolog.duplicate.game.contest import Contest
from ludolog.sdk import Event, PlayerId, Refusal

MOST_RULINGS: Final = 50_000
_FOR_CORRECTORS: Final = (acts.Record, acts.Retract, acts.Seat, acts.Attend)


def decide_act(
    contest: Contest, act: acts.Act, actor: PlayerId, known: Container[str]
) -> Iterable[Event]:
    _check_may(contest, act, actor)
    match act:
        case acts.Place():
            return control.place(contest, act, known)
        case acts.TakeBack():
            return control.take_back(contest, act)
        case acts.AllowAids(allowed):
            return [acts.AidsRuled(allowed)]
    if (book := contest.scorebook) is None:
        raise control.not_arbitrated()
    match act:
        case acts.Record():
            return correcting.record(contest, book, act, known)
        case acts.Retract():
            return correcting.retract(book, act)
        case acts.RuleWord():
            return correcting.rule_word(contest, act)
        case acts.Finish():
            return control.finish(contest, book, act)
    return seating.decide(contest, book, act, actor)


def _check_may(contest: Contest, act: acts.Act, actor: PlayerId) -> None:
    if isinstance(act, _FOR_CORRECTORS):
        if actor != contest.host and actor not in contest.correctors:
            cause = "Only the arbiter and the correctors can do that."
            raise Refusal("forbidden", cause, reason="not_a_corrector")
    elif actor != contest.host and not isinstance(act, acts.Volunteer):
        raise not_the_host()
    if contest.rulings >= MOST_RULINGS and not isinstance(act, acts.Finish):
        cause = f"A game holds {MOST_RULINGS} slips and rulings, so it can only be finished."
        raise Refusal("too_frequent", cause, reason="too_many_rulings", most=MOST_RULINGS)


def not_the_host() -> Refusal:
    return Refusal("forbidden", "Only the game's host can do that.", reason="not_the_arbiter")
