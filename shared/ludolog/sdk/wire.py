"""For a game whose commands hold ids, or that hashes or restores its own state."""

from ludolog.contracts.ids import GAME_PATTERN, PLAYER_PATTERN, game_id_for
from ludolog.contracts.packing import as_message, matching, pack

__all__ = ["GAME_PATTERN", "PLAYER_PATTERN", "as_message", "game_id_for", "matching", "pack"]
