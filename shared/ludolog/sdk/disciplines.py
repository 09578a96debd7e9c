"""The ways in which a game can be played in a tournament. Each goes into `GamePlugin.disciplines`.

A tournament's log names its disciplines, and `verify` holds each game's opening against them. So
what a discipline opens must never change; give other terms another name.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from msgspec import Struct

from ludolog.contracts.ids import PlayerId

DISCIPLINE_PATTERN: Final = "[a-z][a-z0-9-]{0,23}"


@dataclass(frozen=True, kw_only=True)
class Versus:
    """Players meet in one game, which is convened with a `seats.Fixture`."""

    name: str
    players: range
    options: Callable[[int, int], dict[str, Any]]
    """Of a public game, from the number of players and of rounds to win."""
    plays_rounds: bool = False
    """Whether one game is a whole match, and counts each player's `rounds` in their stats.
    Otherwise a match is a series of games."""
    ratings: str | None = None
    """The leaderboard to seed by."""
    bot: Mapping[str, Any] | None = None
    """The seat of one of the server's bots, for a rehearsal."""
    rehearsal: Mapping[str, Any] = field(default_factory=dict)
    """Further options, which keep the games of a rehearsal short."""


class NoPreferences(Struct, forbid_unknown_fields=True):
    pass


@dataclass(frozen=True, kw_only=True)
class Solo:
    """Each attempt is one player's game."""

    name: str
    board: str
    """An attempt counts if it scores on this leaderboard, whose unit says which is better."""
    opening: Callable[[PlayerId, dict[str, Any]], dict[str, Any]]
    """The request that opens an attempt, from its player and their preferences."""
    accepts: Callable[[Any, PlayerId], bool]
    """Whether a game's first command is that of such an attempt by this player."""
    in_own_name: bool = True
    """Whether the player is the actor of that command, and not the server."""
    preferences: type[Struct] = NoPreferences
    """What a player may choose. It goes into the log, so it must hold no free text."""


Discipline = Versus | Solo
