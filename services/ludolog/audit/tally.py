"""Recomputing the leaderboards, and holding the server's own against them."""

import itertools
from collections import Counter
from collections.abc import Iterable
from typing import Protocol

from ludolog.contracts.boards import Standings
from ludolog.contracts.ids import GameId, kind_of
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.summary import Summary
from ludolog.log.verify import Problem, Sound


class Boards(Protocol):
    @property
    def known(self) -> Iterable[str]: ...

    def fold(self, game: GameId, time: int, summary: Summary) -> None: ...

    def strike(self, ruling: Ruling) -> None: ...

    def standings(self, name: str) -> Standings: ...


class Tally:
    def __init__(self, boards: Boards) -> None:
        self.claims: list[Standings] = []
        self.compared = 0
        self._boards = boards
        self._folded: Counter[str] = Counter()
        self._struck: Counter[str] = Counter()
        self._compared_at: dict[str, int] = {}
        self._spoilt: set[str] = set()

    @property
    def lag(self) -> int:
        return sum(self._folded[kind] - games for kind, games in self._compared_at.items())

    def recomputed(self) -> list[Standings]:
        return list(map(self._boards.standings, self._boards.known))

    def spoil(self, game: GameId) -> None:
        """Without this game, its kind's boards will differ for that reason alone."""
        self._spoilt.add(kind_of(game))

    def fold(self, sound: Sound) -> list[Problem]:
        problems = self._compare_due()
        self._boards.fold(sound.ended.game, sound.ended.time, sound.summary)
        self._folded[kind_of(sound.ended.game)] += 1
        return problems

    def strike(self, ruling: Ruling) -> list[Problem]:
        problems = self._compare_due()
        self._boards.strike(ruling)
        self._struck[kind_of(ruling.game)] += 1
        return problems

    def finish(self, complete: bool) -> list[Problem]:
        return self._compare_due() + [
            Problem(None, None, _unmet(claim, self._folded[claim.kind]))
            for claim in self.claims
            if complete and claim.kind not in self._spoilt
        ]

    def _is_due(self, claim: Standings) -> bool:
        return (claim.games, claim.rulings) == (self._folded[claim.kind], self._struck[claim.kind])

    def _compare_due(self) -> list[Problem]:
        """Each board that the server counted up to exactly here."""
        problems = []
        for claim in [each for each in self.claims if self._is_due(each)]:
            self.claims.remove(claim)
            if claim.board not in self._boards.known:
                message = f"The leaderboard {claim.board} needs the package ludolog-{claim.kind}."
                problems.append(Problem(None, None, message, unchecked=True))
            elif claim.kind not in self._spoilt:
                self.compared += 1
                self._compared_at.setdefault(claim.kind, claim.games)
                if (ours := self._boards.standings(claim.board)) != claim:
                    problems.append(_difference(claim, ours))
        return problems


def _unmet(claim: Standings, folded: int) -> str:
    if claim.games > folded:
        return f"{claim.board} counts {claim.games} games; the ledger has fewer."
    return (
        f"{claim.board} counts {claim.rulings} rulings in {claim.games} games; the ledger differs."
    )


def _difference(claim: Standings, ours: Standings) -> Problem:
    for rank, (shown, due) in enumerate(itertools.zip_longest(claim.entries, ours.entries), 1):
        if shown != due:
            message = f"{ours.board} has {shown} at rank {rank}; the games give {due}."
            return Problem((due or shown)[2], None, message)
    return Problem(
        None, None, f"{ours.board} has {claim.total} lines; the games give {ours.total}."
    )
