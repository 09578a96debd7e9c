"""Items as their owner has them."""

from collections.abc import Sequence

from msgspec.structs import replace

from ludolog.sdk import Refusal
from ludolog.towerdefense.content import ITEMS, Item
from ludolog.towerdefense.contracts.terms import Owned


def known_item(name: str) -> Item:
    if name not in ITEMS:
        cause = f"item: It must be one of {', '.join(ITEMS)}."
        raise Refusal("invalid", cause, reason="no_such_item")
    return ITEMS[name]


def fresh(item: Item) -> list[int]:
    return [0] * len(item.branches)


def first_items() -> Owned:
    return {item.id: fresh(item) for item in ITEMS.values() if not item.price}


def hold_items() -> Owned:
    """The same for everyone, so that the leaderboard is fair."""
    return {item.id: fresh(item) for item in ITEMS.values()}


def upgraded(item: Item, tiers: Sequence[int]) -> Item:
    stats = {
        branch.stat: getattr(item, branch.stat) * (100 + branch.step * tier) // 100
        for branch, tier in zip(item.branches, tiers, strict=True)
    }
    return replace(item, **stats)


def kit_of(owned: Owned) -> list[Item]:
    """In the shop's order, so a weapon comes first."""
    return [upgraded(item, owned[item.id]) for item in ITEMS.values() if item.id in owned]
