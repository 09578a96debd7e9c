"""What is shown of a profile: to its player, to the ledger, and in a terminal."""

from typing import Any, Final

import msgspec

from ludolog.sdk import Standing, Summary, plain
from ludolog.towerdefense.content import BREEDS, CONTENT, ITEMS, LEVELS
from ludolog.towerdefense.kit import kit_of
from ludolog.towerdefense.profile.decide import choices
from ludolog.towerdefense.profile.state import Profile

SCREENS: Final = {
    "p1": "welcome", "p4": "registration", "p13": "main", "p14": "play",
    "p15": "campaign", "p16": "upgrades", "p18": "round", "p44": "victory", "p48": "defeat",
    "p17": "shop", "p74": "weapons", "p75": "buildings", "p76": "turrets", "p83": "bought",
    "p22": "settings", "p23": "sound", "p24": "video", "p25": "input", "p26": "unsaved",
    "p19": "hold", "p21": "round", "p66": "score", "p68": "ranking", "p69": "rank",
    "p71": "fetching", "p72": "records",
}  # fmt: skip

_CONTENT: Final = msgspec.to_builtins(
    {"items": ITEMS, "enemies": BREEDS, "levels": LEVELS, "difficulties": CONTENT.difficulties}
)


def view(profile: Profile) -> dict[str, Any]:
    [place] = profile.marking
    return {
        "mode": "profile",
        "player": profile.player,
        "marking": [place],
        "screen": SCREENS[place],
        "enabled": choices(profile),
        "fired": [f"t{number}" for number in profile.fired],
        "colour": profile.colour,
        "coins": profile.coins,
        "owned": plain(profile.owned),
        "kit": {item.id: plain(item) for item in kit_of(profile.owned)},
        "stars": plain(profile.stars),
        "unlocked": profile.unlocked,
        "choice": {"level": profile.level, "difficulty": profile.difficulty},
        "settings": profile.settings,
        "draft": profile.draft,
        "page": profile.page,
        "bought": profile.order,
        "round": profile.round,
        "result": plain(profile.result),
        "best": profile.best,
        "new_record": profile.new_record,
        "rank": profile.rank,
        "content": _CONTENT,
    }


def summary(profile: Profile) -> Summary:
    """Each change of it gets a leaf in the ledger."""
    stats = {
        "coins": profile.coins,
        "rounds": len(profile.credits),
        "stars": sum(map(sum, profile.stars)),
        "best": profile.best,
    }
    standing = Standing(player_id=profile.player, bot=False, stats=stats)
    return Summary(mode="profile", status="ongoing", public=False, capacity=1, players=[standing])


def picture(profile: Profile) -> str:
    owned = (f"{item} {'/'.join(map(str, tiers))}".strip() for item, tiers in profile.owned.items())
    return f"{', '.join(profile.marking)}: {profile.coins} coins; {', '.join(owned)}"
