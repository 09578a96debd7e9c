"""Where accounts, names and tokens are kept.

Nothing is atomic across keys, so each fact has one key that decides it. A name belongs to whoever
created its key, and a token is alive while its account lists it.
"""

import asyncio
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import aclosing
from typing import Final, Literal

import msgpack
from pydantic import Field

from ludolog.auth.names import folded, spellings
from ludolog.auth.writes import RecentWrites
from ludolog.contracts.accounts import ERASED, REVOKED, Account
from ludolog.contracts.ids import PlayerId, random_id
from ludolog.contracts.message import Message
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.storage import Bucket, hashed_key
from ludolog.store.reader import read_bucket

BUCKET: Final = "ludolog_accounts"
_KEEP_NAMES_SECONDS: Final = 3


class StoredCode(Message):
    hash: str
    until: int | None
    used_by: str | None = None
    """The hash of the id of the request that used it, which alone may use it again."""


class StoredAccount(Message):
    format: Literal[1, 2] = 2
    player_id: PlayerId
    name: str
    password_hash: str | None
    token_hashes: list[str]
    banned: bool = False
    # Since format 2.
    banned_until: int | None = None
    muted_until: int | None = None
    moderator: bool = False
    former_names: list[str] = Field(default_factory=list)
    """Those that a moderator has taken away. They stay reserved, and still serve to sign in."""
    codes: dict[str, StoredCode] = Field(default_factory=dict)
    """By their kind."""
    has_moved: bool = False
    """Whether a guest is signed in on several devices."""

    @classmethod
    def read(cls, data: bytes) -> "StoredAccount":
        return cls.model_validate(msgpack.unpackb(data))

    @property
    def public(self) -> Account:
        guest, moderator = self.password_hash is None, self.moderator
        return Account(player_id=self.player_id, name=self.name, guest=guest, moderator=moderator)

    @property
    def is_banned(self) -> bool:
        return self.banned or if_ahead(self.banned_until) is not None

    def check_not_banned(self) -> None:
        if self.banned:
            raise Refusal("banned", "This account has been banned from the server.")
        if until := if_ahead(self.banned_until):
            minutes = (until - now_ms()) // 60_000 + 1
            cause = f"This account is banned for another {minutes} min."
            raise Refusal("banned", cause, reason="banned_for_now", until=until)


def if_ahead(time: int | None) -> int | None:
    return time if time and time > now_ms() else None


def signed_out() -> Refusal:
    return Refusal("signed_out", "This sign-in has ended. Sign in again.")


def name_taken() -> Refusal:
    return Refusal("name_taken", "That name, or one that looks like it, is taken.")


