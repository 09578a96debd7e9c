"""The room that follows a room.

Its id derives from the old one's, so all who ask find it with nothing stored, and the log's own
fencing decides who opened it. Every step is followed by a fresh look, which settles any race.
"""

from typing import Final

from ludolog.contracts.games import GameAnswer
from ludolog.contracts.ids import PlayerId, game_id_for, kind_of
from ludolog.contracts.live import NOTICE_SUBJECT, notice
from ludolog.contracts.matchmaking import Rematch
from ludolog.contracts.refusal import Refusal, no_such_game, unavailable
from ludolog.contracts.tetris.options import ROOM_MODES
from ludolog.matchmaker.rooms import Json, Room, seat_of
from ludolog.runtime.bus import Bus

MOST_ABANDONED: Final = 20
_MOST_STEPS: Final = 4
_KEPT_OPTIONS: Final = ("mode", "capacity", "teams", "first_to")


async def rematch(bus: Bus, wish: Rematch) -> GameAnswer:
    if (old := await Room(bus, wish.game).look(wish.player)) is None:
        raise no_such_game()
    seat = _seat_again(old.view, wish)
    options = {name: old.view[name] for name in _KEPT_OPTIONS} | {
        "public": old.view["public"] and not old.view["arranged"],
        "bots": [each["strength"] for each in old.view["seats"] if each["strength"]],
    }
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


def _seat_again(view: Json, wish: Rematch) -> Json:
    if kind_of(wish.game) != "tetris" or view["mode"] not in ROOM_MODES:
        raise Refusal("wrong_state", "Only a room has a rematch.", reason="malformed")
    if (seat := seat_of(view, wish.player)) is None:
        raise Refusal(
            "forbidden", "A rematch is for those who played the game.", reason="rematch_not_yours"
        )
    if view["status"] != "finished":
        raise Refusal(
            "wrong_state",
            "Only a game that has finished has a rematch.",
            reason="rematch_too_early",
        )
    players = sum(each["player"] is not None for each in view["seats"])
    return {
        "ready": players == 1 or len(view["seats"]) == 2,
        "bot": wish.seating.bot or seat["bot"],
        "handling": seat["handling"] if wish.seating.handling is None else wish.seating.handling,
    }


async def _sit_down(room: Room, player: PlayerId, options: Json, seat: Json) -> GameAnswer | None:
    """None if the room was abandoned."""
    refusal = unavailable()
    for _ in range(_MOST_STEPS):
        seen = await room.look()
        if seen and seen.view["status"] == "abandoned":
            return None
        if seen and seat_of(seen.view, player):
            return seen
        if seen and seen.view["status"] != "waiting":
            raise Refusal(
                "wrong_state", "The rematch has started without you.", reason="rematch_started"
            )
        try:
            if seen:
                await room.join(player, seat, seen.view["invitation"])
            else:
                await room.open(player, options | seat)
        except Refusal as error:
            refusal = error
    raise refusal
