"""Refusals that name their reason for a page to word."""

from ludolog.contracts.refusal import Refusal
from ludolog.towerdefense.content import ITEMS, Item


def wrong_state(reason: str, message: str) -> Refusal:
    return Refusal("wrong_state", message, reason=reason)


def bad_move(reason: str, message: str) -> Refusal:
    return Refusal("bad_move", message, reason=reason)


def invalid(reason: str, message: str) -> Refusal:
    return Refusal("invalid", message, reason=reason)


def known_item(name: str) -> Item:
    if name not in ITEMS:
        raise invalid("no_such_item", f"item: It must be one of {', '.join(ITEMS)}.")
    return ITEMS[name]
