"""Credits across rounds.

A log may be credited with a game that ended months before, and a match may turn up long after its
tournament. So each log's dealings are kept, and a new one is checked together with every log that
it is linked to, which finds what an audit of the whole ledger would.
"""

from collections.abc import Container, Iterable, Iterator

from ludolog.audit.credits import CreditCheck, Dealings
from ludolog.cli.monitoring.mirror import Mirror
from ludolog.contracts.ids import GameId
from ludolog.contracts.leaves import Leaf
from ludolog.log.verify import Problem, Sound


class DealingsRecorder:
    """Stands in for an audit's check of credits, which must wait for a checkpoint's last leaf."""

    def __init__(self, mirror: Mirror) -> None:
        self._mirror = mirror

    def check(self, sound: Sound) -> Iterable[Problem]:
        return self.record(Dealings.of(sound))

    def note_unsound(self, ended: Leaf, unchecked: bool) -> Iterable[Problem]:
        return self.record(Dealings(ended.game, ended.time, None, unchecked))

    def finish(
        self, ended: Container[GameId], running: Container[GameId], at: int
    ) -> list[Problem]:
        return []

    def record(self, log: Dealings) -> list[Problem]:
        mirror = self._mirror
        mirror.dealings[log.game], mirror.unsettled[log.game] = log, True
        for other in log.others:
            mirror.links[f"{log.game} {other}"] = mirror.links[f"{other} {log.game}"] = True
        return []


def settle(mirror: Mirror) -> Iterator[Problem]:
    """Once every game of the mirror's ledger has been checked."""
    restored_at = max((each.time for each in mirror.restorations().values()), default=0)
    waiting = {GameId(game) for game, _ in mirror.unsettled.under("")}
    for game in waiting:
        del mirror.unsettled[game]
    while waiting:
        logs = _linked_to(waiting.pop(), mirror)
        waiting -= logs.keys()
        check, places = CreditCheck(True, []), mirror.ledger.endings(logs).last
        for game in sorted(logs, key=lambda each: places.get(each, 0)):
            yield from check.take(logs[game])
        yield from check.finish(logs, (), restored_at)


def _linked_to(first: GameId, mirror: Mirror) -> dict[GameId, Dealings]:
    found, reached, queue = {}, {first}, [first]
    for game in queue:
        if log := mirror.dealings.get(game):
            found[game] = log
            others = {GameId(key.split()[1]) for key, _ in mirror.links.under(f"{game} ")}
            queue += others - reached
            reached |= others
    return found
