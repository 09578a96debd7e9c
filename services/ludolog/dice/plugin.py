from pathlib import Path
from typing import Final

from ludolog.dice.disciplines import DISCIPLINES
from ludolog.dice.rules import VERSIONS
from ludolog.dice.tables import CALLS
from ludolog.sdk import GamePlugin, Leaderboard

PLUGIN: Final = GamePlugin(
    kind="dice",
    rules=VERSIONS,
    page=Path(__file__).with_name("page"),
    place=2,
    boards=[Leaderboard(board=f"dice-{table}", unit="wins", winners_only=True) for table in CALLS],
    disciplines=DISCIPLINES,
)
