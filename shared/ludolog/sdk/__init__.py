"""All that a game imports. docs/sdk.md describes it, and docs/adding-a-game.md builds a game."""

from ludolog.contracts.boards import Leaderboard
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.packing import plain
from ludolog.contracts.refusal import Refusal, malformed
from ludolog.contracts.summary import Score, Standing, Status, Summary
from ludolog.sdk.draws import Draws
from ludolog.sdk.moves import Command, Event, GameAbandoned, Relay
from ludolog.sdk.plugin import GamePlugin, Queue
from ludolog.sdk.rules import Context, Rules
from ludolog.sdk.turns.game import TurnBasedGame
from ludolog.sdk.turns.plugin import turn_based

__all__ = [
    "Command", "Context", "Draws", "Event", "GameAbandoned", "GameId", "GamePlugin", "Leaderboard",
    "PlayerId", "Queue", "Refusal", "Relay", "Rules", "Score", "Standing", "Status", "Summary",
    "TurnBasedGame", "malformed", "plain", "turn_based",
]  # fmt: skip
