"""What a turn-based game supplies."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from ludolog.sdk.moves import Event


class TurnBasedGame(ABC):
    """One match, from its start. Seats count from 0.

    Only `evolve` changes it: `decide` and `bot` are called on a copy.
    """

    commands: ClassVar[Any]
    """The type of its moves, or a union of several."""
    events: ClassVar[Any]
    players: ClassVar[range] = range(2, 3)
    move_seconds: ClassVar[int] = 120

    @abstractmethod
    def __init__(self, seed: bytes, players: int) -> None: ...

    @abstractmethod
    def decide(self, command: Any, seat: int, /) -> Iterable[Event]:
        """What a move leads to. It may raise a Refusal, but only before its first event."""

    @abstractmethod
    def evolve(self, event: Any, /) -> None: ...

    @abstractmethod
    def view(self, seat: int | None, /) -> dict[str, Any]:
        """What this seat may see. None is a spectator."""

    @abstractmethod
    def to_move(self) -> int: ...

    @abstractmethod
    def places(self) -> Sequence[int] | None:
        """Each seat's place, from 1, once the match is over."""

    bot: ClassVar[Any] = None
    """A game may define `bot(self, seat)`, which gives a move for that seat."""
