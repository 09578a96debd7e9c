"""How Tetris is played in a tournament."""

from typing import Any, Final

from msgspec import Struct, convert

from ludolog.sdk import PlayerId, plain
from ludolog.sdk.disciplines import Discipline, Solo, Versus
from ludolog.tetris.contracts.commands import Open
from ludolog.tetris.contracts.options import MOST_SEATS, Handling, Mode, Options

_SOLO_MODES: Final[tuple[Mode, ...]] = ("sprint", "classic", "dig", "ultra", "marathon")


class Preferences(Struct, forbid_unknown_fields=True):
    handling: Handling = Handling()


def _room(players: int, first_to: int) -> dict[str, Any]:
    return {"mode": "versus", "capacity": players, "public": True, "first_to": first_to}


_VERSUS: Final = Versus(
    name="versus",
    players=range(2, MOST_SEATS + 1),
    options=_room,
    plays_rounds=True,
    ratings="tetris-ranked",
    bot={"strength": "hard"},
    rehearsal={"custom": {"clear_attack": [6, 10, 14, 20], "messiness": 100, "garbage_cap": 20}},
)


def _solo(mode: Mode) -> Solo:
    """The run waits for its player, whose page may take longer to load than a countdown lasts."""

    def opening(player: PlayerId, preferences: dict[str, Any]) -> dict[str, Any]:
        handling = convert(preferences, Preferences).handling
        return dict(plain(Open(Options(mode, handling=handling, waits=True))))

    def accepts(command: object, player: PlayerId) -> bool:
        fields = plain(command)
        handling = fields.get("options", {}).get("handling", {})
        return bool(fields == opening(player, {"handling": handling}))

    return Solo(
        name=mode, board=f"tetris-{mode}", opening=opening, accepts=accepts, preferences=Preferences
    )


DISCIPLINES: Final[tuple[Discipline, ...]] = (_VERSUS, *map(_solo, _SOLO_MODES))
