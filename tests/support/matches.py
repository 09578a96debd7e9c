"""Tetris games played straight on the rules."""

from ludolog.contracts.ids import game_id_for
from ludolog.tetris.bots.position import copy_of, position_of
from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.plugin import PLUGIN
from ludolog.tetris.referee import TetrisReferee
from ludolog.tetris.rules import TETRIS
from tests.support.runs import ADA, BOB, CY, Played, types

PLAYERS = (ADA, BOB, CY, *(game_id_for("", ADA, str(n))[1:] for n in range(97)))


def keys_for_a_row(board):
    """For one frame on an empty Modern board: the least that counts as having played."""
    board, keys = copy_of(board), []
    while not board.rows:
        position = position_of(board)
        move = min(
            (move for move in position.moves if Key.SOFT_DROP not in move.keys),
            key=lambda move: _untidiness(position, move),
        )
        board.play(list(move.keys), board.frame)
        keys += move.keys
    return keys


def _untidiness(position, move):
    rows, cleared = position.after(move)
    holes = sum("".join(column).rstrip(".").count(".") for column in zip(*rows, strict=True))
    return -cleared, 8 * holes + sum(y for _, y in move.cells), len(move.keys)


class Room(Played):
    def __init__(self, seed=0, rules=TETRIS, **options):
        super().__init__(PLUGIN, rules, seed, **options)
        self.match = self.game.state
        self.referee = TetrisReferee()

    @classmethod
    def started(cls, players=2, **options):
        """With the countdown over."""
        room = cls(capacity=players + len(options.get("bots", ())), **options)
        for player in PLAYERS[1:players]:
            room.join(player, ready=True)
        room.send(ADA, "ready")
        room.now = room.match.clock.at
        return room

    @classmethod
    def arranged(cls, players, rated=False, **options):
        entrants = [{"player": player} for player in players]
        return cls(arrangement={"rated": rated, "entrants": entrants}, **options)

    @classmethod
    def solo(cls, mode, **options):
        room = cls(mode=mode, **options)
        room.now = room.match.clock.at
        return room

    def join(self, player, **fields):
        return self.send(player, "join", **fields)

    def tick(self, present=PLAYERS):
        events = []
        for command in self.referee.due(self.match, self.now, set(present)):
            events += self.play(None, command)
            if self.match.status in ("finished", "abandoned"):
                break
        return events

    def reach(self, frame):
        self.now = max(self.now, self.match.clock.time_of(frame))

    def keys(self, seat, keys=(), frames=12, **fields):
        """An honest batch, sent on time."""
        start = self.match.boards[seat].frame
        self.reach(start + frames)
        batch = {"seat": seat, "start": start, "end": start + frames, "keys": list(keys)}
        return self.send(PLAYERS[seat], "keys", **batch | {"checksums": [], "seen": 0} | fields)

    def clear_a_row(self, seat):
        return self.keys(seat, keys_for_a_row(self.match.boards[seat]), frames=15)

    def top_out(self, seat, frame=0):
        return self.keys(seat, [timed(frame, Key.HARD_DROP)] * 20, frames=frame + 1)

    def fly(self, seat, pilot, frames):
        board = self.match.boards[seat]
        limit = board.frame + frames
        while board.frame < limit and not board.outcome and not self.match.results:
            keys, end = pilot.next_keys(board, min(limit, board.frame + 60))
            if "round_started" in types(self.keys(seat, keys, end - board.frame)):
                return
