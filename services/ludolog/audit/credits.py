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


class Dealings(NamedTuple):
    """All that one log has to do with others."""

    game: GameId
    time: int
    digests: tuple[bytes, ...] | None
    """What it has to give. None if the log is missing or does not hold."""
    unchecked: bool = False
    fixture_of: GameId | None = None
    credited: tuple[tuple[GameId, bytes], ...] = ()
    lapsed: tuple[tuple[GameId, int], ...] = ()
    uncredited: tuple[GameId, ...] | None = None
    """Of a tournament: the games that it called and never credited."""

    @classmethod
    def of(cls, sound: Sound) -> "Dealings":
        return cls(
            sound.ended.game,
            sound.ended.time,
            tuple(filter(None, (sound.result_digest, sound.outcome_digest))),
            fixture_of=sound.fixture_of,
            credited=tuple(sound.credited.items()),
            lapsed=tuple(sound.lapsed.items()),
            uncredited=tuple(sound.proceedings.uncredited) if sound.proceedings else None,
        )

    @property
    def others(self) -> set[GameId]:
        named = {game for game, _ in (*self.credited, *self.lapsed)}
        return named | {self.fixture_of} if self.fixture_of else named


class CreditCheck:
    def __init__(self, whole: bool, tournaments: list[AuditedTournament]) -> None:
        self._whole = whole
        self._listed = tournaments
        self._tournaments: dict[GameId, AuditedTournament] = {}
        self._issued: dict[GameId, _Issued] = {}
        self._claimed = defaultdict[GameId, list[tuple[GameId, bytes]]](list)
        """For each game that is yet to come, who took it, and with which digest."""
        self._lapsed: list[tuple[GameId, GameId, int]] = []
        self._written_off: dict[GameId, set[GameId]] = {}
        """For each tournament, the games that it called and never credited."""

    def check(self, sound: Sound) -> Iterator[Problem]:
        if sound.proceedings:
            self._listed.append(AuditedTournament.of(sound))
            self._tournaments[sound.ended.game] = self._listed[-1]
        return self.take(Dealings.of(sound))

    def note_unsound(self, ended: Leaf, unchecked: bool) -> Iterator[Problem]:
        """The ledger still says when it ended."""
        return self.take(Dealings(ended.game, ended.time, None, unchecked))

    def take(self, log: Dealings) -> Iterator[Problem]:
        if log.digests != ():
            issued = _Issued(log.time, log.digests or (), log.fixture_of, log.unchecked)
            yield from self._issue(log.game, issued)
        if log.uncredited is not None:
            self._written_off[log.game] = set(log.uncredited)
        self._lapsed += [(log.game, other, due) for other, due in log.lapsed]
        for other, digest in log.credited:
            self._claimed[other].append((log.game, digest))
            if other in self._issued:
                yield from self._issue(other, self._issued.pop(other))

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
            is_uncalled = named in self._written_off and game not in self._written_off[named]
            if named and is_uncalled and time > restored_at:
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