class Directory:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._bucket = Bucket(bus, BUCKET)
        self.writes = RecentWrites(self._bucket)
        self._names: dict[PlayerId, str | None] = {}
        self._names_since = 0.0
        self._reading_names = asyncio.Lock()

    async def open(self) -> None:
        await self._bucket.open()

    async def server_id(self) -> str:
        """Drawn once, by whoever asks first."""
        return (await self._bucket.setdefault("server", random_id().encode())).decode()

    async def account(self, player: PlayerId) -> StoredAccount | None:
        found = await self._bucket.get(f"account.{player}")
        return found and StoredAccount.read(found[0])

    async def everyone(self) -> list[StoredAccount]:
        async with aclosing(read_bucket(self._bus, f"KV_{BUCKET}")) as pages:
            latest = {each.subject: each.data async for page in pages for each in page}
        return [
            StoredAccount.read(data)
            for subject, data in latest.items()
            if subject.split(".")[-2] == "account"
        ]

    async def names_of(self, players: Collection[PlayerId]) -> dict[PlayerId, str | None]:
        """A whole table asks for the same names at once, so one reads them for all the others."""
        names = self._recent_names()
        if any(player not in names for player in players):
            async with self._reading_names:
                names = self._recent_names()
                missing = [player for player in players if player not in names]
                found = await asyncio.gather(*map(self.account, missing))
                for player, account in zip(missing, found, strict=True):
                    names[player] = account.name if account else None
        return {player: names[player] for player in players}

    def _recent_names(self) -> dict[PlayerId, str | None]:
        if time.monotonic() - self._names_since > _KEEP_NAMES_SECONDS:
            self._forget_names()
        return self._names

    def _forget_names(self) -> None:
        self._names, self._names_since = {}, time.monotonic()

    async def by_name(self, name: str) -> StoredAccount | None:
        return await self._through(_name_key(folded(name)))

    async def by_token(self, token_hash: str) -> StoredAccount:
        account = await self._through(f"token.{token_hash}")
        if account is None or token_hash not in account.token_hashes:
            raise signed_out()
        return account

    async def by_code(self, code_hash: str) -> StoredAccount | None:
        return await self._through(f"code.{code_hash}")

    async def _through(self, key: str) -> StoredAccount | None:
        found = await self._bucket.get(key)
        return found and await self.account(PlayerId(found[0].decode()))

    async def add(self, account: StoredAccount, sign_up_id: str | None) -> PlayerId:
        """Return the account's id, or that of one which the same sign-up has made meanwhile.

        The name is written last, so a failure half-way leaves it free.
        """
        player = account.player_id
        await self._bucket.put(f"account.{player}", msgpack.packb(account.model_dump()))
        first = await self.writes.claim("sign_up", sign_up_id, player) if sign_up_id else player
        if first != player:
            await self._discard(account)
            return first
        for token_hash in account.token_hashes:
            await self.index_token(token_hash, player)
        try:
            await self.reserve(account.name, player)
        except Refusal:
            await self._discard(account)
            raise
        return player

    async def _discard(self, account: StoredAccount) -> None:
        await self._bucket.purge(f"account.{account.player_id}")
        for token_hash in account.token_hashes:
            await self.forget_token(token_hash)

    async def change(
        self, player: PlayerId, changes: Callable[[StoredAccount], dict[str, object]]
    ) -> tuple[StoredAccount, StoredAccount]:
        """Apply changes to the account's latest state; return it before and after.

        Tokens that it no longer lists die.
        """
        key = f"account.{player}"
        while found := await self._bucket.get(key):
            before = StoredAccount.read(found[0])
            after = before.model_copy(update=changes(before) | {"format": 2})
            if await self._bucket.swap(key, msgpack.packb(after.model_dump()), found[1]):
                if after.name != before.name:
                    self._forget_names()
                await self._revoke(set(before.token_hashes) - set(after.token_hashes))
                await self._forget_codes(_hashes_of(before) - _hashes_of(after))
                return before, after
        raise signed_out()

    async def erase(self, account: StoredAccount) -> None:
        for name in (account.name, *account.former_names):
            await self.release(spellings(name), account.player_id)
        await self._forget_codes(_hashes_of(account))
        await self._bucket.purge(f"settings.{account.player_id}")
        await self._bucket.purge(f"account.{account.player_id}")
        self._forget_names()
        await self._bus.publish(ERASED, account.player_id.encode())
        await self._revoke(account.token_hashes)

    async def disconnect(self, token_hashes: Collection[str]) -> None:
        """Gateways close these tokens' sockets, and ask again whose they are."""
        await self._bus.publish(REVOKED, msgpack.packb(list(token_hashes)))

    async def _revoke(self, token_hashes: Collection[str]) -> None:
        if token_hashes:
            await self.disconnect(token_hashes)
            await asyncio.gather(*map(self.forget_token, token_hashes))

    async def reserve(self, name: str, player: PlayerId) -> None:
        reserved: list[str] = []
        for spelling in sorted(spellings(name)):
            if await self._bucket.swap(_name_key(spelling), player.encode(), None):
                reserved.append(spelling)
            elif not await self._holds(spelling, player):
                await self.release(reserved, player)
                raise name_taken()

    async def release(self, reserved: Iterable[str], player: PlayerId) -> None:
        for spelling in reserved:
            if await self._holds(spelling, player):
                await self._bucket.purge(_name_key(spelling))

    async def _holds(self, spelling: str, player: PlayerId) -> bool:
        found = await self._bucket.get(_name_key(spelling))
        return found is not None and found[0] == player.encode()

    async def index_token(self, token_hash: str, player: PlayerId) -> None:
        await self._bucket.put(f"token.{token_hash}", player.encode())

    async def forget_token(self, token_hash: str) -> None:
        await self._bucket.purge(f"token.{token_hash}")

    async def index_code(self, code_hash: str, player: PlayerId) -> None:
        await self._bucket.put(f"code.{code_hash}", player.encode())

    async def _forget_codes(self, code_hashes: Iterable[str]) -> None:
        for code_hash in code_hashes:
            await self._bucket.purge(f"code.{code_hash}")


def _hashes_of(account: StoredAccount) -> set[str]:
    return {code.hash for code in account.codes.values()}


def _name_key(spelling: str) -> str:
    return f"name.{hashed_key(spelling)}"
