"""What can be done with an account. Any instance can answer any call.

Every write may come twice, one after the other or both at once: a caller that hears nothing asks
again, while its first request may still be waiting for a stalled instance.
"""

import hmac
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from ludolog.auth import codes, names
from ludolog.auth.casebook import Casebook
from ludolog.auth.directory import Directory, StoredAccount, name_taken, signed_out
from ludolog.auth.labels import check_not_a_label
from ludolog.auth.moderation import Moderation
from ludolog.auth.passwords import Passwords
from ludolog.auth.preferences import keep_preferences
from ludolog.auth.search import NameSearch
from ludolog.contracts import accounts, moderation
from ludolog.contracts.accounts import Account, Bearer, Names, SignedIn, account_changed, token_hash
from ludolog.contracts.ids import PlayerId, new_player_id, random_id
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.erasure import keep_erasing
from ludolog.runtime.node import Node

MOST_TOKENS: Final = 20
TOKEN_BYTES: Final = 32


@asynccontextmanager
async def auth_service(node: Node) -> AsyncIterator[None]:
    auth = Auth(node)
    await auth.directory.open()
    await auth.casebook.open()
    node.tasks.spawn(auth.directory.writes.keep_sweeping())
    await node.bus.answer(accounts.SERVER_ID, auth.server_id)
    await node.bus.answer(accounts.ADD_GUEST, auth.add_guest)
    await node.bus.answer(accounts.REGISTER, auth.register)
    await node.bus.answer(accounts.SIGN_IN, auth.sign_in)
    await node.bus.answer(accounts.SIGN_OUT, auth.sign_out)
    await node.bus.answer(accounts.CHANGE_PASSWORD, auth.change_password)
    await node.bus.answer(accounts.ERASE, auth.erase)
    await node.bus.answer(accounts.IDENTIFY, auth.identify)
    await node.bus.answer(accounts.NAMES, auth.names)
    await node.bus.answer(accounts.FIND, auth.find)
    await node.bus.answer(accounts.MAKE_CODE, auth.make_code)
    await node.bus.answer(accounts.REDEEM, auth.redeem)
    await node.bus.answer(accounts.PREFERENCES, partial(keep_preferences, node.bus))
    await node.bus.answer(accounts.SEARCH, NameSearch(node, auth.directory).find)
    await _offer_moderation(node, auth)
    yield


async def _offer_moderation(node: Node, auth: "Auth") -> None:
    desk = Moderation(node.bus, auth.directory, auth.casebook)
    node.tasks.spawn(keep_erasing(node.bus, node.tasks, auth.casebook.sweep, auth.casebook.erase))
    await node.bus.answer(moderation.POLICY, desk.policy)
    await node.bus.answer(moderation.RIGHTS, desk.rights)
    await node.bus.answer(moderation.REPORT, desk.report)
    await node.bus.answer(moderation.REPORTS, desk.reports)
    await node.bus.answer(moderation.ACT, desk.act)
    await node.bus.answer(moderation.ACTS, desk.acts)
    await node.bus.answer(moderation.RECORD, desk.record)
    await node.bus.answer(moderation.SANCTIONS, desk.sanctions)


def _check_only_as(request: accounts.Guarded, account: StoredAccount | None) -> None:
    if request.only_as and not (account and account.player_id == request.only_as):
        raise account_changed()


def _has_name(account: StoredAccount, name: str) -> bool:
    return names.folded(name) in names.spellings(account.name)


def _wrong_current_password() -> Refusal:
    return Refusal("wrong_password", "The password is wrong.", reason="wrong_current_password")


