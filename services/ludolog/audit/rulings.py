"""Whether an export's rulings are in their places, and none that a restore calls for is missing."""

from collections.abc import Iterable, Iterator

from ludolog.contracts.ids import GameId
from ludolog.contracts.leaves import Ruling
from ludolog.log.verify import Problem


class Rulings:
    def __init__(self, listed: list[Ruling]) -> None:
        self._listed = listed
        self._exposed: set[GameId] = set()
        """Games that ran on from a backup, whose seeds may be known, and that are still ranked."""

    def note_restoration(self, running: Iterable[GameId]) -> None:
        self._exposed.update(running)

    def check(self, ruling: Ruling, is_open: bool, has_ended: bool) -> Iterator[Problem]:
        self._listed.append(ruling)
        self._exposed.discard(ruling.game)
        if ruling.verdict == "voided" and not has_ended:
            yield Problem(ruling.game, None, "The game is voided before it has ended.")
        if ruling.verdict == "unranked" and not is_open:
            yield Problem(ruling.game, None, "The game is made unranked while it is not running.")

    def check_end(self, game: GameId) -> Iterator[Problem]:
        if game in self._exposed:
            yield Problem(game, None, "The game ran on after a restore, and was still ranked.")
