"""One round, which the server simulates."""

from typing import Final

import msgspec

from ludolog.sdk import Event, PlayerId, Rules, plain
from ludolog.sdk import capabilities as can
from ludolog.towerdefense.contracts.round import Advanced, RoundCommand, RoundEvent
from ludolog.towerdefense.contracts.terms import Terms, result_digest
from ludolog.towerdefense.round.decide import decide
from ludolog.towerdefense.round.evolve import evolve
from ludolog.towerdefense.round.frames import frame
from ludolog.towerdefense.round.referee import Clock
from ludolog.towerdefense.round.state import Round
from ludolog.towerdefense.round.view import picture, summary, view

_NO_TERMS_YET: Final = Terms(PlayerId(""), 0, "hold", 0, "normal", {})


def _frames(round_: Round, events: list[Event]) -> list[Event]:
    return [frame(round_)] if events and type(events[0]) is Advanced else []


def _rules(version: int) -> Rules[Round]:
    return Rules(
        version=version,
        commands=RoundCommand,
        events=RoundEvent,
        start=lambda seed: Round(seed, _NO_TERMS_YET, (), ranks_idlers=version == 1),
        decide=decide,
        evolve=evolve,
        view=lambda round_, viewer: view(round_),
        summary=summary,
        capabilities=(
            can.Timers(Clock),
            can.Simulation(_frames),
            can.Expiry(30, lambda it: it.pause is not None, once_abandoned_when_saved=version == 1),
            can.Participation(clock_runs=lambda round_, player: round_.pause is None),
            can.Credits(lambda it: result_digest(it.terms, it.result) if it.result else None),
            can.MixedSeed(lambda it: not it.tick),
            can.Narration(picture),
            can.Snapshots(
                lambda round_: {"round": plain(round_)},
                lambda dumped: msgspec.convert(dumped["round"], Round),
            ),
        ),
    )


VERSIONS: Final = (_rules(1), _rules(2))
