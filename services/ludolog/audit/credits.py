"""Holding what one log took from other games against what those games' own logs give.

The ledger orders leaves only within a kind, so either of the two may come first. Whichever does is
remembered until the other comes, and what is left at the end of the file has no counterpart.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

from ludolog.audit.tournaments import AuditedTournament, Fate, Lapse
from ludolog.contracts.ids import TOURNAMENT, GameId, kind_of
from ludolog.contracts.leaves import Leaf
from ludolog.log.verify import Problem, Sound


class _Issued(NamedTuple):
    """What a game that has ended has to give."""

    time: int
    digests: tuple[bytes, ...]
    """There are none if its log is missing or does not hold."""
    fixture_of: GameId | None = None
    unchecked: bool = False


class CreditCheck:
    def __init__(self, whole: bool, tournaments: list[AuditedTournament]) -> None:
        self._whole = whole
        self._listed = tournaments
        self._tournaments: dict[GameId, AuditedTournament] = {}
        self._issued: dict[GameId, _Issued] = {}
        self._claimed = defaultdict[GameId, list[tuple[GameId, bytes]]](list)
        """For each game that is yet to come, who took it, and with which digest."""
        self._lapsed: list[tuple[GameId, GameId, int]] = []
        self._written_off: set[tuple[GameId, GameId]] = set()
        """Each game that a tournament called and never credited, after that tournament."""

    def check(self, sound: Sound) -> Iterator[Problem]:
        game = sound.ended.game
        if digests := tuple(filter(None, (sound.result_digest, sound.outcome_digest))):
            yield from self._issue(game, _Issued(sound.ended.time, digests, sound.fixture_of))
        if sound.proceedings:
            self._tournaments[game] = AuditedTournament(sound.ended, sound.proceedings.bulletin)
            self._listed.append(self._tournaments[game])
            self._written_off.update((game, each) for each in sound.proceedings.uncredited)
        self._lapsed += [(game, other, due) for other, due in sound.lapsed.items()]
        for other, digest in sound.credited.items():
            self._claimed[other].append((game, digest))
            if other in self._issued:
                yield from self._issue(other, self._issued.pop(other))

    def note_unsound(self, ended: Leaf, unchecked: bool) -> Iterator[Problem]:
        """The ledger still says when it ended."""
        return self._issue(ended.game, _Issued(ended.time, (), unchecked=unchecked))

    def _issue(self, game: GameId, issued: _Issued) -> Iterator[Problem]:
        if game not in self._claimed:
            self._issued[game] = issued
            return
        taker, digest = self._claimed[game].pop(0)
        if not self._claimed[game]:
            del self._claimed[game]
        if not issued.digests:
            state = "could not be checked" if issued.unchecked else "is missing or unsound"
            yield self._fault(
                taker, f"It was credited with {game}, which {state}.", issued.unchecked
            )
        elif digest not in issued.digests:
            cause = f"It was credited with other terms or another result than {game} has."
            yield self._fault(taker, cause)

    def finish(
        self, ended: Container[GameId], running: Container[GameId], restored_at: int
    ) -> Iterator[Problem]:
        """`restored_at` is the time of the last restore, or 0."""
        for game, takers in self._claimed.items():
            for taker, _ in takers:
                yield self._unmet(taker, game, game in ended)
        for waiter, game, due in self._lapsed:
            fate: Fate = "running" if game in running else "unopened" if self._whole else "unknown"
            if game in ended:
                fate = "late"
                if cause := self._against_lapse(game, due):
                    fate = "wronged"
                    yield self._fault(waiter, cause)
            if waiter in self._tournaments:
                self._tournaments[waiter].lapses.append(Lapse(game, due, fate))
        for game, (time, _, named, _) in self._issued.items():
            # A backup may hold a game that its copy of the tournament had not yet called.
            is_stray = (named, game) not in self._written_off and time > restored_at
            if named and named in self._tournaments and is_stray:
                yield self._fault(
                    named, f"{game} was played as its match, but it never called that game."
                )

    def _unmet(self, taker: GameId, game: GameId, has_ended: bool) -> Problem:
        """A part may lack a profile's rounds, but has every game of its tournaments."""
        if has_ended:
            cause = f"It was credited with {game}, which was not opened for it."
            return self._fault(taker, cause)
        may_lack = not self._whole and kind_of(taker) != TOURNAMENT
        cause = f"It was credited with {game}, which is missing from the file."
        return self._fault(taker, cause, may_lack)

    def _against_lapse(self, game: GameId, due: int) -> str | None:
        if (issued := self._issued.get(game)) is None:
            return f"It gave up on {game}, which was not opened for it."
        if issued.time <= due:
            return f"It gave up on {game}, which had ended in time, by {due - issued.time:,} ms."
        return None

    def _fault(self, log: GameId, cause: str, unchecked: bool = False) -> Problem:
        if log in self._tournaments:
            self._tournaments[log].holds = False
        return Problem(log, None, cause, unchecked)
