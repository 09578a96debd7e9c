from pathlib import Path
from typing import Final

from ludolog.duplicate.disciplines import DISCIPLINES
from ludolog.duplicate.game.results import BOARDS
from ludolog.duplicate.game.rules import versions
from ludolog.duplicate.words.shelf import Shelf
from ludolog.sdk import GamePlugin

PLUGIN: Final = GamePlugin(
    kind="duplicate",
    rules=versions(Shelf()),
    rules_with_data=lambda folder, files: versions(Shelf(folder, files)),
    page=Path(__file__).with_name("page"),
    place=4,
    boards=BOARDS,
    disciplines=DISCIPLINES,
    services={
        "duplicate": "ludolog.duplicate.service:duplicate_service",
        "solver": "ludolog.duplicate.solver_service.service:solver_service",
    },
    projecting=["duplicate"],
    score_sheets=True,
    routes="ludolog.duplicate.routes:route",
    commands={"duplicate": "ludolog.duplicate.cli.commands:duplicate"},
    checks="ludolog.duplicate.cli.doctor:check_lexicons",
    buckets=["ludolog_sightings", "ludolog_rosters"],
    files=r"lexicons/[a-z0-9_-]{1,64}\.(json|txt\.gz)",
)
