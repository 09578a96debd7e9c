"""The client's signer against the host's, over a network that loses things, and through crashes."""

import random
from collections import deque
from dataclasses import replace
from types import SimpleNamespace

import msgspec
import pytest
from nacl.signing import SigningKey

from ludolog.client.signing.inputs import InputLog
from ludolog.contracts.ids import game_id_for
from ludolog.contracts.packing import pack, unpack
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.signing import MOST_UNSIGNED, InputSignature
from ludolog.host import signed_inputs
from ludolog.host.signed_inputs import InputSignatures
from ludolog.log import snapshot
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.record import decode
from ludolog.log.signing.notes import Required
from ludolog.log.verify import verify_game
from ludolog.sdk.capabilities import Snapshots
from tests.support.counting import COUNTING, Add, Count, Open, Stop, counting
from tests.support.runs import ADA, NOON

CODEC = Snapshots(lambda count: count, lambda dumped: msgspec.convert(dumped, Count))
PLUGIN = counting(replace(COUNTING, capabilities=[CODEC]))
PLUGINS = {"counting": PLUGIN}


@pytest.fixture(autouse=True)
def no_rest_between_trails(monkeypatch):
    monkeypatch.setattr(signed_inputs, "_SECONDS_BETWEEN_TRAILS", -1)


class Host:
    """What a game actor does with inputs and signatures, in a game that requires them."""

    def __init__(self):
        self.game = Aggregate(game_id_for("counting", ADA, ""), PLUGIN, PLUGIN.rules[0], bytes(32))
        self.game.signing.write(Required())
        self.game.play(NOON, None, Open())
        self.records, self.snapshot, self.refused = [], None, 0
        self.seal()
        self._start()

    def _start(self):
        keys = SimpleNamespace(knows=lambda signer: True)
        self.signatures = InputSignatures(self.game.signing, self, keys)

    def __contains__(self, device):
        return device.is_there

    def tell(self, device, message):
        device.inbox.append(unpack(message))

    def hear(self, device, command, signature):
        try:
            if command and (trail := self.game.signing.trails[ADA]).weight >= MOST_UNSIGNED:
                self.signatures.check_promise(ADA, trail)
            if command:
                self.game.play_input(NOON, ADA, command)
        except Refusal as refusal:
            self.refused += refusal.code == "out_of_step"
        if signature:
            self.signatures.hear(device, InputSignature(**signature))

    def seal(self, with_snapshot=False):
        if self.game.unsealed or self.game.signing.unsealed:
            self.records.append(self.game.seal(NOON).data)
            if with_snapshot:
                self.snapshot = snapshot.take(self.game), len(self.records)

    def crash(self):
        self.game = Aggregate.opened_by(decode(self.records[0]), PLUGINS)
        if self.snapshot:
            self.game = snapshot.restore(self.snapshot[0], self.records[: self.snapshot[1]], PLUGIN)
        for record in self.records[self.game.records :]:
            self.game.follow(record)
        self.records.append(self.game.seal_claim(NOON).data)
        self._start()

    def end(self, *devices):
        self.game.play(NOON, None, Stop())
        self.signatures.make_last_call()
        for device in devices:
            device.outbox.clear()
            device.exchange()
        self.signatures.log_all()
        self.seal()
        verdict = verify_game(GameLog(self.game.id, self.records), PLUGINS)
        assert hasattr(verdict, "coverage"), verdict
        return verdict.coverage[ADA]


class Device:
    player = ADA

    def __init__(self, host, number=0):
        self.host, self.key, self.log = host, SigningKey(bytes([number]) * 32), InputLog()
        self.inbox, self.outbox, self.is_there = deque(), deque(), True

    def sign(self, end=None):
        return self.log.sign(self.key, self.host.game.signing.statements(ADA), end)

    def send(self, command, signed):
        self.log.add(pack(command))
        self.outbox.append((command, self.sign() if signed else None))

    def read(self):
        while self.inbox:
            ends = self.log.follow(self.inbox.popleft())
            self.outbox.extend((None, self.sign(end)) for end in ends)

    def deliver(self):
        self.host.hear(self, *self.outbox.popleft())

    def exchange(self):
        while self.inbox or self.outbox:
            self.read()
            while self.outbox:
                self.deliver()


