"""The net outside a round: its guards and effects, and how events change a profile."""

from functools import partial
from typing import Final

from ludolog.sdk import plain
from ludolog.towerdefense.content import ITEMS
from ludolog.towerdefense.contracts import profile as events
from ludolog.towerdefense.contracts.profile import ProfileEvent
from ludolog.towerdefense.contracts.settings import Page
from ludolog.towerdefense.contracts.terms import Terms, result_digest
from ludolog.towerdefense.kit import fresh, hold_items
from ludolog.towerdefense.profile.state import DIFFICULTIES, FIRST_COINS, Profile
from ludolog.towerdefense.wiring import NOTICES, WELCOME, Wiring, always

_INNER_STEPS: Final = (
    *("t2", "t5", "t6", "t7", "t9", "t10", "t11", "t12", "t13"),  # Entry.
    "t40",  # Settings.
    *("t67", "t68", "t69", "t97"),  # Reports.
    *("t100", "t101", "t104"),  # Records.
    *("t114", "t115", "t116", "t117", "t118", "t119"),  # Orders.
)


def _welcome_gift(profile: Profile) -> None:
    profile.coins += FIRST_COINS


def _turn_to(page: Page | None, profile: Profile) -> None:
    profile.page, profile.draft = page, None


def _save_settings(profile: Profile) -> None:
    profile.settings = profile.draft or profile.settings
    _turn_to(None, profile)


def _fill_order(profile: Profile) -> None:
    assert profile.order
    item = ITEMS[profile.order]
    profile.coins -= item.price
    profile.owned[item.id] = fresh(item)


def _start_campaign(profile: Profile) -> None:
    owned = {item: list(tiers) for item, tiers in profile.owned.items()}
    level, difficulty = profile.level, profile.difficulty
    _lend(profile, Terms(profile.player, profile.colour or 0, "campaign", level, difficulty, owned))


def _start_hold(profile: Profile) -> None:
    _lend(profile, Terms(profile.player, profile.colour or 0, "hold", 0, "normal", hold_items()))


def _lend(profile: Profile, terms: Terms) -> None:
    profile.rounds += 1
    profile.terms, profile.result = terms, None


def _credit_round(profile: Profile) -> None:
    assert profile.result
    profile.coins += profile.result.coins
    unlocked = profile.unlocked
    stars, column = profile.stars[profile.level - 1], DIFFICULTIES.index(profile.difficulty)
    stars[column] = max(stars[column], profile.result.stars)
    if profile.unlocked > unlocked:
        profile.level = profile.unlocked


def _report_score(profile: Profile) -> None:
    assert profile.result
    profile.new_record, profile.rank = profile.result.score > profile.best, None
    profile.best = max(profile.best, profile.result.score)


MENUS: Final = Wiring[Profile](
    guards={
        **dict.fromkeys(_INNER_STEPS, always),
        "t3": lambda profile: profile.colour is None,
        "t8": lambda profile: profile.colour is not None,
    },
    effects={
        "t7": _welcome_gift,
        "t24": _start_campaign,
        "t26": _start_hold,
        "t29": partial(_turn_to, "sound"),
        "t31": partial(_turn_to, "video"),
        "t33": partial(_turn_to, "input"),
        **dict.fromkeys(("t30", "t32", "t34", "t39"), partial(_turn_to, None)),
        "t40": _save_settings,
        "t69": _credit_round,
        "t97": _report_score,
        "t117": _fill_order,
    },
)


def evolve(profile: Profile, event: ProfileEvent) -> None:
    profile.events += not isinstance(event, events.ProfileOpened)
    match event:
        case events.ProfileOpened():
            profile.player = event.player
        case events.Fired():
            if MENUS.due(profile) is None:
                profile.fired = []
            MENUS.fire(profile, event.transition)
        case events.Restarted():
            profile.marking, profile.fired = WELCOME, []
            _turn_to(None, profile)
        case events.Registered():
            profile.colour = event.colour
        case events.Chosen():
            profile.level, profile.difficulty = event.level, event.difficulty
        case events.Changed():
            profile.draft = (profile.draft or profile.settings) | plain(event.settings)
        case events.Ordered():
            profile.order = event.item
        case events.Upgraded():
            tiers = profile.owned[event.item]
            profile.coins -= ITEMS[event.item].branches[event.branch].prices[tiers[event.branch]]
            tiers[event.branch] += 1
        case events.RoundReturned():
            assert profile.terms
            profile.result, profile.marking = event.result, NOTICES[event.result.outcome]
            profile.credits[event.round], profile.fired = (
                result_digest(profile.terms, event.result),
                [],
            )
        case events.Ranked():
            profile.rank = event.rank
