"""The state of a run, and how events change it."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, Final

from ludolog.dice import contracts
from ludolog.dice.contracts import DiceEvent, Ending, Table
from ludolog.sdk import GameAbandoned, PlayerId

START: Final = 100
GOAL: Final = 1000
HISTORY: Final = 50


@dataclass
class Results:
    """All that the player can clear."""

    score: int = START
    wins: int = 0
    losses: int = 0
    bet: dict[str, int] | None = None
    history: deque[dict[str, Any]] = field(default_factory=lambda: deque(maxlen=HISTORY))


@dataclass
class Run:
    seed: bytes
    player: PlayerId | None = None
    table: Table = "classic"
    results: Results = field(default_factory=Results)
    all_rolls: int = 0
    moves: int = 0
    ending: Ending | None = None
    abandoned: bool = False


def evolve(run: Run, event: DiceEvent) -> None:
    run.moves += 1
    match event:
        case contracts.RunStarted():
            run.player, run.table = event.player, event.table
        case contracts.BetPlaced():
            run.results.bet = {"number": event.number, "stake": event.stake}
        case contracts.DiceRolled():
            run.all_rolls += 1
            _count(run.results, event)
        case contracts.ResultsCleared():
            run.results = Results()
        case contracts.RunEnded():
            run.ending = event.status
        case GameAbandoned():
            run.ending, run.abandoned = "quit", True


def _count(results: Results, roll: contracts.DiceRolled) -> None:
    results.score += roll.change
    results.wins += roll.outcome != "loss"
    results.losses += roll.outcome == "loss"
    told = {"dice": roll.dice, "outcome": roll.outcome, "change": roll.change}
    results.history.append({**(results.bet or {}), **told, "score": results.score})
    results.bet = None
