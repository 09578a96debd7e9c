"""Tetris games played straight on the rules, on a clock that the test turns."""

import io

from ludolog.contracts.ids import game_id_for
from ludolog.eventlog.export import ExportWriter
from ludolog.eventlog.game import Game
from ludolog.eventlog.verify import verify
from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.rules import TETRIS

ADA, BOB, CY = "a" * 16, "b" * 16, "c" * 16
PLAYERS = (ADA, BOB, CY)
NOON = 1_800_000_000_000


class Room:
    def __init__(self, seed=0, **options):
        self.game = Game(game_id_for("tetris", ADA, str(seed)), TETRIS, bytes([seed]) * 32)
        self.match = self.game.state
        self.referee = TETRIS.referee()
        self.now = NOON
        self.events, self.records = [], []
        self.send(ADA, "open", options=options)
        self.seal()

    @classmethod
    def started(cls, players=2, **options):
        """With the countdown over."""
        room = cls(capacity=players + len(options.get("bots", ())), **options)
        for player in PLAYERS[1:players]:
            room.send(player, "join", ready=True)
        room.send(ADA, "ready")
        room.now = room.match.clock.at
        return room

    @classmethod
    def solo(cls, mode, **options):
        room = cls(mode=mode, **options)
        room.now = room.match.clock.at
        return room

    def send(self, actor, kind, /, **fields):
        return self.play(actor, TETRIS.commands.validate_python({"type": kind, **fields}))

    def play(self, actor, command):
        events = self.game.play(self.now, actor, command).plain
        self.events += events
        return events

    def seal(self):
        self.records.append(self.game.seal(self.now).data)

    def tick(self, present=PLAYERS):
        events = []
        for command in self.referee.due(self.match, self.now, set(present)):
            events += self.play(None, command)
            if self.match.status in ("finished", "abandoned"):
                break
        return events

    def reach(self, frame):
        clock = self.match.clock
        self.now = max(self.now, clock.at - (clock.frame - frame) * 1000 // 60)

    def keys(self, seat, keys=(), frames=12, **fields):
        """An honest batch, sent on time."""
        start = self.match.boards[seat].frame
        self.reach(start + frames)
        batch = {"seat": seat, "start": start, "end": start + frames, "keys": list(keys)}
        return self.send(PLAYERS[seat], "keys", **batch | {"checksums": [], "seen": 0} | fields)

    def top_out(self, seat, frame=0):
        return self.keys(seat, [timed(frame, Key.HARD_DROP)] * 20, frames=frame + 1)

    def fly(self, seat, pilot, frames):
        board = self.match.boards[seat]
        limit = board.frame + frames
        while board.frame < limit and not board.outcome and not self.match.results:
            keys, end = pilot.next_keys(board, min(limit, board.frame + 60))
            self.keys(seat, keys, end - board.frame)

    def of_type(self, kind):
        return [event for event in self.events if event["type"] == kind]


def types(events):
    return [event["type"] for event in events]


def export_of(*logs):
    """Each log is a game's id and its records."""
    writer = ExportWriter()
    return writer.start() + b"".join(writer.game(*log) for log in logs) + writer.end()


def verified(data, rules=TETRIS):
    return verify(io.BytesIO(data), [rules])
