"""Checking a log's signatures, and counting what they cover.

An honest server logs only signatures that hold, and refuses an input that would break a promise.
So whatever is found wrong here is the server's doing, and no player can bring it about.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.packing import pack
from ludolog.contracts.signing import MOST_UNSIGNED, NO_DIGEST, linked
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import Record
from ludolog.log.signing.notes import Contributed, Required, SignedInputs, SignedRequest, Signer
from ludolog.log.signing.state import stands_for
from ludolog.sdk.errors import BadRecord, BadStep
from ludolog.sdk.moves import Command


class Forged(BadStep):
    """The log has something in a player's name that they did not sign."""

    def __init__(self, message: str, player: PlayerId, step: int | None = None) -> None:
        super().__init__(message, step, player)


class Coverage(NamedTuple):
    """How much of one player's part in a game their signatures cover."""

    keys: list[bytes]
    contributed: bool
    commands: int
    signed_commands: int
    inputs: int
    signed_inputs: int
    """These two count key events, as `Command.inputs` does."""
    first_unsigned: int | None
    """The step of the first command that no signature covers."""


@dataclass(slots=True)
class _Account:
    requests: bytes = NO_DIGEST
    settled: int = 0
    digest: bytes = NO_DIGEST
    """Where the last signature of inputs ends, and the digest there."""
    logged: list[object] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)
    keys: list[int] = field(default_factory=list)
    """These three have an item for each input after that."""
    commands: int = 0
    signed_commands: int = 0
    inputs: int = 0
    signed_inputs: int = 0
    first_unsigned: int | None = None

    def count(self, steps: list[int], keys: list[int], signed: bool) -> None:
        self.commands += len(steps)
        self.inputs += sum(keys)
        if signed:
            self.signed_commands += len(steps)
            self.signed_inputs += sum(keys)
        elif steps:
            self.first_unsigned = min(steps[0], self.first_unsigned or steps[0])


def _unsigned(player: PlayerId, logged: dict[str, object], step: int) -> Forged:
    cause = (
        f"The command {logged['type']} of {player} is unsigned, but the game requires signatures."
    )
    return Forged(cause, player, step)


