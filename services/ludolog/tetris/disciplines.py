"""How Tetris is played in a tournament."""

from typing import Any, Final

from msgspec import Struct, convert

from ludolog.sdk import plain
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


def _run(mode: Mode, handling: Handling) -> Open:
    """It waits for its player, whose page may take longer to load than a countdown lasts."""
    return Open(Options(mode, handling=handling, waits=True))


def _solo(mode: Mode) -> Solo:
    return Solo(
        name=mode,
        board=f"tetris-{mode}",
        opening=lambda player, chosen: plain(_run(mode, convert(chosen, Preferences).handling)),
        accepts=lambda command, player: (
            isinstance(command, Open) and command == _run(mode, command.options.handling)
        ),
        preferences=Preferences,
    )


DISCIPLINES: Final[tuple[Discipline, ...]] = (_VERSUS, *map(_solo, _SOLO_MODES))
