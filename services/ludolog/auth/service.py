"""What can be done with an account. Any instance can answer any call."""

import asyncio
import hmac
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final

from ludolog.auth import names
from ludolog.auth.directory import Directory, StoredAccount
from ludolog.auth.passwords import Passwords
from ludolog.contracts import accounts
from ludolog.contracts.accounts import Account, Bearer, Names, SignedIn, token_hash
from ludolog.contracts.ids import PlayerId, new_player_id
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.node import Node

MOST_TOKENS: Final = 20
TOKEN_BYTES: Final = 32


@asynccontextmanager
async def auth_service(node: Node) -> AsyncIterator[None]:
    auth = Auth(node)
    await auth.directory.open()
    await node.bus.answer(accounts.ADD_GUEST, auth.add_guest)
    await node.bus.answer(accounts.REGISTER, auth.register)
    await node.bus.answer(accounts.SIGN_IN, auth.sign_in)
    await node.bus.answer(accounts.SIGN_OUT, auth.sign_out)
    await node.bus.answer(accounts.CHANGE_PASSWORD, auth.change_password)
    await node.bus.answer(accounts.ERASE, auth.erase)
    await node.bus.answer(accounts.IDENTIFY, auth.identify)
    await node.bus.answer(accounts.NAMES, auth.names)
    await node.bus.answer(accounts.FIND, auth.find)
    yield


def _check_not_banned(account: StoredAccount) -> None:
    if account.banned:
        raise Refusal("banned", "This account has been banned from the server.")


class Auth:
    def __init__(self, node: Node) -> None:
        self.directory = Directory(node.bus)
        self._settings = node.settings
        self._passwords = Passwords()

    async def add_guest(self, request: accounts.NewGuest) -> SignedIn:
        self._check_may_sign_up(request.invite)
        return await self._add(names.clean(request.name), password_hash=None)

    async def register(self, request: accounts.Register) -> SignedIn:
        name = names.clean(request.name)
        caller = await self.directory.by_token(request.token_hash) if request.token_hash else None
        if caller and caller.password_hash is None:
            hashed = await self._passwords.hash(request.password)
            return await self._upgrade(caller.player_id, name, hashed)
        self._check_may_sign_up(request.invite)
        return await self._add(name, await self._passwords.hash(request.password))

    async def sign_in(self, request: accounts.Credentials) -> SignedIn:
        account = await self.directory.by_name(names.clean(request.name))
        checked = await self._check_password(account, request.password)
        _check_not_banned(checked)
        return await self._issue_token(checked)

    async def sign_out(self, request: Bearer) -> Empty:
        account = await self.directory.by_token(request.token_hash)
        await self.directory.change(
            account.player_id,
            lambda now: {"token_hashes": [h for h in now.token_hashes if h != request.token_hash]},
        )
        return Empty()

    async def change_password(self, request: accounts.ChangePassword) -> Empty:
        account = await self.directory.by_token(request.token_hash)
        if account.password_hash is None:
            raise Refusal("wrong_state", "A guest has no password yet. Register to add one.")
        await self._check_password(account, request.password)
        hashed = await self._passwords.hash(request.new_password)
        await self.directory.change(
            account.player_id,
            lambda _: {"password_hash": hashed, "token_hashes": [request.token_hash]},
        )
        return Empty()

    async def erase(self, request: accounts.Erase) -> Empty:
        account = await self.directory.by_token(request.token_hash)
        if account.password_hash:
            await self._check_password(account, request.password or "")
        await self.directory.erase(account)
        return Empty()

    async def identify(self, request: Bearer) -> Account:
        return (await self.directory.by_token(request.token_hash)).public

    async def names(self, request: accounts.PlayerIds) -> Names:
        ids = set(request.ids)
        found = await asyncio.gather(*map(self.directory.name_of, ids))
        return Names(names=dict(zip(ids, found, strict=True)))

    async def find(self, request: accounts.Name) -> Names:
        account = await self.directory.by_name(names.clean(request.name))
        return Names(names={account.player_id: account.name} if account else {})

    def _check_may_sign_up(self, invite: str | None) -> None:
        if self._settings.signup == "closed":
            raise Refusal("signup_closed", "This server takes no new players.")
        if self._settings.signup == "invite" and not hmac.compare_digest(
            (invite or "").strip().encode(), (self._settings.invite_code or "").encode()
        ):
            raise Refusal("bad_invite", "This server needs a valid invitation code.")

    async def _check_password(self, account: StoredAccount | None, password: str) -> StoredAccount:
        # Names are public, so answering faster for an unknown one gives nothing away.
        hashed = account and account.password_hash
        if not (account and hashed and await self._passwords.matches(hashed, password)):
            raise Refusal("wrong_password", "The name or the password is wrong.")
        return account

    async def _add(self, name: str, password_hash: str | None) -> SignedIn:
        token = secrets.token_urlsafe(TOKEN_BYTES)
        account = StoredAccount(
            player_id=new_player_id(),
            name=name,
            password_hash=password_hash,
            token_hashes=[token_hash(token)],
        )
        await self.directory.add(account)
        return SignedIn(**dict(account.public), token=token)

    async def _upgrade(self, player: PlayerId, name: str, password_hash: str) -> SignedIn:
        await self.directory.reserve(name, player)
        before, after = await self.directory.change(
            player, lambda _: {"name": name, "password_hash": password_hash}
        )
        await self.directory.release(names.spellings(before.name) - names.spellings(name), player)
        return await self._issue_token(after)

    async def _issue_token(self, checked: StoredAccount) -> SignedIn:
        token = secrets.token_urlsafe(TOKEN_BYTES)

        def add_token(now: StoredAccount) -> dict[str, object]:
            _check_not_banned(now)
            if now.password_hash != checked.password_hash:
                raise Refusal("wrong_password", "The password has just been changed.")
            return {"token_hashes": [*now.token_hashes, token_hash(token)][-MOST_TOKENS:]}

        await self.directory.index_token(token_hash(token), checked.player_id)
        _, account = await self.directory.change(checked.player_id, add_token)
        return SignedIn(**dict(account.public), token=token)
