from dataclasses import replace
from typing import Final

from ludolog.dice.contracts import DiceCommand, DiceEvent
from ludolog.dice.decide import decide
from ludolog.dice.run import Run, evolve
from ludolog.dice.view import picture, summary, view
from ludolog.sdk import Rules
from ludolog.sdk.capabilities import Expiry, Narration

_EXPIRY: Final = Expiry(idle_minutes=120, is_saved=lambda run: run.all_rolls > 0)

DICE: Final = Rules(
    version=2,
    commands=DiceCommand,
    events=DiceEvent,
    start=Run,
    decide=decide,
    evolve=evolve,
    view=view,
    summary=summary,
    capabilities=(_EXPIRY, Narration(picture)),
)
_FIRST: Final = DICE.with_capability(replace(_EXPIRY, once_abandoned_when_saved=True))
VERSIONS: Final = (replace(_FIRST, version=1), DICE)
