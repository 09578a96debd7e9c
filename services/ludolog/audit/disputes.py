"""Holding a player's own account of one game against its log.

Anyone can write such an account, so nothing here is proof. A command that is signed with one of
the player's own keys is theirs whatever the account says, since another device may have sent it.
"""

import itertools
from collections.abc import Iterator, Set
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from ludolog.audit.evidence import GameEvidence
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.packing import UNPACK_ERRORS, unpack
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.signing import MOST_UNSIGNED
from ludolog.host.reading import read_fields
from ludolog.log.authorship import Authored, Authorship
from ludolog.log.differences import difference, same, shown
from ludolog.log.signing.state import stands_for
from ludolog.sdk.moves import Command
from ludolog.sdk.rules import Rules


class Dispute(NamedTuple):
    game: GameId | None
    step: int | None
    player: PlayerId
    claim: str
    """It follows "The player says that"."""
    of_play: bool = True
    """False if it is only about keys and signatures."""


class LogComparison:
    def __init__(
        self,
        kept: GameEvidence,
        player: PlayerId,
        keys: Set[bytes],
        log: Authorship,
        rules: Rules[Any],
        is_sound: bool,
    ) -> None:
        """`keys` are the player's own. The signatures of a log that is not sound prove nothing."""
        self._kept, self._player, self._keys = kept, player, keys
        self._log, self._rules, self._is_sound = log, rules, is_sound
        own = [each for each in log.commands if each.player == player]
        self._requests = [each for each in own if each.command_id]
        self._inputs = [each for each in own if not each.command_id]
        self._sent = {bytes.fromhex(each.command_id): each.sent for each in kept.requests}

    def disputes(self) -> Iterator[Dispute]:
        """The first of each sort."""
        for found in (
            self._contribution(),
            self._foreign_keys(),
            self._false_requests(),
            self._missing_requests(),
            self._false_inputs(),
            self._lost_signatures(),
        ):
            yield from itertools.islice(found, 1)

    def _dispute(self, step: int, claim: str, of_play: bool = True) -> Dispute:
        return Dispute(self._kept.game, step, self._player, claim, of_play)

    def _is_vouched_for(self, logged: Authored) -> bool:
        return self._is_sound and logged.key is not None and logged.key in self._keys

    def _parsed(self, logged: Authored) -> Command | None:
        with suppress(Refusal, *UNPACK_ERRORS):
            return self._rules.command_types.parse(unpack(logged.command))
        return None

    def _contribution(self) -> Iterator[Dispute]:
        step, value = self._log.contributions.get(self._player, (1, None))
        if (given := self._kept.contribution) and value is None:
            yield self._dispute(step, "the server took a contribution to the seed that is gone.")
        elif given and value != bytes.fromhex(given) and not self._has_only_own_keys():
            yield self._dispute(step, "the log has another contribution to the seed than theirs.")

    def _has_only_own_keys(self) -> bool:
        """Another of their devices may then have been the first to contribute."""
        return self._is_sound and not any(self._foreign_keys())

    def _foreign_keys(self) -> Iterator[Dispute]:
        for signer, step in self._log.keys_from.items():
            if signer.player == self._player and signer.key not in self._keys:
                claim = (
                    f"the key {signer.key.hex()[:16]}, which signs in their name, is not theirs."
                )
                yield self._dispute(step, claim, of_play=False)

    def _false_requests(self) -> Iterator[Dispute]:
        for logged in itertools.filterfalse(self._is_vouched_for, self._requests):
            sent, command = self._sent.get(logged.command_id or b""), self._parsed(logged)
            if sent is None and not (command and command.on_behalf):
                yield self._unsent(logged, None)
            elif sent and not (command and self._is_read_as(sent, command)):
                yield self._unsent(logged, sent)

    def _is_read_as(self, sent: bytes, command: Command) -> bool:
        with suppress(Refusal, *UNPACK_ERRORS):
            return stands_for(sent, command) or read_fields(self._rules, unpack(sent)) == command
        return False

    def _missing_requests(self) -> Iterator[Dispute]:
        """Its moment is the earliest at which it could have stood.

        A log that never ends is exported only up to its latest leaf, and may lack the last few.
        """
        steps, before = {each.command_id: each.step for each in self._requests}, 0
        accepted = list(self._sent.items())
        while accepted and not (self._log.has_ended or accepted[-1][0] in steps):
            accepted.pop()
        for command_id, sent in accepted:
            if command_id not in steps:
                claim = f"the server accepted their {shown(unpack(sent))}, which the log lacks."
                yield self._dispute(min(before + 1, self._log.version), claim)
            before = steps.get(command_id, before)

    def _false_inputs(self) -> Iterator[Dispute]:
        """Those that were sent and are not in the log were refused or lost, which is normal."""
        unmatched = self._first_unmatched(self._inputs)
        if unmatched and self._is_vouched_for(unmatched[0]):
            doubted = itertools.filterfalse(self._is_vouched_for, self._inputs)
            unmatched = self._first_unmatched(list(doubted))
        if unmatched:
            yield self._unsent(*unmatched)

    def _first_unmatched(self, inputs: list[Authored]) -> tuple[Authored, bytes | None] | None:
        """With the input that was sent next after those that match."""
        sent, start = self._kept.inputs, 0
        for logged in inputs:
            try:
                start = sent.index(logged.command, start) + 1
            except ValueError:
                return logged, sent[start] if start < len(sent) else None
        return None

    def _unsent(self, logged: Authored, instead: bytes | None) -> Dispute:
        found, sent = _fields(logged.command), unpack(instead) if instead else {}
        kind = found.get("type")
        if sent and same(kind, sent["type"]):
            # What was sent may leave out defaults.
            how = difference("command", found, sent if same(found, found | sent) else found | sent)
            return self._dispute(logged.step, f"they sent something else than the log has. {how}")
        return self._dispute(logged.step, f"they did not send the command {shown(found)}.")

    def _lost_signatures(self) -> Iterator[Dispute]:
        """A request that the game had to tidy is played unsigned, and a short tail is normal."""
        lost = []
        for is_unsigned, run in groupby(self._inputs, lambda each: each.key is None):
            stretch = list(run) if is_unsigned else []
            weights = (
                (it.inputs if (it := self._parsed(each)) else 0) or 1 for each in stretch[:-1]
            )
            if sum(weights) >= MOST_UNSIGNED or stretch == self._inputs:
                lost += stretch[:1]
        signed = {
            bytes.fromhex(it.command_id): it.sent for it in self._kept.requests if not it.unsigned
        }
        for logged in (each for each in self._requests if each.key is None):
            sent, command = signed.get(logged.command_id or b""), self._parsed(logged)
            if sent and command and stands_for(sent, command):
                lost.append(logged)
        if lost and self._keys:
            claim = "they signed what the log shows as unsigned."
            yield self._dispute(min(each.step for each in lost), claim, of_play=False)


def _fields(command: bytes) -> dict[Any, Any]:
    """A log that is not sound may hold anything."""
    with suppress(*UNPACK_ERRORS):
        if isinstance(fields := unpack(command), dict):
            return fields
    return {}
