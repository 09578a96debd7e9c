"""The meetings as they are stored: their text, their games and the final scores, but no names.

The way to the names of people who have no account is a meeting's id, or its series' invitation.
Both come from a secret of the server, so neither can be guessed.
"""

import hmac
from collections import defaultdict
from typing import Final, Literal

import msgspec

from ludolog.contracts.ids import GameId, PlayerId, game_id_for
from ludolog.contracts.meetings import (
    MEETING,
    MeetingCard,
    MeetingHeading,
    SeriesLink,
    no_such_meeting,
)
from ludolog.contracts.score_sheets import Scores
from ludolog.runtime.bus import Bus
from ludolog.tournament.directory.texts import Titled, TitledDocuments

BUCKET: Final = "ludolog_meetings"


class StoredMeeting(Titled, kw_only=True):
    format: Literal[1] = 1
    made_at: int
    games: dict[GameId, Scores | None] = msgspec.field(default_factory=dict)
    """In the order in which they were added. None until the game is known to have ended."""

    @property
    def time(self) -> int:
        return min((it.time for it in self.games.values() if it and it.time), default=self.made_at)


class Meetings(TitledDocuments[StoredMeeting]):
    def __init__(self, bus: Bus, secret: bytes) -> None:
        super().__init__(bus, BUCKET, StoredMeeting, no_such_meeting)
        self.of_game: dict[GameId, GameId] = {}
        self.of_creator: defaultdict[PlayerId, set[GameId]] = defaultdict(set)
        self._secret = secret

    def _index(
        self, key: GameId, before: StoredMeeting | None, after: StoredMeeting | None
    ) -> None:
        super()._index(key, before, after)
        if before:
            self.of_creator[before.creator].discard(key)
            for game in before.games:
                self.of_game.pop(game, None)
        if after:
            self.of_creator[after.creator].add(key)
            self.of_game |= dict.fromkeys(after.games, key)

    def _code(self, text: str) -> str:
        return hmac.digest(self._secret, f"{MEETING}/{text}".encode(), "sha256")[:10].hex()

    def id_for(self, creator: PlayerId, request_id: str) -> GameId:
        """A repeated request names the same meeting."""
        return game_id_for(MEETING, creator, self._code(f"{creator}/{request_id}"))

    def invitation_to(self, series: str) -> str:
        return self._code(series)

    def heading(self, meeting: GameId, stored: StoredMeeting) -> MeetingHeading:
        link = None
        if series := stored.series:
            link = SeriesLink(**dict(series), invitation=self.invitation_to(series.series_id))
        return MeetingHeading(
            meeting_id=meeting,
            name=stored.text("name"),
            series=link,
            organiser=stored.creator,
            time=stored.time,
        )

    def card(self, meeting: GameId) -> MeetingCard:
        stored = self.get(meeting)
        return MeetingCard(**dict(self.heading(meeting, stored)), games=list(stored.games))

    def by_time(self, some: set[GameId]) -> list[GameId]:
        return sorted(some, key=lambda each: (self.get(each).time, each))
