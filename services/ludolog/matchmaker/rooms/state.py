"""A room as it is stored, and what becomes of it when a match ends. There is no I/O here."""

from collections.abc import Callable, Iterable
from typing import Any, Final, Literal

import msgspec

from ludolog.contracts.chat import ChatRule
from ludolog.contracts.games import MatchReport
from ludolog.contracts.ids import GameId, PlayerId, RoomId, game_id_for
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import Mode
from ludolog.log.aggregate import Aggregate
from ludolog.sdk.capabilities import Lineup
from ludolog.sdk.draws import new_seed
from ludolog.sdk.plugin import GamePlugin

Sitting = dict[str, Any]
"""A seat as the game describes it. All that is read here is its `player` and `ready`."""

LONGEST_LIST: Final = 300
"""Of those who wait in line, who are muted or barred, or who have a score."""
_REMEMBERED_GAMES: Final = 20


class Invitation(msgspec.Struct):
    by: PlayerId
    until: int
    declined: bool = False


class StoredRoom(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    name: str = ""
    named_by: PlayerId | None = None
    game: str
    options: dict[str, Any]
    capacity: int
    public: bool = False
    mode: Mode = "everyone"
    auto_start: bool = False
    chat: ChatRule = "everyone"
    host: PlayerId
    locked: bool = False
    members: set[PlayerId] = set()
    """Who may enter while it is locked."""
    muted: set[PlayerId] = set()
    barred: set[PlayerId] = set()
    invited: dict[PlayerId, Invitation] = {}
    active_at: int
    requests: list[str] = []
    """Hashes of the latest requests' ids, the first of which opened the room."""

    serial: int = 0
    """Of the current match, whose id follows from it."""
    convened: bool = False
    """Whether that game may exist."""
    outdated: bool = False
    """Whether the terms have changed since."""
    line: list[Sitting] = []
    """Who gets the next free seats."""
    bots: list[Sitting] = []
    leavers: set[PlayerId] = set()
    """Who will not keep their seat after the match that they are playing."""
    sittings: dict[PlayerId, Sitting] = {}
    """Each player's latest, so that they come back to their team."""
    games: list[GameId] = []
    """The latest that were finished."""
    matches: int = 0
    scores: dict[PlayerId, int] = {}

    def game_of(self, room: RoomId) -> GameId | None:
        """No player's id looks like this, so nobody can open the game by other means."""
        opener = PlayerId(f"room/{room}")
        return game_id_for(self.game, opener, str(self.serial)) if self.convened else None

    @property
    def last(self) -> GameId | None:
        return self.games[-1] if self.games else None

    @property
    def is_restricted(self) -> bool:
        """Whether a seat in its match depends on what only the room knows."""
        return self.locked or bool(self.barred) or self.mode != "everyone"

    @property
    def waiting(self) -> list[PlayerId]:
        return [sitting["player"] for sitting in self.line]

    @property
    def first_seats(self) -> list[Sitting]:
        bots = self.bots[: self.capacity - 1]
        return [*self.line[: self.capacity - len(bots)], *bots]

    def enter_line(self, player: PlayerId, wishes: Sitting, first: bool = False) -> None:
        place = 0 if first else [*self.waiting, player].index(player)
        own = next((each for each in self.line if each["player"] == player), None)
        self.leave_line([player])
        check_fits(self.line)
        self.line.insert(place, (own or self.sittings.get(player, {"player": player})) | wishes)
        self.leavers.discard(player)

    def leave_line(self, players: Iterable[PlayerId]) -> None:
        gone = set(players)
        self.line = [sitting for sitting in self.line if sitting["player"] not in gone]

    def conclude(self, match: MatchReport, is_here: Callable[[PlayerId], bool]) -> None:
        """Count a match that has ended, and line people up for the next."""
        places = {each.player_id: each.place for each in match.summary.players}
        people = [each for each in match.seats if each.get("player")]
        self.bots = [each for each in match.seats if not each.get("player")]
        self.sittings = _trimmed(self.sittings, {each["player"]: each for each in people})
        wishes = {each["player"]: each for each in self.line}
        self.leave_line(each["player"] for each in people)
        stayers = [
            each | wishes.get(player, {})
            for each in people
            if (player := each["player"]) in wishes
            or (is_here(player) and player not in self.leavers)
        ]
        losers: list[Sitting] = []
        if match.summary.status == "finished":
            is_decided = any(each.place != 1 for each in match.summary.players)
            wins = {it["player"]: int(is_decided and places[it["player"]] == 1) for it in people}
            totals = {player: self.scores.get(player, 0) + won for player, won in wins.items()}
            self.scores, self.matches = _trimmed(self.scores, totals), self.matches + 1
            self.games = [*self.games, match.game][-_REMEMBERED_GAMES:]
            if self.mode == "winner_stays":
                losers = [each for each in stayers if not wins[each["player"]]]
                losers.sort(key=lambda each: places[each["player"]] or 0)
        self.line = [*(each for each in stayers if each not in losers), *self.line, *losers]
        self.serial, self.convened, self.outdated, self.leavers = (
            self.serial + 1,
            False,
            False,
            set(),
        )

    def players(self) -> set[PlayerId]:
        """All of whom it holds something."""
        lists = (self.members, self.muted, self.barred, self.invited, self.leavers, self.scores)
        named = {self.host, *self.waiting, *self.sittings, *(each for it in lists for each in it)}
        return named | ({self.named_by} if self.named_by else set())

    def forget(self, player: PlayerId) -> None:
        for players in (self.members, self.muted, self.barred, self.leavers):
            players.discard(player)
        for by_player in (self.invited, self.sittings, self.scores):
            by_player.pop(player, None)
        self.leave_line([player])
        if self.named_by == player:
            self.name, self.named_by = "", None


def _trimmed(older: dict[PlayerId, Any], newer: dict[PlayerId, Any]) -> dict[PlayerId, Any]:
    kept = [item for item in older.items() if item[0] not in newer]
    return dict([*kept, *newer.items()][-LONGEST_LIST:])


def check_fits(listed: set[PlayerId] | list[Sitting] | dict[PlayerId, Invitation]) -> None:
    if len(listed) >= LONGEST_LIST:
        cause = f"That list of the room holds {LONGEST_LIST} players at most."
        raise Refusal("room_full", cause, reason="room_list_full", most=LONGEST_LIST)


def convening(
    options: dict[str, Any], seats: list[Sitting], host: PlayerId | None, closed: bool
) -> dict[str, Any]:
    return {"type": "convene", "options": options, "seats": seats, "host": host, "closed": closed}


def try_out(plugin: GamePlugin, options: dict[str, Any]) -> tuple[int, Lineup]:
    """Has the game's own rules judge the options. Returns their capacity and lineup."""
    rules = plugin.rules_for("convene")
    game = Aggregate(GameId(plugin.kind), plugin, rules, new_seed())
    game.play(0, None, rules.command_types.parse(convening(options, [], None, False)))
    assert plugin.seating
    lineup = plugin.seating.lineup(game.state)
    assert lineup
    if len(lineup.seats) >= (capacity := rules.summary(game.state).capacity):
        cause = f"bots: This room has seats for {capacity - 1} at most."
        raise Refusal("invalid", cause, reason="bots_outnumber_seats", most=capacity - 1)
    return capacity, lineup
