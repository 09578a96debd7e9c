"""The options, commands and events of dice. docs/dice.md explains each."""

import hashlib
from typing import Annotated, Any, ClassVar, Final, Literal, Self

from msgspec import Struct

from ludolog.sdk import Command, Event, GameAbandoned, PlayerId, Refusal
from ludolog.sdk.wire import matching

Table = Literal["classic", "fair"]
Outcome = Literal["win", "exact", "loss"]
Ending = Literal["won", "lost", "quit"]

LONGEST_CLIENT_SEED: Final = 128


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    table: Table = "classic"


class Open(Command, tag="open"):
    opens: ClassVar[bool] = True
    options: Options = Options()


class PlaceBet(Command, tag="bet"):
    """Either figure may be missing, so that the rules can say so in the game's own words."""

    number: int | None = None
    stake: int | None = None


class Bet(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    stake: int


class Roll(Command, tag="roll", omit_defaults=True):
    client_seed_hash: Annotated[str, matching("[0-9a-f]{64}")]
    bet: Bet | None = None
    """The bet that the sender means to roll. Another tab may have changed it since."""

    @classmethod
    def from_fields(cls, fields: dict[str, Any]) -> Self:
        """A seed is free text, which no log may hold."""
        if "client_seed_hash" not in fields:
            fields = dict(fields)
            seed = "" if (given := fields.pop("client_seed", None)) is None else given
            if not isinstance(seed, str) or len(seed) > LONGEST_CLIENT_SEED:
                cause = f"client_seed is text of up to {LONGEST_CLIENT_SEED} characters."
                raise Refusal("invalid", cause, reason="long_seed", most=LONGEST_CLIENT_SEED)
            fields["client_seed_hash"] = hashlib.sha256(seed.encode()).hexdigest()
        return super().from_fields(fields)


class ClearResults(Command, tag="clear"):
    pass


class Quit(Command, tag="quit"):
    pass


class RunStarted(Event, tag="run_started"):
    player: PlayerId | None
    table: Table


class BetPlaced(Event, tag="bet_placed"):
    number: int
    stake: int


class DiceRolled(Event, tag="dice_rolled"):
    client_seed_hash: str
    dice: list[int]
    outcome: Outcome
    change: int


class ResultsCleared(Event, tag="results_cleared"):
    pass


class RunEnded(Event, tag="run_ended"):
    status: Ending


DiceCommand = Open | PlaceBet | Roll | ClearResults | Quit
DiceEvent = RunStarted | BetPlaced | DiceRolled | ResultsCleared | RunEnded | GameAbandoned
