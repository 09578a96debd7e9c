"""What players report, and what moderators do about it.

An act is recorded before it is done, so none goes unrecorded. One that is refused is struck again.
"""

import secrets
from typing import Final, TypeVar

from ludolog.auth import names
from ludolog.auth.casebook import Casebook
from ludolog.auth.directory import Directory, StoredAccount, if_ahead
from ludolog.auth.labels import check_not_a_label
from ludolog.contracts import moderation
from ludolog.contracts.chat import one_line
from ludolog.contracts.ids import TOURNAMENT, PlayerId, kind_of, random_id
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.message import Empty
from ludolog.contracts.moderation import Act, NewAct, Report
from ludolog.contracts.refusal import Refusal, malformed, no_such_game, no_such_player
from ludolog.contracts.rooms import Caller
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.store.results import ResultStream

T = TypeVar("T")

_ON_A_PLAYER: Final = ("mute", "unmute", "ban", "unban", "rename")


def _given(value: T | None, field: str) -> T:
    if value is None:
        raise malformed(f"{field}: This act needs it.")
    return value


class Moderation:
    def __init__(self, bus: Bus, directory: Directory, casebook: Casebook) -> None:
        self._bus = bus
        self._directory = directory
        self._casebook = casebook

    async def policy(self, _: Empty) -> moderation.Policy:
        return await self._casebook.policy()

    async def rights(self, caller: Caller) -> moderation.Rights:
        account = await self._account(caller.player)
        return moderation.Rights(
            **dict(await self._casebook.policy()),
            guest=account.public.guest,
            moderator=account.moderator,
            muted_until=if_ahead(account.muted_until),
        )

    async def report(self, complaint: moderation.Complaint) -> Empty:
        account = await self._account(complaint.player_id)
        if complaint.by == account.player_id:
            raise Refusal("invalid", "You cannot do that to yourself.", reason="oneself")
        seen = {"name": complaint.name or account.name, "note": one_line(complaint.note)}
        await self._casebook.file(complaint.model_copy(update=seen))
        return Empty()

    async def reports(self, query: moderation.ReportsQuery) -> moderation.Reports:
        await self._check_moderator(query.player)
        total, reports = await self._casebook.page(
            "closed" if query.closed else "open", Report, query.offset
        )
        return moderation.Reports(total=total, reports=reports)

    async def acts(self, query: moderation.ActsQuery) -> moderation.Acts:
        await self._check_moderator(query.player)
        total, acts = await self._casebook.page("act", Act, query.offset)
        return moderation.Acts(**dict(await self._casebook.policy()), total=total, acts=acts)

    async def sanctions(self, query: moderation.StandingQuery) -> moderation.Sanctions:
        await self._check_moderator(query.player)
        account = await self._account(query.other)
        return moderation.Sanctions(
            guest=account.public.guest,
            moderator=account.moderator,
            muted_until=if_ahead(account.muted_until),
            banned_until=if_ahead(account.banned_until),
            banned=account.banned,
        )

    async def record(self, act: Act) -> Empty:
        """For what a moderator does in another service."""
        await self._casebook.record(act, random_id())
        return Empty()

    async def act(self, acting: moderation.Acting) -> Act:
        await self._check_moderator(acting.player)
        asked = acting.act
        described = await self._describe(acting.player, asked)
        key, act = await self._casebook.record(described, asked.id or random_id())
        if (act.type, act.player_id, act.game_id) != (
            asked.type,
            described.player_id,
            described.game_id,
        ):
            raise Refusal("id_reused", "This id has been used for another act.")
        try:
            await self._carry_out(act, asked)
        except Refusal:
            if act is described:
                await self._casebook.strike(key)
            raise
        return act

    async def _describe(self, moderator: PlayerId, asked: NewAct) -> Act:
        now, player, until, detail = now_ms(), None, None, ""
        if asked.type in _ON_A_PLAYER:
            account = await self._account(player := _given(asked.player_id, "player_id"))
            if account.moderator:
                cause = "Only the operator can act on a moderator."
                raise Refusal("forbidden", cause, reason="is_a_moderator")
            detail = account.name if asked.type == "rename" else ""
        if asked.type in ("mute", "ban"):
            until = now + _given(asked.minutes, "minutes") * 60_000
        if asked.game_id and kind_of(asked.game_id) == TOURNAMENT:
            raise no_such_game()
        if asked.type == "limit_chat":
            detail = _given(asked.chat, "chat")
        return Act(
            type=asked.type,
            time=now,
            by=moderator,
            player_id=player,
            game_id=_given(asked.game_id, "game_id") if asked.type == "void" else None,
            until=until,
            detail=detail,
            note=one_line(asked.note),
        )

    async def _carry_out(self, act: Act, asked: NewAct) -> None:
        directory, player = self._directory, act.player_id
        if player and act.type in ("mute", "unmute"):
            await directory.change(player, lambda _: {"muted_until": act.until})
        elif player and act.type in ("ban", "unban"):
            # The tokens stay, since a guest has no other way back in afterwards.
            _, account = await directory.change(player, lambda _: {"banned_until": act.until})
            if act.until:
                await directory.disconnect(account.token_hashes)
        elif player:
            await self._rename(player, act.detail, asked.name)
        elif game := act.game_id:
            await ResultStream(self._bus, kind_of(game)).rule(Ruling("voided", game, now_ms()))
        elif act.type == "close_report":
            await self._casebook.close_report(_given(asked.report_id, "report_id"))
        elif act.type == "limit_chat":
            await self._casebook.change_policy(chat=act.detail)
        else:
            await self._casebook.change_policy(signup_closed=act.type == "close_signup")

    async def _rename(self, player: PlayerId, former: str, typed: str | None) -> None:
        if (await self._account(player)).name != former:
            return  # This is a repeat.
        name = names.clean(typed) if typed else f"Player {secrets.token_hex(3)}"
        check_not_a_label(name)
        await self._directory.reserve(name, player)
        await self._directory.change(
            player, lambda now: {"name": name, "former_names": [*now.former_names, now.name]}
        )

    async def _account(self, player: PlayerId) -> StoredAccount:
        if account := await self._directory.account(player):
            return account
        raise no_such_player()

    async def _check_moderator(self, player: PlayerId) -> None:
        if not (await self._account(player)).moderator:
            raise Refusal("forbidden", "Only a moderator can do that.", reason="moderators_only")
