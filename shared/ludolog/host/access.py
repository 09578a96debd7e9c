"""Who may look at, watch, command and chat in a game: one rule for every kind.

The ledger lists every game's id, so an id grants nothing. A game that is not public is open to its
players, its host, and whoever shows its invitation. The invitation comes from a secret of the
server, and not from the game's seed, because anyone can read the seed once the game has ended.

A fixture with a delay is open as it is now only to its players. All others get host/delay.py.
"""

import hmac
import secrets
from typing import Any, Final, Literal

import msgspec
import structlog

from ludolog.contracts.games import GameAnswer
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import private, removed, seatless
from ludolog.log.aggregate import Aggregate
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.storage import Bucket, patiently
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.seats import Room

log = structlog.get_logger()

_BUCKET: Final = "ludolog_secrets"
_KEY: Final = "invitations"
_VIEW_RULE: Final = "A view must be a map of plain data, and may raise nothing."


class _Secret(msgspec.Struct):
    format: Literal[1]
    secret: bytes


async def invitation_secret(bus: Bus) -> bytes:
    """The first worker to ask makes it."""
    await (bucket := Bucket(bus, _BUCKET)).open()
    fresh = pack(_Secret(1, secrets.token_bytes(32)))
    stored = await patiently(bus, lambda: bucket.setdefault(_KEY, fresh))
    return msgspec.msgpack.decode(stored, type=_Secret).secret


def invitation_to(game: GameId, secret: bytes) -> str:
    return hmac.digest(secret, game.encode(), "sha256")[:8].hex()


def is_invitation(shown: str | None, invitation: str) -> bool:
    return hmac.compare_digest((shown or "").encode(errors="replace"), invitation.encode())


def delay_ms(game: Aggregate) -> int:
    fixture = game.state.fixture if isinstance(game.state, Room) else None
    return fixture.delay_seconds * 1000 if fixture else 0


class Gate:
    __slots__ = ("_game", "invitation")

    def __init__(self, game: Aggregate, secret: bytes) -> None:
        self._game = game
        self.invitation = invitation_to(game.id, secret)

    @property
    def _is_public(self) -> bool:
        return self._game.summary is not None and self._game.summary.public

    def check(self, player: PlayerId | None, invitation: str | None) -> None:
        """None is the server. Someone barred from a public game may still look, as anyone may."""
        game = self._game
        if player is None or self._is_public or game.involves(player):
            return
        if player in game.participation.barred(game.state):
            raise removed()
        if not is_invitation(invitation, self.invitation):
            raise private(game.ended)

    def check_live(self, player: PlayerId | None, invitation: str | None) -> None:
        """For a request whose answer, or even whose refusal, would tell how the game stands."""
        self.check(player, invitation)
        if self.delay_for(player):
            raise seatless()

    def delay_for(self, player: PlayerId | None) -> int:
        """By how many milliseconds this viewer must be kept behind the game."""
        game = self._game
        if not (delay := delay_ms(game)) or player is None or player in game.seated:
            return 0
        return 0 if game.ended and now_ms() > game.time + delay else delay

    def may_chat(self, player: PlayerId) -> bool:
        """Of someone who has passed `check`."""
        return player not in self._game.participation.barred(self._game.state)

    def with_invitation(self, view: dict[str, Any]) -> dict[str, Any]:
        """Whoever has passed `check` may pass the link on."""
        return {**view, "invitation": None if self._is_public else self.invitation}

    def view(self, viewer: PlayerId | None) -> dict[str, Any]:
        try:
            return self.with_invitation(self._game.rules.view(self._game.state, viewer))
        except Exception as error:
            broken = error if isinstance(error, BrokenRule) else BrokenRule(_VIEW_RULE)
            log.exception("a rule was broken", game=self._game.id, rule=str(broken))
            raise broken.as_refusal() from None

    def look(self, viewer: PlayerId | None, invitation: str | None) -> GameAnswer:
        self.check(viewer, invitation)
        return self.answer(viewer)

    def answer(self, viewer: PlayerId | None) -> GameAnswer:
        return GameAnswer(**self._game.particulars(), view=self.view(viewer))
