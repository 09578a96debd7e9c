"""What a projection folds the results into."""

from abc import ABC, abstractmethod

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.summary import Summary


class ReadModel(ABC):
    """It keeps all that it knows in the tables of one database."""

    @abstractmethod
    def fold(self, game: GameId, time: int, summary: Summary, opener: PlayerId | None) -> None:
        """`opener` is given with a game's first summary, if a player opened it."""

    @abstractmethod
    def strike(self, ruling: Ruling) -> None: ...

    def work(self) -> bool:
        """Do a little of what was put off, and say whether there may be more."""
        return False

    @property
    def can_answer(self) -> bool:
        """Whether enough of that work is done."""
        return True
