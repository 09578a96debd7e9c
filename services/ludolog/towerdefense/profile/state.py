"""What a profile remembers."""

from dataclasses import dataclass, field
from typing import Final

from ludolog.sdk import GameId, PlayerId
from ludolog.towerdefense.content import CONTENT, LEVELS
from ludolog.towerdefense.contracts.settings import DEFAULTS, Page, Settings
from ludolog.towerdefense.contracts.terms import Difficulty, Owned, Result, Terms, round_id
from ludolog.towerdefense.kit import first_items
from ludolog.towerdefense.wiring import WELCOME, Marking

FIRST_COINS: Final = 100
DIFFICULTIES: Final = list(CONTENT.difficulties)


def _default_settings() -> Settings:
    return {key: value for page in DEFAULTS.values() for key, value in page.items()}


@dataclass(slots=True)
class Profile:
    player: PlayerId
    marking: Marking = WELCOME
    fired: list[int] = field(default_factory=list)
    """Since the last firing that waited for a command, that one included."""
    events: int = 0
    colour: int | None = None
    coins: int = 0
    owned: Owned = field(default_factory=first_items)
    order: str | None = None
    stars: list[list[int]] = field(
        default_factory=lambda: [[0] * len(DIFFICULTIES) for _ in LEVELS]
    )
    level: int = 1
    difficulty: Difficulty = "normal"
    settings: Settings = field(default_factory=_default_settings)
    draft: Settings | None = None
    page: Page | None = None
    rounds: int = 0
    terms: Terms | None = None
    result: Result | None = None
    credits: dict[GameId, bytes] = field(default_factory=dict)
    """For each round that came back, what its own log must confirm."""
    best: int = 0
    new_record: bool = False
    rank: int | None = None

    @property
    def round(self) -> GameId | None:
        return round_id(self.player, self.rounds) if self.rounds else None

    @property
    def unlocked(self) -> int:
        return min(len(LEVELS), 1 + sum(map(any, self.stars)))
