import re
from pathlib import Path

from tests.support.games import GAMES

ROOT = Path(__file__).parents[2]


def test_no_games_name_is_in_the_core_the_gateway_or_the_other_services():
    name = re.compile("(?<![a-z])(" + "|".join([*GAMES, "tower.defense", "scrabble"]) + ")", re.I)
    files = [
        file
        for root in ("shared", "gateway", "services")
        for file in (ROOT / root / "ludolog").rglob("*.py")
        # ludolog.bots is only the documented name of one game's library.
        if file.relative_to(ROOT).parts[2] not in (*GAMES, "bots")
    ]
    assert len(files) > 100
    assert [str(file.relative_to(ROOT)) for file in files if name.search(file.read_text())] == []