def play(host, device, chance, inputs):
    """Amounts repeat, so that inputs look alike, and the rules refuse the large negative one."""
    for number in range(inputs):
        device.send(Add(chance.choice([1, 1, 2, 3, -(10**6)])), signed=number % 15 == 0)
        if chance.random() < 0.02:
            device.outbox.pop()
        while device.outbox and chance.random() < 0.7:
            device.deliver()
        if chance.random() < 0.3:
            device.read()
        if chance.random() < 0.2:
            host.seal(with_snapshot=chance.random() < 0.1)


@pytest.mark.parametrize("seed", range(20))
def test_every_input_is_covered_in_spite_of_refusals_and_losses(seed):
    device = Device(host := Host())
    play(host, device, random.Random(seed), 900)
    coverage = host.end(device)
    assert coverage.signed_commands == coverage.commands > 600
    assert not host.refused


@pytest.mark.parametrize("seed", range(40))
def test_crashes_reloads_and_other_devices_never_make_a_log_look_forged(seed):
    chance, devices = random.Random(seed), [Device(host := Host()), Device(host, 1)]
    for _ in range(12):
        play(host, device := chance.choice(devices), chance, chance.randrange(5, 200))
        match chance.choice(["crash", "reload", "handover", "nothing"]):
            case "crash":
                host.crash()
                device.outbox.clear()
            case "reload":
                number = devices.index(device)
                devices[number] = Device(host, number)
                device.is_there = False
            case "handover":
                host.signatures.log_all()
                host.seal(with_snapshot=True)
                host.crash()
    coverage = host.end(*devices)
    assert coverage.signed_commands > 0.4 * coverage.commands


def test_a_player_who_is_cut_off_leaves_only_what_came_after_their_last_signature():
    device = Device(host := Host())
    for number in range(1, 41):
        device.send(Add(1), signed=number % 15 == 0)
    device.exchange()
    device.is_there = False
    coverage = host.end()
    assert (coverage.commands, coverage.signed_commands, coverage.first_unsigned) == (40, 30, 32)


@pytest.mark.parametrize(
    "lie",
    [
        lambda signature: None,
        lambda signature: signature | {"value": bytes(64)},
        lambda signature: signature | {"key": b"\1" + bytes(31), "value": b"\1" + bytes(63)},
        lambda signature: signature | {"first": signature["end"] + 1},
        lambda signature: signature | {"end": signature["end"] - 1},
    ],
    ids=["none", "false", "of a key that fits any text", "backwards", "misplaced"],
)
def test_a_player_cannot_frame_the_server_by_their_signatures(lie):
    device = Device(host := Host())
    for _ in range(2 * MOST_UNSIGNED):
        device.send(Add(1), signed=True)
        command, signature = device.outbox.pop()
        host.hear(device, command, lie(signature))
    device.is_there = False
    coverage = host.end()
    assert (coverage.commands, coverage.signed_commands) == (MOST_UNSIGNED, 0)
    assert host.refused == MOST_UNSIGNED


def test_signing_each_input_apart_does_not_fill_a_record():
    device, statements = Device(host := Host()), host.game.signing.statements(ADA)
    for number in range(200):
        device.send(Add(1), signed=True)
        command, signature = device.outbox.pop()
        value = device.key.sign(statements.inputs(number, number + 1, signature["digest"]))
        host.hear(device, command, signature | {"first": number, "value": value.signature})
    assert host.end(device).signed_commands > 0
    assert len(decode(host.records[-1]).notes) < 10


def test_after_a_reload_an_earlier_input_is_not_taken_for_one_that_looks_alike():
    before, after = Device(host := Host()), Device(host)
    for device, amounts in ((before, [1, 5]), (after, [7, 1, 8])):
        for amount in amounts:
            device.send(Add(amount), signed=device is after)
        device.exchange()
    coverage = host.end(after)
    assert (coverage.commands, coverage.signed_commands) == (5, 3)
