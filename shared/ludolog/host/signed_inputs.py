"""The signatures that come over the sockets of one game.

Checking a signature costs as much as playing a batch of keys, and each covers all that the one
before did. So only a player's latest is *held*, unchecked. It is checked and logged once enough has
gathered, when no newer one has come for a while, before a handover, and at the end.
"""

import time
from typing import Final

from msgspec import Struct

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import server_message
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.signing import MOST_UNSIGNED, InputSignature
from ludolog.host.player_keys import PlayerKeys
from ludolog.host.watchers import Watcher, Watchers
from ludolog.log.signing.notes import SignedInputs, Signer
from ludolog.log.signing.state import Signing
from ludolog.log.signing.trail import Trail

LAST_CALL_SECONDS: Final = 1.0
"""A game's last record waits so long at most for the last signatures."""
_LOGGED_AT: Final = 360
_MOST_IN_A_RECORD: Final = 4
_HELD_SECONDS: Final = 6
_SECONDS_BETWEEN_TRAILS: Final = 0.2


class _Held(Struct, gc=False):
    signature: InputSignature
    since: float


class InputSignatures:
    def __init__(self, signing: Signing, watchers: Watchers, keys: PlayerKeys) -> None:
        self._signing, self._trails = signing, signing.trails
        self._watchers = watchers
        self._keys = keys
        self._held: dict[PlayerId, _Held] = {}
        self._sockets: dict[PlayerId, Watcher] = {}
        """Where each player's signatures last came from."""
        self._shown_at: dict[PlayerId, float] = {}
        self._next_look_at = 0.0

    def hear(self, socket: Watcher, signature: InputSignature) -> None:
        player, now = socket.player, time.monotonic()
        trail = self._trails.get(player) or Trail()
        self._sockets[player] = socket
        if signature.first > signature.end or not trail.agrees(signature.end, signature.digest):
            if now - self._shown_at.get(player, 0) > _SECONDS_BETWEEN_TRAILS:
                self._shown_at[player] = now
                self._show(socket, trail, signature.sent)
            return
        if held := self._held.get(player):
            covers_held = (
                signature.key == held.signature.key and signature.first <= held.signature.first
            )
            if not covers_held and self._has_room_for(player):
                self._log(player)
        else:
            self._is_entered(Signer(player, signature.key))  # So that it is known in time.
        if signature.end > trail.signed_end:
            self._held[player] = _Held(signature, now)
            if trail.weight >= _LOGGED_AT and self._has_room_for(player):
                self._log(player)

    def check_promise(self, player: PlayerId, trail: Trail) -> None:
        """For a player who must sign, and has reached the most that may be unsigned."""
        if self._has_room_for(player):
            self._log(player)
        if trail.weight >= MOST_UNSIGNED:
            cause = "Too many of your inputs are unsigned. Sign them, and send this one again."
            raise Refusal("out_of_step", cause, reason="unsigned_inputs")

    def log_the_old(self, now: float) -> None:
        if now < self._next_look_at:
            return
        self._next_look_at = now + _HELD_SECONDS / 2
        for player in [key for key, it in self._held.items() if now - it.since > _HELD_SECONDS]:
            self._log(player)
            self._held.pop(player, None)

    def log_all(self) -> None:
        for player in list(self._held):
            self._log(player)

    def make_last_call(self) -> bool:
        """Whether anyone was asked."""
        for player in (late := self._late()):
            self._show(self._sockets[player], self._signing.trails[player], None)
        return bool(late)

    @property
    def has_all(self) -> bool:
        return not self._late()

    def _late(self) -> list[PlayerId]:
        """Those who are there and sign, and whose last inputs have no signature yet."""
        late = []
        for player, socket in self._sockets.items():
            trail, held = self._signing.trails.get(player), self._held.get(player)
            if trail and trail.count > trail.signed_end and socket in self._watchers:
                is_covered = held and held.signature.end == trail.count
                if not (
                    held and is_covered and self._is_entered(Signer(player, held.signature.key))
                ):
                    late.append(player)
        return late

    def _has_room_for(self, player: PlayerId) -> bool:
        """A player who signs each input apart must not make a record too large."""
        signing = self._signing
        notes = (note for note in signing.unsealed if isinstance(note, SignedInputs))
        return sum(signing.signer(it.signer).player == player for it in notes) < _MOST_IN_A_RECORD

    def _is_entered(self, signer: Signer) -> bool:
        return self._signing.has(signer) or self._keys.knows(signer)

    def _log(self, player: PlayerId) -> None:
        """A false signature is dropped. One whose key is not known to be entered stays held."""
        if (held := self._held.get(player)) is None:
            return
        it, signing = held.signature, self._signing
        if not self._is_entered(signer := Signer(player, it.key)):
            return
        del self._held[player]
        if signer.has_signed(
            signing.statements(player).inputs(it.first, it.end, it.digest), it.value
        ):
            signing.write(SignedInputs(signing.number_of(signer), it.first, it.end, it.value))

    def _show(self, socket: Watcher, trail: Trail, sent: int | None) -> None:
        fields = {"start": trail.start, "digest": trail.digest, "inputs": trail.inputs(trail.count)}
        self._watchers.tell(socket, server_message("trail", **fields, sent=sent))
