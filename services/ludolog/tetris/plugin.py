from pathlib import Path
from typing import Final

from ludolog.sdk import GamePlugin, Leaderboard
from ludolog.tetris.disciplines import DISCIPLINES
from ludolog.tetris.matchmaking import QUEUES
from ludolog.tetris.rules import VERSIONS

PLUGIN: Final = GamePlugin(
    kind="tetris",
    rules=VERSIONS,
    page=Path(__file__).with_name("page"),
    place=1,
    boards=(
        Leaderboard(board="tetris-versus", unit="wins"),
        Leaderboard(board="tetris-ranked", unit="rating"),
        Leaderboard(board="tetris-sprint", unit="ms"),
        Leaderboard(board="tetris-dig", unit="ms"),
        Leaderboard(board="tetris-ultra", unit="points"),
        Leaderboard(board="tetris-marathon", unit="points"),
        Leaderboard(board="tetris-classic", unit="tenths"),
        Leaderboard(board="tetris-race", unit="tenths"),
    ),
    queues=QUEUES,
    disciplines=DISCIPLINES,
    commands={
        "bots": "ludolog.tetris.cli.commands:bots",
        "tetris": "ludolog.tetris.cli.commands:tetris",
    },
    checks="ludolog.tetris.cli.doctor:check_engine",
)
