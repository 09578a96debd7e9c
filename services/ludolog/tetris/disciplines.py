"""How Tetris is played in a tournament."""

from typing import Any, Final

from ludolog.sdk.disciplines import Versus
from ludolog.tetris.contracts.options import MOST_SEATS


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
DISCIPLINES: Final = (_VERSUS,)
