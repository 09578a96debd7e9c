"""What a tournament waits for from the process manager: ratings, and its games."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from ludolog.sdk.disciplines import Versus
from ludolog.sdk.plugin import Plugins
from ludolog.sdk.processes import Awaited, AwaitedOpenings, AwaitedOutcome, AwaitedRatings
from ludolog.tournament.commands import ConfirmOpen, Credit, Lapse, Rate
from ludolog.tournament.rules.checking import discipline_of
from ludolog.tournament.rules.course import awaits_ratings, field_of
from ludolog.tournament.rules.games import commission, lapses_at
from ludolog.tournament.state import Tournament

_OPENED_TOGETHER: Final = 128


def awaited(games: Plugins, t: Tournament) -> Iterator[Awaited]:
    if t.terms.game not in games:
        return
    if awaits_ratings(t):
        discipline = discipline_of(games, t.terms, t.terms.stages[0])
        assert isinstance(discipline, Versus)
        assert discipline.ratings
        players = [t.entrants[it].player for it in field_of(t)]
        yield AwaitedRatings(discipline.ratings, players, Rate)
    unopened = (call for call in t.calls.values() if call.opened_at is None)
    if wanted := [commission(games, t, call) for call in islice(unopened, _OPENED_TOGETHER)]:
        yield AwaitedOpenings(wanted, ConfirmOpen)
    for call in t.calls.values():
        due = lapses_at(t, call)
        if call.opened_at is not None or due is not None:
            call_off = call.voided_at is not None and call.stage.terms.format != "contest"
            yield AwaitedOutcome(call.game, Credit, call_off, due, Lapse)
