"""A moment is a game just after one of its steps. It is written GAME@STEP, and has a link."""

import re
from typing import Final, NamedTuple
from urllib.parse import unquote

from ludolog.cli.addresses import server_url
from ludolog.contracts.ids import GAME_PATTERN, GameId
from ludolog.runtime.fatal import Fatal

_TYPED: Final = re.compile(
    rf"(?:(?P<url>[^#\s]*)#/(?:audit|game)/)?(?P<game>{GAME_PATTERN})"
    r"(?:(?:\s*@\s*|/at/)(?P<step>[1-9][0-9]{0,11}))?/?"
)


class Moment(NamedTuple):
    game: GameId
    step: int

    def __str__(self) -> str:
        return f"{self.game}@{self.step}"

    def link(self, url: str) -> str:
        return f"{url}/#/audit/{self}"


def read_moment(typed: str) -> tuple[GameId, int | None, str | None]:
    """The game, the step if there is one, and the server's address if it is a link."""
    if not (found := _TYPED.fullmatch(unquote(typed).strip(" \t\r\n<>\"'.,:;()"))):
        raise Fatal(
            f"{typed!r:.200} is not a moment, which is GAME@STEP, or a link to one."
            " Steps count from 1."
        )
    url = server_url(found["url"]) if found["url"] else None
    return GameId(found["game"]), int(found["step"]) if found["step"] else None, url
