"""What each command to a profile leads to."""

from collections.abc import Iterator
from typing import Final

from ludolog.sdk import Context, Refusal, malformed, plain
from ludolog.sdk.seats import sender
from ludolog.towerdefense.content import Item
from ludolog.towerdefense.contracts import profile as moves
from ludolog.towerdefense.contracts.profile import ProfileCommand, ProfileEvent
from ludolog.towerdefense.contracts.settings import DEFAULTS, Changes
from ludolog.towerdefense.contracts.terms import check_owner
from ludolog.towerdefense.kit import known_item
from ludolog.towerdefense.profile.menus import MENUS
from ludolog.towerdefense.profile.state import Profile
from ludolog.towerdefense.wiring import LOADING, NET, NOTICES, successors

Events = Iterator[ProfileEvent]

MOST_EVENTS: Final = 1_000_000
_CHANGES: Final = {"sound": "t35", "video": "t36", "input": "t37"}
_ORDERS: Final = {"weapon": "t111", "building": "t112", "turret": "t113"}
_NOT_BY_FIRE: Final = {"t4", "t41", "t72", "t98", *_CHANGES.values(), *_ORDERS.values()}
"""They need data from another command, or belong to a round."""
_AWAITING_RANK: Final = ("p68",)
_UNSETTLED: Final = {*LOADING.values(), *NOTICES.values(), _AWAITING_RANK}
_PLACES: Final = {place.id: place.name for place in NET.net.places}


def choices(profile: Profile) -> list[str]:
    """The transitions that `fire` takes."""
    return [each for each in successors(profile.marking) if each not in _NOT_BY_FIRE]


def awaits_round(profile: Profile) -> bool:
    return profile.marking in LOADING.values()


def awaits_rank(profile: Profile) -> bool:
    return profile.marking == _AWAITING_RANK


def decide(profile: Profile, command: ProfileCommand, context: Context) -> Events:
    if isinstance(command, moves.Open):
        yield moves.ProfileOpened(sender(context))
        return
    check_owner(profile.player, context.actor)
    if profile.events > MOST_EVENTS:
        cause = f"A profile holds {MOST_EVENTS:,} events at most."
        raise Refusal("wrong_state", cause, reason="too_long")
    match command:
        case moves.Fire():
            _require(profile, command.transition in choices(profile), command.transition)
            yield from _fire(profile, command.transition)
        case moves.Restart():
            _require(profile, profile.marking not in _UNSETTLED, "A new visit")
            yield moves.Restarted()
        case moves.Register():
            yield from _fire(profile, "t4", moves.Registered(command.colour))
        case moves.Choose():
            yield _choose(profile, command)
        case moves.Change():
            yield from _change(profile, command.settings)
        case moves.Buy():
            yield from _buy(profile, known_item(command.item))
        case moves.Upgrade():
            yield _upgrade(profile, known_item(command.item), command.branch, command.tier)
        case moves.ReturnRound():
            yield _take_back(profile, command)
        case moves.TellRank():
            yield from _fire(profile, "t98", moves.Ranked(command.rank))


def _require(profile: Profile, holds: bool, what: str) -> None:
    if not holds:
        where = ", ".join(f"{place} ({_PLACES[place]})" for place in profile.marking)
        cause = f"{what} is not enabled: the token is in {where}."
        raise Refusal("wrong_state", cause, reason="not_enabled")


def _fire(profile: Profile, transition: str, *data: ProfileEvent) -> Events:
    _require(profile, transition in successors(profile.marking), transition)
    yield from data
    yield moves.Fired(transition)
    while following := MENUS.due(profile):
        yield moves.Fired(following)


def _choose(profile: Profile, choice: moves.Choose) -> moves.Chosen:
    _require(profile, "p15" in profile.marking, "Choosing a level")
    if choice.level > profile.unlocked:
        cause = f"You can choose levels up to {profile.unlocked}."
        raise Refusal("wrong_state", cause, reason="locked")
    return moves.Chosen(choice.level, choice.difficulty)


def _change(profile: Profile, changes: Changes) -> Events:
    _require(profile, profile.page is not None, "Changing a setting")
    assert profile.page
    keys = DEFAULTS[profile.page].keys()
    if not (given := plain(changes).keys()) or not given <= keys:
        raise Refusal("invalid", f"settings: This page has {', '.join(keys)}.", reason="other_page")
    if "p26" in profile.marking:
        yield moves.Changed(changes)
    else:
        yield from _fire(profile, _CHANGES[profile.page], moves.Changed(changes))


def _buy(profile: Profile, item: Item) -> Events:
    transition = _ORDERS[item.sort]
    _require(profile, transition in successors(profile.marking), f"Buying a {item.sort}")
    if item.id in profile.owned:
        raise Refusal("wrong_state", f"You already own the {item.id}.", reason="owned")
    _check_purse(profile, item.price)
    yield from _fire(profile, transition, moves.Ordered(item.id))


def _upgrade(profile: Profile, item: Item, branch: int, tier: int) -> moves.Upgraded:
    _require(profile, "p16" in profile.marking, "Upgrading")
    if not (tiers := profile.owned.get(item.id)):
        raise Refusal("bad_move", f"You own no {item.id} that can be upgraded.", reason="not_owned")
    if tier != tiers[branch] + 1:
        cause = f"That branch of the {item.id} is at tier {tiers[branch]}."
        raise Refusal("wrong_state", cause, reason="tier")
    if tier > 1 and tiers[1 - branch] > 1:
        cause = "Only one branch of an item can go past tier 1."
        raise Refusal("wrong_state", cause, reason="branch")
    _check_purse(profile, item.branches[branch].prices[tier - 1])
    return moves.Upgraded(item.id, branch)


def _check_purse(profile: Profile, price: int) -> None:
    if price > profile.coins:
        cause = f"That costs {price} coins, and you have {profile.coins}."
        raise Refusal("bad_move", cause, reason="coins")


def _take_back(profile: Profile, report: moves.ReturnRound) -> moves.RoundReturned:
    _require(profile, awaits_round(profile) and report.round == profile.round, "This result")
    if (report.result.outcome == "over") != (profile.marking == LOADING["hold"]):
        raise malformed("The result is of the other mode.")
    return moves.RoundReturned(report.round, report.result)
