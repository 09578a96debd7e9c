"""Games that their players sign, with no server: the host's own code meets the client's."""

import base64
import json
from types import SimpleNamespace

from nacl.signing import SigningKey
from typer.testing import CliRunner

from ludolog.cli.auditing.commands import auditing
from ludolog.client.signing.inputs import InputLog
from ludolog.contracts.audit import ProvenLeaf
from ludolog.contracts.leaves import KeyLeaf
from ludolog.contracts.packing import pack, plain, shortest
from ludolog.contracts.signing import Contribution, InputSignature, linked
from ludolog.host.signed_inputs import InputSignatures
from ludolog.host.signed_requests import Offer, play_request, signing_terms
from ludolog.log.record import command_hash
from ludolog.log.signing.notes import Signer
from ludolog.sdk.draws import commitment
from tests.support.duplicate import Sitting
from tests.support.exports import KEY, Operator
from tests.support.matches import Room
from tests.support.runs import ADA, BOB, NOON, Played


def key_of(player):
    return SigningKey(commitment(player.encode()))


def signer_of(player):
    return Signer(player, bytes(key_of(player).verify_key))


def _base64(data):
    return base64.b64encode(data).decode()


class Signed(Played):
    """`kept` has what each player's browser would keep. `keys` replaces some players' own."""

    def __init__(self, *arguments, promise=True, keys=None, **options):
        self._promise, self._keys = promise, keys or {}
        self.kept, self._logs, self._signatures = {}, {}, None
        super().__init__(*arguments, **options)

    def play(self, actor, command):
        if actor is None:
            return super().play(actor, command)
        kept = self.kept.setdefault(actor, {"contribution": None, "requests": [], "inputs": []})
        key = self._keys.get(actor) or key_of(actor)
        take = self._take_input if command.real_time else self._take_request
        return take(actor, command, key, kept)

    def _take_input(self, player, command, key, kept):
        signing, sent = self.game.signing, shortest(pack(command))
        ledger = SimpleNamespace(knows=lambda signer: True)
        self._signatures = self._signatures or InputSignatures(signing, None, ledger)
        kept["inputs"].append(_base64(sent))
        self.events += (events := plain(self.game.play_input(self.now, player, command)))
        (log := self._logs.setdefault(player, InputLog())).add(sent)
        signature = InputSignature(**log.sign(key, signing.statements(player)))
        self._signatures.hear(SimpleNamespace(player=player), signature)
        if signing.unsealed:
            self.seal()
        return events

    def _take_request(self, player, command, key, kept):
        game, sent, public = self.game, shortest(pack(command)), bytes(key.verify_key)
        terms, statements = signing_terms(game, player), game.signing.statements(player)
        command_id, contribution = command_hash(game.id, player, str(game.version)), None
        if terms.contributes:
            value = key.sign(statements.contribution(self._promise)).signature.hex()
            contribution = Contribution(key=public.hex(), promise=self._promise, value=value)
            kept["contribution"] = value
        statement = statements.request(command_id, linked(bytes.fromhex(terms.digest), sent))
        offer = Offer(Signer(player, public), sent, key.sign(statement).signature, contribution)
        events = plain(play_request(game, self.now, player, command, command_id, offer))
        self.events += events
        kept["requests"].append({"command_id": command_id.hex(), "sent": _base64(sent)})
        self.seal(command_id)
        return events

    def seal(self, command_id=None):
        if self.game.unsealed:
            if self.game.is_ending and self._signatures:
                self._signatures.log_all()
            self.records.append(self.game.seal(self.now, command_id).data)


class SignedRoom(Room, Signed):
    pass


class SignedSitting(Sitting, Signed):
    pass


def published(*logs, signers=None):
    """A ledger with the players' keys, and then these logs."""
    signers = signers or map(signer_of, (ADA, BOB))
    operator = Operator().add(*(KeyLeaf(each.player, NOON, each.key) for each in signers))
    for log in logs:
        operator.seal(log)
    return operator


def evidence_of(player, played, operator=None):
    """With an `operator`, the browser saw the game sealed in that ledger."""
    game = {"game": played.game.id, "commitment": commitment(played.game.seed).hex()}
    sealed = None
    if operator:
        leaves = (each for each in operator.items if isinstance(each, ProvenLeaf))
        *_, last = (each for each in leaves if played.game.id in each.leaf)
        proof = list(map(_base64, operator.tree.inclusion(last.index, len(operator.tree))))
        sealed = last.model_dump() | {"checkpoint": operator.checkpoint(), "proof": proof}
    return {
        "format": 1,
        "player": player,
        "keys": [signer_of(player).key.hex()],
        "server_key": str(KEY),
        "receipts": [],
        "games": [game | played.kept[player] | {"sealed": sealed}],
    }


class Referee:
    """Runs the commands in this process. Bytes are an export, and a dict is a file of JSON."""

    def __init__(self, folder):
        self.folder = folder

    def run(self, *arguments, stdin=None):
        given = [self._saved(*each) for each in enumerate(arguments)]
        return CliRunner().invoke(auditing, given, stdin, catch_exceptions=False)

    def _saved(self, number, argument):
        if not isinstance(argument, bytes | dict):
            return str(argument)
        file = self.folder / f"argument-{number}"
        file.write_bytes(argument if isinstance(argument, bytes) else json.dumps(argument).encode())
        return str(file)

    def verify(self, export, *options):
        """With the operator's real key. The report also has the exit `status`."""
        outcome = self.run("verify", export, "--key", KEY, "--jobs", 1, "--json", *options)
        return SimpleNamespace(**json.loads(outcome.stdout), status=outcome.exit_code)
