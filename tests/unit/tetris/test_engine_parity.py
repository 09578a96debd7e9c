"""The TypeScript engine, in a real Node process, against the Python one and against SRS cases."""

import json
import random
import subprocess
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from ludolog.contracts.packing import plain
from ludolog.tetris.contracts.options import STANDARD, Custom, Handicap, Handling, Mode
from ludolog.tetris.dealing import bag
from ludolog.tetris.engine.board import FPS
from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.engine.modern import Garbage
from ludolog.tetris.engine.modes import CLASSIC_MODES, new_board
from ludolog.tetris.engine.pieces import CELLS, KICKS, SHAPES, T_SHAPE
from ludolog.tetris.pilot import Pilot, Style

ROOT = Path(__file__).parents[3]
MODES = get_args(Mode)
GAMES = 1000
ROUNDS = 45
TURNS = (Key.CLOCKWISE, Key.ANTICLOCKWISE, Key.HALF_TURN)

# Bottom row first. A T that is turned right, dropped and turned right again spins into the slot.
SPIN_SLOT = ("####.#####", "###...####", "####......")
FOUR_ROW_SHAFT = ("#########.",) * 8


@pytest.fixture(scope="module")
def typescript(tmp_path_factory):
    folder = tmp_path_factory.mktemp("engine")
    build = ["npm", "run", "build", "--", "--ssr", "tests/parity/driver.ts", "--outDir", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    driver = next(folder.glob("assets/driver-*.js")).rename(folder / "driver.mjs")

    def run(task, cases):
        done = subprocess.run(
            ["node", driver, task], input=json.dumps(cases), stdout=subprocess.PIPE, text=True
        )
        assert done.returncode == 0
        return json.loads(done.stdout)

    return run


def random_rules(chance):
    def rows(count):
        return tuple(chance.randint(0, 9) for _ in range(count))

    return Custom(
        level=chance.choice([1, chance.randint(1, 19)]),
        rise_after=chance.randint(1, 60),
        rise_every=chance.choice([0, 1, chance.randint(1, 30)]),
        lock_delay=chance.choice([6, 30, chance.randint(6, 300)]),
        previews=chance.randint(0, 5),
        hold=chance.random() < 0.5,
        spins=chance.choice(["none", "t", "all", "all"]),
        clear_attack=rows(4),
        spin_attack=rows(4),
        mini_attack=rows(2),
        combo_attack=rows(chance.randint(1, 20)),
        back_to_back_attack=chance.randint(0, 20),
        perfect_attack=chance.randint(0, 20),
        garbage_cap=chance.choice([1, 3, chance.randint(1, 40)]),
        garbage_delay=chance.randint(12, 300),
        messiness=chance.randint(0, 100),
    )


def random_handling(chance):
    das, arr = chance.randint(1, 30), chance.choice([0, 1, 2, chance.randint(0, 10)])
    soft_drop = chance.choice([0, 20, chance.randint(1, 60)])
    if chance.random() < 0.5:
        return Handling(das, arr, soft_drop)
    das, arr = chance.randint(10, 120) / 10, chance.choice([1, 5, chance.randint(0, 40)]) / 10
    return Handling(das, arr, soft_drop, das_cut=chance.choice([0, 1, chance.randint(0, 20)]))


class RandomGame:
    """Plays on the Python engine, and writes down what the TypeScript one must do."""

    def __init__(self, seed, is_custom=False):
        self.chance = chance = random.Random(seed)
        self.mode = "versus" if is_custom else MODES[seed % len(MODES)]
        self.rules = random_rules(chance) if is_custom else STANDARD
        handicap = Handicap(chance.randint(10, 200)) if is_custom else Handicap()
        self.classic = self.mode in CLASSIC_MODES
        handling = random_handling(chance)
        pieces = [piece for n in range(30) for piece in bag(b"%d" % seed, n, self.classic)]
        start = chance.choice(["empty", "slot", "shaft", "shaft", "pocket", "pocket", "pocket"])
        rows, position = {"slot": SPIN_SLOT, "shaft": FOUR_ROW_SHAFT}.get(start, ()), {}
        shape = T_SHAPE
        if start == "pocket":
            shape = SHAPES.index(chance.choice("JLSTZ")) if is_custom else T_SHAPE
            rows, position, turn_key = self._pocket(shape)
        if start in ("slot", "pocket"):
            pieces[0] = pieces[0] & ~7 | shape

        self.board = new_board(self.mode, pieces, handling, self.rules, handicap)
        buried = {"buried": len(rows) or 1} if self.mode == "dig" else {}
        changes = {"cells": self._cells(rows), **position, **buried, **self._late_start()}
        self.board.load(self.board.dump() | changes)
        self.locks, self.steps = [], []
        self.script = {
            "mode": self.mode,
            "handling": plain(handling),
            "custom": plain(self.rules),
            "handicap": plain(handicap),
            "pieces": pieces,
            "changes": changes,
            "steps": self.steps,
        }
        if start == "slot":
            self._tuck([Key.CLOCKWISE], [Key.CLOCKWISE])
        elif start == "pocket":
            self._play([turn_key, Key.HARD_DROP], self.board.frame + 1)
        self._play_rounds(Pilot(Style(chance.uniform(1, 6), greedy=chance.random() < 0.5), seed))

    def _pocket(self, shape):
        """A piece walled into a small random cave, where a turn needs a kick and makes a spin."""
        x, y, turn = self.chance.randint(0, 7), 2, self.chance.randrange(4)
        free = {(x + dx, y + dy) for dx, dy in CELLS[shape][turn]}
        quarters = self.chance.choice([1, 3])
        kick_x, kick_y = self.chance.choice(KICKS[shape][turn][quarters])
        turned = CELLS[shape][(turn + quarters) % 4]
        free |= {(x + kick_x + dx, y + kick_y + dy) for dx, dy in turned}
        touched = {row for _, row in free}
        gapped = [row for row in range(7) if row not in touched or self.chance.random() < 0.4]
        free |= {((x + 5) % 10, row) for row in gapped}
        rows = ["".join(".#"[(x, y) not in free] for x in range(10)) for y in range(7)]
        key = Key.CLOCKWISE if quarters == 1 else Key.ANTICLOCKWISE
        return rows, {"x": x, "y": y, "turn": turn, "lowest": y}, key

    def _cells(self, rows):
        # Few values, so that Classic meets long runs of one colour.
        values = (1, 14, 1, 14, 1, 14, 6) if self.classic else (8,)
        cells = bytes(self.chance.choice(values) if m == "#" else 0 for m in "".join(rows))
        return cells.ljust(400, b"\0").hex()

    def _late_start(self):
        """Half the games begin near a goal, a time limit or a change of level."""
        if self.chance.random() < 0.5:
            return {}
        level, rows = self.chance.randint(self.rules.level, 19), self.chance.randint(0, 149)
        soon = self.chance.randint(1, 900)
        rise = FPS * (self.rules.rise_after + (level - self.rules.level) * self.rules.rise_every)
        return {
            "classic": {"level": level, "progress": 4},
            "race": {"level": level, "frame": self.board.time_limit - soon},
            "sprint": {"rows": 36},
            "dig": {},
            "ultra": {"frame": self.board.time_limit - soon},
            "marathon": {"rows": rows, "level": 1 + rows // 10},
            "versus": {"level": level, "frame": max(0, rise - soon)},
        }[self.mode]

    def _play_rounds(self, pilot):
        chance, board = self.chance, self.board
        wildness = chance.choice([0.05, 0.2, 0.7])
        for _ in range(ROUNDS):
            if board.outcome:
                return
            if not self.classic and chance.random() < 0.12:
                arrival = board.frame + chance.randint(0, 40)
                garbage = Garbage(arrival, chance.choice([1, 1, 2, 4, 11]), chance.randrange(10))
                board.receive(garbage)
                self.steps.append(["garbage", garbage])
            if chance.random() < 0.1:
                self.steps.append(["reload"])
            if chance.random() < wildness:
                chance.choice([self._mash, self._mash, self._twist, self._dither, self._idle])()
                pilot.forget()
            else:
                board.release_keys()
                self.steps.append(["release"])
                self._play(*pilot.next_keys(board, board.frame + 240))

    def _play(self, keys, end):
        self.board.play(keys, end)
        self.locks += self.board.locks
        self.steps.append(["play", keys, end])

    def _mash(self):
        frames = self.chance.randint(1, 90)
        offsets = sorted(self.chance.choices(range(frames), k=self.chance.randint(1, 12)))
        keys = [timed(offset, self.chance.choice(list(Key))) for offset in offsets]
        self._play(keys, self.board.frame + frames)

    def _idle(self):
        self._play([], self.board.frame + self.chance.randint(1, 600))

    def _tuck(self, before, after, gap=0):
        """Press some keys, take the piece to the ground, press some more and lock it."""
        taps = [Key.SOFT_DROP, Key.SOFT_DROP_UP] * 24
        keys = [timed(0, key) for key in (*before, *taps)]
        keys += [timed(gap * n, key) for n, key in enumerate((*after, Key.HARD_DROP))]
        self._play(keys, self.board.frame + gap * len(after) + 1)

    def _twist(self):
        tap = self.chance.choice([[Key.LEFT, Key.LEFT_UP], [Key.RIGHT, Key.RIGHT_UP]])
        before = [self.chance.choice(TURNS), *tap * self.chance.randint(0, 5)]
        self._tuck(before, self.chance.choices(TURNS, k=self.chance.randint(1, 3)))

    def _dither(self):
        """Uses up the lock timer's resets."""
        self._tuck([], [Key.LEFT, Key.LEFT_UP, Key.RIGHT, Key.RIGHT_UP] * 10, gap=3)


def compared(typescript, games):
    answers = typescript("play", [game.script for game in games])
    for seed, (game, answer) in enumerate(zip(games, answers, strict=True)):
        locks, end = json.loads(json.dumps([plain(game.locks), game.board.dump()]))
        assert answer["locks"] == locks, f"seed {seed}"
        assert answer["end"] == end, f"seed {seed}"
    return answers


def test_both_engines_agree_under_random_rules(typescript):
    games = [RandomGame(seed, is_custom=True) for seed in range(GAMES // 2)]
    answers = compared(typescript, games)
    spun = Counter(shape for answer in answers for shape in answer["spun"])
    assert min(spun[shape] for shape in "JLSTZ") >= 3
    assert sum(answer["end"]["attack"] > 0 for answer in answers) >= 200
    assert sum(answer["end"]["faults"] > 0 for answer in answers) >= 100
    assert sum(game.board.level > game.rules.level for game in games) >= 100


def test_both_engines_agree_on_a_thousand_random_games(typescript):
    answers = compared(typescript, [RandomGame(seed) for seed in range(GAMES)])

    # Agreement is only worth something if the games reach the rules that are hard.
    clears = Counter(clear for answer in answers for clear in answer["clears"])
    ends = [answer["end"] for answer in answers]
    assert min(clears[f"none {rows}"] for rows in (1, 2, 3, 4)) >= 100
    assert min(clears[f"full {rows}"] for rows in (0, 1, 2, 3)) >= 3
    assert min(clears[f"mini {rows}"] for rows in (0, 1, 2)) >= 3
    assert sum(end.get("entered", 0) > 0 for end in ends) >= 300
    assert sum(end.get("cancelled", 0) > 0 for end in ends) >= 50
    assert sum(end.get("multiplier", 0) > 10 for end in ends) >= 50
    assert {end["outcome"] for end in ends} == {None, "topped_out", "goal", "time"}


@pytest.mark.shared_data
def test_the_typescript_engine_turns_by_srs(typescript, shared_data):
    cases = json.loads((shared_data / "tetris/rotations.json").read_text())["cases"]
    assert len(cases) == 316
    for case, result in zip(cases, typescript("rotate", cases), strict=True):
        assert result == case["result"], f"case {case['id']}"
