from dataclasses import replace
from typing import Final

from ludolog.contracts.boards import Board
from ludolog.contracts.dice import DiceCommand, DiceEvent
from ludolog.contracts.packing import ByType
from ludolog.dice.decide import decide
from ludolog.dice.run import Run, evolve
from ludolog.dice.tables import CALLS
from ludolog.dice.view import picture, summary, view
from ludolog.eventlog.commands import Commands
from ludolog.eventlog.rules import Rules

DICE: Final = Rules(
    kind="dice",
    version=2,
    commands=Commands(DiceCommand),
    events=ByType(DiceEvent),
    start=Run,
    decide=decide,
    evolve=evolve,
    view=view,
    summary=summary,
    picture=picture,
    boards=tuple(Board(board=f"dice-{table}", unit="wins", winners_only=True) for table in CALLS),
    idle_minutes=120,
    is_saved=lambda run: run.all_rolls > 0,
)
VERSIONS: Final = (replace(DICE, version=1, once_abandoned_when_saved=True), DICE)