class Auth:
    def __init__(self, node: Node) -> None:
        self.directory = Directory(node.bus)
        self.casebook = Casebook(node.bus)
        self._settings = node.settings
        self._passwords = Passwords()

    async def server_id(self, _: Empty) -> accounts.ServerId:
        return accounts.ServerId(id=await self.directory.server_id())

    async def add_guest(self, request: accounts.AddGuest) -> SignedIn:
        return await self._sign_up(request, names.clean(request.name), password=None)

    async def register(self, request: accounts.Register) -> SignedIn:
        name = names.clean(request.name)
        caller = await self.directory.by_token(request.token_hash) if request.token_hash else None
        if caller and (caller.password_hash is None or _has_name(caller, name)):
            return await self._add_password(caller, name, request.password)
        return await self._sign_up(request, name, request.password)

    async def sign_in(self, request: accounts.SignIn) -> SignedIn:
        account = await self.directory.by_name(names.clean(request.name))
        _check_only_as(request, account)
        # Names are public, so answering faster for an unknown one gives nothing away.
        if not (account and await self._is_password(account, request.password)):
            raise Refusal("wrong_password", "The name or the password is wrong.")
        account.check_not_banned()
        return await self._issue_token(account)

    async def sign_out(self, request: Bearer) -> Empty:
        def end_token(now: StoredAccount) -> dict[str, object]:
            # The other tokens of a guest with one device are those of answers that were lost.
            others = now.token_hashes if now.password_hash or now.has_moved else []
            return {"token_hashes": [each for each in others if each != request.token_hash]}

        if account := await self._bearer_if_any(request):
            await self.directory.change(account.player_id, end_token)
        return Empty()

    async def change_password(self, request: accounts.ChangePassword) -> Empty:
        account = await self.directory.by_token(request.token_hash)
        if account.password_hash is None:
            message = "A guest has no password yet. Register to add one."
            raise Refusal("wrong_state", message, reason="no_password_yet")
        if not await self._is_password(account, request.password):
            changed = await self.directory.writes.find("password", request.token_hash)
            if changed and await self._is_password(account, request.new_password):
                return Empty()
            raise _wrong_current_password()
        hashed = await self._passwords.hash(request.new_password)

        def replace(now: StoredAccount) -> dict[str, object]:
            if request.token_hash not in now.token_hashes:
                raise signed_out()
            return {"password_hash": hashed, "token_hashes": [request.token_hash], "codes": {}}

        await self.directory.writes.note("password", request.token_hash, account.player_id)
        await self.directory.change(account.player_id, replace)
        return Empty()

    async def erase(self, request: accounts.Erase) -> Empty:
        if (account := await self._bearer_if_any(request)) is None:
            # The token may also have died some other way, and its account be there still.
            erased = await self.directory.writes.find("erasure", request.token_hash)
            if erased is None or await self.directory.account(erased):
                raise signed_out()
            return Empty()
        if account.password_hash and not await self._is_password(account, request.password or ""):
            raise _wrong_current_password()
        await self.directory.writes.note("erasure", request.token_hash, account.player_id)
        await self.directory.erase(account)
        return Empty()

    async def identify(self, request: Bearer) -> Account:
        account = await self.directory.by_token(request.token_hash)
        account.check_not_banned()
        return account.public

    async def make_code(self, request: accounts.MakeCode) -> accounts.Code:
        account = await self.directory.by_token(request.token_hash)
        if account.password_hash and not await self._is_password(account, request.password or ""):
            raise _wrong_current_password()
        return await codes.issue(self.directory, account, request.kind)

    async def redeem(self, request: accounts.Redeem) -> SignedIn:
        code_hash, request_id = codes.hash_of(request.code), request.id or random_id()
        if (account := await self.directory.by_code(code_hash)) is None:
            raise codes.bad_code()
        _check_only_as(request, account)
        hashed = None
        if codes.kind_of(account, code_hash, request_id) == "recovery":
            if not request.new_password:
                cause = "new_password: A recovery code needs one."
                raise Refusal("bad_password", cause, reason="recovery_needs_password")
            hashed = await self._passwords.hash(request.new_password)
        token = secrets.token_urlsafe(TOKEN_BYTES)

        def sign_in(now: StoredAccount) -> dict[str, object]:
            now.check_not_banned()
            kind = codes.kind_of(now, code_hash, request_id)
            spent, tokens = {kind: codes.spent(now.codes[kind], request_id)}, [token_hash(token)]
            if hashed:
                return {"codes": spent, "password_hash": hashed, "token_hashes": tokens}
            tokens = [*now.token_hashes, *tokens][-MOST_TOKENS:]
            return {"codes": now.codes | spent, "has_moved": True, "token_hashes": tokens}

        await self.directory.index_token(token_hash(token), account.player_id)
        _, account = await self.directory.change(account.player_id, sign_in)
        return SignedIn(**dict(account.public), token=token)

    async def names(self, request: accounts.PlayerIds) -> Names:
        return Names(names=await self.directory.names_of(set(request.ids)))

    async def find(self, request: accounts.Name) -> Names:
        account = await self.directory.by_name(names.clean(request.name))
        return Names(names={account.player_id: account.name} if account else {})

    async def _check_may_sign_up(self, invite: str | None) -> None:
        if self._settings.signup == "closed" or (await self.casebook.policy()).signup_closed:
            raise Refusal("signup_closed", "This server takes no new players.")
        if self._settings.signup == "invite" and not hmac.compare_digest(
            (invite or "").strip().encode(), (self._settings.invite_code or "").encode()
        ):
            raise Refusal("bad_invite", "This server needs a valid invitation code.")

    async def _bearer_if_any(self, request: Bearer) -> StoredAccount | None:
        try:
            return await self.directory.by_token(request.token_hash)
        except Refusal:
            return None

    async def _is_password(self, account: StoredAccount, password: str) -> bool:
        hashed = account.password_hash
        return hashed is not None and await self._passwords.matches(hashed, password)

    async def _sign_up(
        self, request: accounts.AddGuest | accounts.Register, name: str, password: str | None
    ) -> SignedIn:
        made = await self.directory.writes.find("sign_up", request.id) if request.id else None
        earlier = await self.directory.account(made) if made else None
        _check_only_as(request, earlier)
        if earlier:
            return await self._sign_up_again(earlier, name, password)
        await self._check_may_sign_up(request.invite)
        check_not_a_label(name)
        token = secrets.token_urlsafe(TOKEN_BYTES)
        account = StoredAccount(
            player_id=new_player_id(),
            name=name,
            password_hash=None if password is None else await self._passwords.hash(password),
            token_hashes=[token_hash(token)],
        )
        first = await self.directory.add(account, request.id)
        if first == account.player_id:
            return SignedIn(**dict(account.public), token=token)
        if earlier := await self.directory.account(first):
            return await self._sign_up_again(earlier, name, password)
        raise name_taken()

    async def _sign_up_again(
        self, account: StoredAccount, name: str, password: str | None
    ) -> SignedIn:
        """The first token is stored only as a hash, so the repeat gets one of its own."""
        if password is None:
            same = account.password_hash is None and bool(account.token_hashes)
            same = same and not account.has_moved
        else:
            same = await self._is_password(account, password)
        if not (same and _has_name(account, name)):
            message = "This id has made an account already, with another name or password."
            raise Refusal("id_reused", message, reason="sign_up_differs")
        # The first may have been cut off before it had the name, or be still on its way.
        await self.directory.reserve(account.name, account.player_id)
        return await self._issue_token(account)

    async def _add_password(self, account: StoredAccount, name: str, password: str) -> SignedIn:
        account.check_not_banned()
        if account.former_names:
            name = account.name  # What a moderator has given is not for a guest to change.
        if account.password_hash is None:
            if name != account.name:
                check_not_a_label(name)
            hashed = await self._passwords.hash(password)
            account = await self._upgrade(account.player_id, name, hashed)
            if account.password_hash == hashed:
                return await self._issue_token(account)
        if not (_has_name(account, name) and await self._is_password(account, password)):
            message = "This account has another password already."
            raise Refusal("name_taken", message, reason="has_password")
        return await self._issue_token(account)

    async def _upgrade(self, player: PlayerId, name: str, password_hash: str) -> StoredAccount:
        """Of two at once, the first stands."""
        await self.directory.reserve(name, player)
        before, after = await self.directory.change(
            player,
            lambda now: {} if now.password_hash else {"name": name, "password_hash": password_hash},
        )
        held = names.spellings(before.name) | names.spellings(name)
        await self.directory.release(held - names.spellings(after.name), player)
        return after

    async def _issue_token(self, checked: StoredAccount) -> SignedIn:
        token = secrets.token_urlsafe(TOKEN_BYTES)

        def add_token(now: StoredAccount) -> dict[str, object]:
            now.check_not_banned()
            if now.password_hash != checked.password_hash:
                raise Refusal("wrong_password", "The password has just been changed.")
            if not (now.password_hash or now.token_hashes):
                raise signed_out()
            return {"token_hashes": [*now.token_hashes, token_hash(token)][-MOST_TOKENS:]}

        await self.directory.index_token(token_hash(token), checked.player_id)
        _, account = await self.directory.change(checked.player_id, add_token)
        return SignedIn(**dict(account.public), token=token)
