"""What a report calls players and moments."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from ludolog.cli.auditing.moments import Moment
from ludolog.contracts.ids import PLAYER_PATTERN, GameId

Names = Mapping[str, str | None]

_LONGEST_NAME: Final = 64
_PLAYER: Final = re.compile(rf"(?<![\w-]){PLAYER_PATTERN}(?![\w-])")


def printable(text: str) -> str:
    """A hostile file must not get to send control characters to an auditor's terminal."""
    return "".join(sign if sign.isprintable() else "?" for sign in text)


@dataclass(frozen=True)
class Labels:
    names: Names = field(default_factory=dict)
    url: str | None = None

    def name(self, player: str) -> str:
        return printable((self.names.get(player) or player)[:_LONGEST_NAME])

    def in_full(self, player: str) -> str:
        """Nothing proves a name, so the id stays wherever someone is accused or ranked."""
        return f"{self.name(player)} ({player})" if self.names.get(player) else player

    def sentence(self, text: str) -> str:
        """Safe to print, and with each player in it named in full."""
        return printable(_PLAYER.sub(lambda found: self.in_full(found[0]), text))

    def moment(self, game: GameId | None, step: int | None) -> str | None:
        return str(Moment(game, step)) if game and step else None

    def link(self, game: GameId | None, step: int | None) -> str | None:
        return Moment(game, step).link(self.url) if game and step and self.url else None


IDS: Final = Labels()
