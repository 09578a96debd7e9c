"""What an operator can do to accounts. No service offers it: it takes the store's credentials."""

import re
import secrets
from typing import Final

from ludolog.auth import names
from ludolog.auth.directory import Directory, StoredAccount
from ludolog.auth.passwords import Passwords
from ludolog.contracts.ids import PLAYER_PATTERN, PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import Bus

_PASSWORD_BYTES: Final = 10


class Moderation:
    """A player is given by id or by name."""

    def __init__(self, bus: Bus) -> None:
        self._directory = Directory(bus)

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
        return await self._change(player, banned=True, token_hashes=[])

    async def unban(self, player: str) -> StoredAccount:
        return await self._change(player, banned=False)

    async def reset_password(self, player: str) -> tuple[StoredAccount, str]:
        password = secrets.token_hex(_PASSWORD_BYTES)
        hashed = await Passwords().hash(password)
        return await self._change(player, password_hash=hashed, token_hashes=[]), password

    async def erase(self, player: str) -> StoredAccount:
        await self._directory.erase(account := await self.find(player))
        return account

    async def _change(self, player: str, **changes: object) -> StoredAccount:
        account = await self.find(player)
        return (await self._directory.change(account.player_id, lambda _: changes))[1]
