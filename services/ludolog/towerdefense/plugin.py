from pathlib import Path
from typing import Final

from pydantic import BaseModel, Field

from ludolog.sdk import GamePlugin, Leaderboard
from ludolog.towerdefense.contracts.terms import HOLD_BOARD, KIND
from ludolog.towerdefense.disciplines import DISCIPLINES
from ludolog.towerdefense.profile import rules as profiles
from ludolog.towerdefense.profile.awaiting import awaited
from ludolog.towerdefense.round import rules as rounds


class DefenseSettings(BaseModel):
    defense_pace: int = Field(
        default=1, ge=1, le=30, description="Run tower defense so many times faster, for bots."
    )


PLUGIN: Final = GamePlugin(
    kind=KIND,
    rules=(*profiles.VERSIONS, *rounds.VERSIONS),
    page=Path(__file__).with_name("page"),
    place=3,
    boards=[Leaderboard(board=HOLD_BOARD, unit="points")],
    disciplines=DISCIPLINES,
    process_manager=awaited,
    services={KIND: "ludolog.towerdefense.service:towerdefense_service"},
    settings=DefenseSettings,
    xes="ludolog.towerdefense.xes:firings_as_xes",
)
