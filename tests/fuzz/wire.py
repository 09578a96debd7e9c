"""What a client sends: WebSocket frames, their messages, and every game's commands."""

import contextlib
import json
from functools import cache

import msgpack
from msgspec.structs import replace

from ludolog.contracts.live import LARGEST_MESSAGE, read_client_message, refused
from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.gateway.frames import BadFrame, FrameReader
from ludolog.host.reading import input_reader
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.record import Opening, decode
from ludolog.log.verify import Problem, verify_game
from ludolog.sdk.capabilities import OnePerPlayer
from ludolog.sdk.draws import commitment, mixed
from tests.fuzz.samples import logs
from tests.support.exports import KINDS
from tests.support.games import answer_of, received
from tests.support.runs import CY

_STEPS = 40


def masked(first_byte, payload):
    length = len(payload)
    size = bytes([0x80 | length]) if length < 126 else b"\xfe" + length.to_bytes(2)
    return bytes([first_byte]) + size + bytes(4) + payload


def frame_samples():
    fragments = masked(0x02, b"ab") + masked(0x89, b"?") + masked(0x80, b"c" * 200)
    return [fragments + masked(0x81, b"text") + masked(0x88, b"\3\xe8"), masked(0x82, b"x") * 3]


def read_frames(data):
    """However the packets fall, the same messages are heard, and none is too long."""
    whole, split = _heard([data]), _heard(data[at : at + 7] for at in range(0, len(data), 7))
    assert whole == split
    assert all(len(payload) <= LARGEST_MESSAGE for _, payload in whole)


def _heard(packets):
    heard = []
    reader = FrameReader(lambda *message: heard.append(message))
    try:
        for packet in packets:
            reader.feed(packet)
    except BadFrame as fault:
        heard.append((fault.code, b""))
    return heard


@cache
def _scripts():
    """Each log's first record, and its first steps."""
    decoded = [[decode(data) for data in log.records] for log in logs()]
    return [
        (_unsigned(each), [step for r in each for step in r.steps][:_STEPS]) for each in decoded
    ]


def _unsigned(records):
    """The first record, with the seed that the game came to draw from."""
    signing = Aggregate.opened_by(first := records[0], KINDS).signing
    for note in (note for record in records for note in record.notes):
        signing.take(note)
    seed = mixed(first.opening.seed, signing.contributions)
    return replace(first, opening=Opening(first.opening.rules, seed, commitment(seed)))


def message_samples():
    commands = {step[2]["type"]: step[2] for _, steps in _scripts() for step in steps if step[1]}
    messages = [
        *({"type": "input", "claim": 0, "command": each} for each in commands.values()),
        {"type": "watch", "game": "tetris-" + "a" * 16, "on": [1, 2]},
        {"type": "focus", "on": [0]},
        {"type": "chat", "text": "Bien joué"},
        {"type": "ping", "at": 1.5},
    ]
    return list(map(msgpack.packb, messages))


def read_message(data):
    types = [rules.command_types for plugin in KINDS.values() for rules in plugin.rules]
    for read in (read_client_message, *map(input_reader, types)):
        try:
            pack(read(data[:LARGEST_MESSAGE]))
        except Refusal as refusal:
            assert len(refused(refusal)) < 1000  # noqa: PT017


def command_samples():
    """A game, how many of its steps are played as logged, and then who sends what."""
    return [
        json.dumps([game, at, [[step[1], step[2]] for step in steps[at : at + 3]]]).encode()
        for game, (_, steps) in enumerate(_scripts())
        for at in {step[2]["type"]: at for at, step in enumerate(steps) if step[1]}.values()
    ]


def play_commands(data):
    """A refusal changes nothing, and whatever is accepted can be shown, stored and verified."""
    try:
        number, played, orders = json.loads(data)
        json.dumps(orders, ensure_ascii=False).encode()  # The gateway lets only Unicode through.
        first, steps = _scripts()[number % len(_scripts())]
        steps, orders = steps[: played % _STEPS], [(actor, dict(each)) for actor, each in orders]
    except (ValueError, TypeError, RecursionError):
        return
    game, records = Aggregate.opened_by(first, KINDS), []

    def seal_opening():
        if game.version and not records:
            records.append(game.seal(game.time).data)

    for time, actor, command, _ in steps:
        game.play(time, actor, game.rules.command_types.parse(command))
        seal_opening()
    players = [step[1] for step in _scripts()[number % len(_scripts())][1] if step[1]]
    for actor, fields in orders[:8]:
        _send(game, actor if actor in players else CY, fields)
        seal_opening()
    if game.version and not (game.rules.capability(OnePerPlayer) and not steps):
        records += [game.seal(game.time).data] if game.unsealed else []
        verdict = verify_game(GameLog(game.id, records), KINDS)
        assert not isinstance(verdict, Problem) or "before the game has ended" in verdict.message


def _send(game, actor, fields):
    before = _seen(game, actor)
    with contextlib.suppress(Refusal):
        game.play(game.time + 4000, actor, received(game, fields))
        answer_of(game, actor).model_dump_json()
        return
    assert before == _seen(game, actor)


def _seen(game, actor):
    with contextlib.suppress(Refusal):
        return game.version and answer_of(game, actor)
    return game.version
