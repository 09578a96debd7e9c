"""The room that follows a room.

Its id derives from the old one's, so all who ask find it with nothing stored, and the log's own
fencing decides who opened it. Every step is followed by a fresh look, which settles any race.
"""

from typing import Final

from ludolog.contracts.games import GameAnswer, SeatReport
from ludolog.contracts.ids import PlayerId, game_id_for, kind_of
from ludolog.contracts.live import NOTICE_SUBJECT, notice
from ludolog.contracts.matchmaking import Rematch
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.matchmaker.rooms import Json, Room, read_preferences
from ludolog.runtime.bus import Bus
from ludolog.sdk.plugin import Plugins

MOST_ABANDONED: Final = 20
_MOST_STEPS: Final = 4


async def rematch(bus: Bus, plugins: Plugins, wish: Rematch) -> GameAnswer:
    if not (plugin := plugins[kind_of(wish.game)]).seating:
        raise _not_a_room()
    preferences = read_preferences(plugin, wish.seating)
    await (old := Room(bus, wish.game)).look(wish.player)  # A stranger is refused here.
    options, seat = _terms(await old.seat(wish.player))
    seat |= preferences
    for number in range(MOST_ABANDONED):
        # No player's id looks like a game's, so nobody can open this game by other means.
        game = game_id_for(kind_of(wish.game), PlayerId(wish.game), f"rematch/{number}")
        if answer := await _sit_down(Room(bus, game), wish.player, options, seat):
            news = notice(wish.game, "rematch", game_id=game, player_id=wish.player)
            await bus.publish(NOTICE_SUBJECT, news)
            return answer
    raise Refusal(
        "wrong_state",
        f"This rematch was given up {MOST_ABANDONED} times. Open a room.",
        reason="rematch_given_up",
    )


def _not_a_room() -> Refusal:
    return Refusal("wrong_state", "Only a room has a rematch.", reason="malformed")


def _terms(old: SeatReport | None) -> list[Json]:
    if old is None or not old.seated:
        cause = "A rematch is for those who played the game."
        raise Refusal("forbidden", cause, reason="rematch_not_yours")
    if old.rematch is None:
        raise _not_a_room()
    if old.status != "finished":
        cause = "Only a game that has finished has a rematch."
        raise Refusal("wrong_state", cause, reason="rematch_too_early")
    return old.rematch


async def _sit_down(room: Room, player: PlayerId, options: Json, seat: Json) -> GameAnswer | None:
    """None if the room was abandoned."""
    refusal = unavailable()
    for _ in range(_MOST_STEPS):
        seen = await room.seat(player)
        if seen and seen.status == "abandoned":
            return None
        if seen and seen.seated:
            return await room.look()
        if seen and seen.status != "waiting":
            raise Refusal(
                "wrong_state", "The rematch has started without you.", reason="rematch_started"
            )
        try:
            if seen:
                await room.join(player, seat, seen.invitation)
            else:
                await room.open(player, options | seat)
        except Refusal as error:
            refusal = error
    raise refusal
