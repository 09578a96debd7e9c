"""What people say in games and rooms, and the calls that carry it."""

import unicodedata
from typing import Final, Literal

from ludolog.contracts.ids import GameId, PlayerId, RoomId
from ludolog.contracts.message import Call, Empty, Message

ChatRule = Literal["everyone", "players", "registered"]
"""Who may speak: anyone who is there, only those with a seat, or only those with a password."""


def one_line(text: str) -> str:
    """With no control characters, which could steer a terminal that shows it."""
    spaced = "".join(" " if unicodedata.category(sign) == "Cc" else sign for sign in text)
    return " ".join(spaced.split())


class Line(Message):
    line_id: str
    """It is random, so only those who heard the line can name it."""
    player_id: PlayerId
    text: str
    time: int


class Speech(Message):
    """In a game or in a room. The gateway has checked only that the player may watch the game."""

    game: GameId | None = None
    room: RoomId | None = None
    player: PlayerId
    text: str


class LineQuery(Message):
    line_id: str


class Excerpt(Message):
    lines: list[Line]


SAY: Final = Call("matchmaker.say", Speech, Empty)
EXCERPT: Final = Call("matchmaker.excerpt", LineQuery, Excerpt)
