"""What an operator can do to accounts. No service offers it: it takes the store's credentials."""

import re
import secrets
from typing import Any, Final

from ludolog.auth import names
from ludolog.auth.casebook import Casebook
from ludolog.auth.directory import Directory, StoredAccount
from ludolog.auth.passwords import Passwords
from ludolog.contracts.ids import PLAYER_PATTERN, PlayerId, random_id
from ludolog.contracts.moderation import Act, ActType, OtherAct
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms

_PASSWORD_BYTES: Final = 10


class Operator:
    """A player is given by id or by name."""

    def __init__(self, bus: Bus) -> None:
        self._directory = Directory(bus)
        self._casebook = Casebook(bus)

    async def accounts(self) -> list[StoredAccount]:
        return sorted(await self._directory.everyone(), key=lambda each: each.name.casefold())

    async def find(self, player: str) -> StoredAccount:
        is_id = re.fullmatch(PLAYER_PATTERN, player := player.strip())
        by_id = await self._directory.account(PlayerId(player)) if is_id else None
        if account := by_id or await self._directory.by_name(names.clean(player)):
            return account
        message = f"No player has the name or id {player!r}."
        raise Refusal("not_found", message, reason="malformed")

    async def ban(self, player: str) -> StoredAccount:
        return await self._change("ban", player, banned=True, token_hashes=[], codes={})

    async def unban(self, player: str) -> StoredAccount:
        return await self._change("unban", player, banned=False, banned_until=None)

    async def appoint(self, player: str) -> StoredAccount:
        if (account := await self.find(player)).password_hash is None:
            cause = f"{account.name} is a guest. A moderator needs a password."
            raise Refusal("wrong_state", cause, reason="no_password_yet")
        return await self._change("appoint", player, moderator=True)

    async def dismiss(self, player: str) -> StoredAccount:
        return await self._change("dismiss", player, moderator=False)

    async def reset_password(self, player: str) -> tuple[StoredAccount, str]:
        password = secrets.token_hex(_PASSWORD_BYTES)
        changes = {
            "password_hash": await Passwords().hash(password),
            "token_hashes": [],
            "codes": {},
        }
        return await self._change("reset_password", player, **changes), password

    async def erase(self, player: str) -> StoredAccount:
        await self.record("erase", player_id=(account := await self.find(player)).player_id)
        await self._directory.erase(account)
        return account

    async def record(self, act: ActType | OtherAct, **subject: Any) -> None:
        await self._casebook.record(Act(type=act, time=now_ms(), by=None, **subject), random_id())

    async def _change(
        self, act: ActType | OtherAct, player: str, **changes: object
    ) -> StoredAccount:
        await self.record(act, player_id=(account := await self.find(player)).player_id)
        return (await self._directory.change(account.player_id, lambda _: changes))[1]