class SignatureCheck:
    def __init__(self, game: Aggregate) -> None:
        self._game, self._signing = game, game.signing
        self._accounts = defaultdict[PlayerId, _Account](_Account)

    def before_steps(self, record: Record) -> None:
        """It takes on the notes that come first, as `Aggregate.begin` does."""
        signing, state = self._signing, self._game.state
        for note in record.notes:
            if isinstance(note, Required) and record.number:
                raise BadRecord("Signatures are required only after the game has begun.")
            if isinstance(note, Signer) and signing.has(note):
                raise BadRecord("A key is given twice.")
            if isinstance(note, Contributed):
                self._check_contribution(signing.signer(note.signer), note)
            signing.take(note)
        if any(isinstance(note, Contributed) for note in record.notes):
            signing.mix(state)

    def _check_contribution(self, signer: Signer, note: Contributed) -> None:
        player = signer.player
        if not self._signing.takes_contribution(player, self._game.state):
            raise Forged(f"{player} contributes to the seed twice, or after its use.", player)
        statement = self._signing.statements(player).contribution(note.promise)
        if not signer.has_signed(statement, note.value):
            cause = f"{player} did not contribute to this seed: it was replaced, or their key was."
            raise Forged(cause, player)

    def after_steps(self, record: Record, commands: list[Command]) -> None:
        steps, accounts = record.steps, self._accounts
        if record.command_id or not record.number:
            steps = steps[:-1]
        first = self._game.version - len(commands) + 1
        for step, ((_, actor, logged, _), command) in enumerate(zip(steps, commands), first):  # noqa: B905
            if actor:
                if self._signing.required and not command.real_time:
                    raise _unsigned(actor, logged, step)
                account = accounts[actor]
                account.logged.append(logged)
                account.steps.append(step)
                account.keys.append(command.inputs)
        signed = [note for note in record.notes if isinstance(note, SignedRequest)]
        player = record.steps[-1][1] if record.command_id and record.steps else None
        if len(signed) > bool(player):
            raise BadRecord("A signature of a request has no request.")
        if player:
            self._check_request(record, player, commands[-1], signed[0] if signed else None)
        for note in record.notes:
            if isinstance(note, SignedInputs):
                self._check_inputs(self._signing.signer(note.signer), note)

    def _check_request(
        self, record: Record, player: PlayerId, command: Command, note: SignedRequest | None
    ) -> None:
        assert record.command_id
        account, step, logged = self._accounts[player], self._game.version, record.steps[-1][2]
        account.requests = linked(account.requests, note.sent if note else pack(logged))
        if note is None and command.on_behalf:
            return
        account.count([step], [command.inputs], signed=note is not None)
        named = f"The command {logged['type']} of {player}"
        if note is None:
            if self._signing.required:
                raise _unsigned(player, logged, step)
            # Or inputs whose signatures were taken out could pass for requests.
            if command.inputs and self._signing.trails[player].promised:
                cause = f"{named} is unsigned, though they had promised to sign their inputs."
                raise Forged(cause, player, step)
            return
        signer = self._signing.signer(note.signer)
        if signer.player != player or not stands_for(note.sent, command):
            raise Forged(f"{named} is not the one that they signed.", player, step)
        statement = self._signing.statements(player).request(record.command_id, account.requests)
        if not signer.has_signed(statement, note.value):
            cause = f"{named} has a false signature: it, or something before it, was changed."
            raise Forged(cause, player, step)

    def _check_inputs(self, signer: Signer, note: SignedInputs) -> None:
        player, account = signer.player, self._accounts[signer.player]
        length, skipped = note.end - account.settled, max(0, note.first - account.settled)
        steps, digest = account.steps[:length], account.digest
        if not skipped <= length <= len(account.logged) or not length:
            cause = f"{player} signed {note.end:,} inputs, which the log does not have there."
            raise Forged(cause, player, account.steps[0] if account.steps else None)
        for logged in account.logged[:length]:
            digest = linked(digest, pack(logged))
        statement = self._signing.statements(player).inputs(note.first, note.end, digest)
        if not signer.has_signed(statement, note.value):
            between = f"between steps {steps[0]} and {steps[-1]}"
            raise Forged(
                f"The inputs of {player} {between} are not those that they signed.",
                player,
                steps[0],
            )
        self._pass_over(player, account, skipped)
        account.count(steps[skipped:], account.keys[skipped:length], signed=True)
        account.settled, account.digest = note.end, digest
        del account.logged[:length], account.steps[:length], account.keys[:length]

    def _pass_over(self, player: PlayerId, account: _Account, length: int) -> None:
        """The next so many inputs stay unsigned."""
        steps, keys = account.steps[:length], account.keys[:length]
        is_bound = self._signing.required or self._signing.trails[player].promised
        if is_bound and sum(each or 1 for each in keys[:-1]) >= MOST_UNSIGNED:
            cause = (
                f"The signatures of {player} were taken out: {length:,} inputs in a row have none,"
                " which is more than a server may accept."
            )
            raise Forged(cause, player, steps[0])
        account.count(steps, keys, signed=False)

    def finish(self) -> dict[PlayerId, Coverage]:
        """For everyone who has a seat, or has sent or signed anything."""
        signing, keys = self._signing, defaultdict[PlayerId, list[bytes]](list)
        for signer in signing.signers:
            keys[signer.player].append(signer.key)
        coverage = {}
        for player in sorted(filter(None, {*self._game.seated, *self._accounts, *keys})):
            it = self._accounts[player]
            self._pass_over(player, it, len(it.steps))
            counts = it.commands, it.signed_commands, it.inputs, it.signed_inputs
            contributed = signing.has_contributed(player, self._game.state)
            coverage[player] = Coverage(keys[player], contributed, *counts, it.first_unsigned)
        return coverage
