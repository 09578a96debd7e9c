"""What lobbies, histories and leaderboards know of a game, whatever its kind."""

from typing import Literal

from pydantic import Field

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Message

Status = Literal["waiting", "playing", "finished", "abandoned", "ongoing"]
"""A log that is `ongoing` never ends and holds no secret, so it is audited as far as it has got."""


class Score(Message):
    board: str
    value: int
    cost: int = 0
    """On a board that adds values up, the lower total cost breaks a tie."""
    rivals: list[PlayerId] = Field(default=[], exclude_if=lambda rivals: not rivals)
    """Whom a win was over, if wins over the same people count only so often."""


class Standing(Message):
    player_id: PlayerId | None
    bot: bool
    place: int | None = None
    stats: dict[str, int] | None = None
    score: Score | None = None


class Summary(Message):
    mode: str
    status: Status
    public: bool
    capacity: int
    players: list[Standing]

    @property
    def spare_seats(self) -> int:
        """Empty, or held by the server's own bots."""
        return self.capacity - sum(each.player_id is not None for each in self.players)

    @property
    def ongoing(self) -> bool:
        return self.status == "ongoing"

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "abandoned")
