"""What a profile and a round tell each other: the terms going out, and the result coming back."""

import hashlib
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from ludolog.sdk import GameId, PlayerId, Refusal
from ludolog.sdk.wire import PLAYER_PATTERN, game_id_for, matching, pack

KIND: Final = "towerdefense"
PROFILE: Final = "profile"
"""The id of the request that opens a profile, so that a player can have only one."""
HOLD_BOARD: Final = "towerdefense-hold"
TOP_TIER: Final = 3

Mode = Literal["campaign", "hold"]
Difficulty = Literal["easy", "normal", "hard"]
Outcome = Literal["victory", "defeat", "over"]
ItemId = Annotated[str, matching("[a-z]{1,16}")]
Colour = Annotated[int, Meta(ge=0, le=5)]
Owned = dict[ItemId, list[Annotated[int, Meta(ge=0, le=TOP_TIER)]]]
"""Each item with the tiers of its branches."""


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    player: Annotated[PlayerId, matching(PLAYER_PATTERN)]
    colour: Colour
    mode: Mode
    level: int
    difficulty: Difficulty
    owned: Owned


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    outcome: Outcome
    ticks: int
    kills: int
    score: int
    stars: int
    coins: int


def profile_id(player: PlayerId) -> GameId:
    return game_id_for(KIND, player, PROFILE)


def round_id(player: PlayerId, number: int) -> GameId:
    """No player has this creator's id, so none can open the game first."""
    return game_id_for(KIND, PlayerId("server"), f"{player}/{number}")


def result_digest(terms: Terms, result: Result) -> bytes:
    """Equal in both logs if the profile was credited with what really happened."""
    return hashlib.sha256(pack((terms, result))).digest()


def check_owner(owner: PlayerId, actor: PlayerId | None) -> None:
    if actor and actor != owner:
        raise Refusal("forbidden", "This game is someone else's.", reason="not_your_defense")
