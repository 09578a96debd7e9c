"""The options, commands and events of dice. docs/dice.md explains each."""

import hashlib
from typing import Any, ClassVar, Final, Literal

from pydantic import Field, model_validator

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Command, Event, GameAbandoned, Message

Table = Literal["classic", "fair"]
Outcome = Literal["win", "exact", "loss"]
Ending = Literal["won", "lost", "quit"]

LONGEST_CLIENT_SEED: Final = 128


class Options(Message):
    table: Table = "classic"


class Open(Command):
    opens: ClassVar[bool] = True
    type: Literal["open"] = "open"
    options: Options = Options()


class PlaceBet(Command):
    """Either figure may be missing, so that the rules can say so in the game's own words."""

    type: Literal["bet"] = "bet"
    number: int | None = None
    stake: int | None = None


class Roll(Command):
    type: Literal["roll"] = "roll"
    client_seed_hash: str = Field(pattern="^[0-9a-f]{64}$")

    @model_validator(mode="before")
    @classmethod
    def _hash_the_seed(cls, sent: Any) -> Any:
        """A seed is free text, which no log may hold."""
        if not isinstance(sent, dict) or "client_seed_hash" in sent:
            return sent
        fields = dict(sent)
        seed = "" if (given := fields.pop("client_seed", None)) is None else given
        if not isinstance(seed, str) or len(seed) > LONGEST_CLIENT_SEED:
            raise ValueError(f"client_seed is text of up to {LONGEST_CLIENT_SEED} characters")
        return fields | {"client_seed_hash": hashlib.sha256(seed.encode()).hexdigest()}


class ClearResults(Command):
    type: Literal["clear"] = "clear"


class Quit(Command):
    type: Literal["quit"] = "quit"


class RunStarted(Event):
    type: Literal["run_started"] = "run_started"
    player: PlayerId | None
    table: Table


class BetPlaced(Event):
    type: Literal["bet_placed"] = "bet_placed"
    number: int
    stake: int


class DiceRolled(Event):
    type: Literal["dice_rolled"] = "dice_rolled"
    client_seed_hash: str
    dice: list[int]
    outcome: Outcome
    change: int


class ResultsCleared(Event):
    type: Literal["results_cleared"] = "results_cleared"


class RunEnded(Event):
    type: Literal["run_ended"] = "run_ended"
    status: Ending


DiceCommand = Open | PlaceBet | Roll | ClearResults | Quit
DiceEvent = RunStarted | BetPlaced | DiceRolled | ResultsCleared | RunEnded | GameAbandoned
