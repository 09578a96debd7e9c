"""Holding what one log took from other games against what those games' own logs give."""

from collections.abc import Iterator

from ludolog.contracts.ids import GameId
from ludolog.log.verify import Problem, Sound


class CreditCheck:
    def __init__(self, whole: bool) -> None:
        self._whole = whole
        self._issued: dict[GameId, bytes] = {}

    def check(self, sound: Sound) -> Iterator[Problem]:
        """A game comes before the log that was credited with it."""
        game = sound.ended.game
        if sound.result_digest:
            self._issued[game] = sound.result_digest
        for other, digest in sound.credited.items():
            if other not in self._issued:
                message = f"It was credited with {other}, which is missing or unsound."
                yield Problem(game, None, message, unchecked=not self._whole)
            elif self._issued.pop(other) != digest:
                message = f"It was credited with other terms or another result than {other} has."
                yield Problem(game, None, message)
