"""A tiny bot of the Tetris Bot Protocol that shares no code with Ludolog.

It keeps its own copy of the game, as real ones do, and drops each piece as low as it can.
Its argument names a fault to commit when it is asked for a move.
"""

import json
import sys
import time

NORTH = {
    "I": [(-1, 0), (0, 0), (1, 0), (2, 0)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(-1, 0), (0, 0), (1, 0), (0, 1)],
    "L": [(-1, 0), (0, 0), (1, 0), (1, 1)],
    "J": [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    "S": [(-1, 0), (0, 0), (0, 1), (1, 1)],
    "Z": [(-1, 1), (0, 1), (0, 0), (1, 0)],
}
ORIENTATIONS = ["north", "east", "south", "west"]
FLOATING = {"location": {"type": "T", "orientation": "north", "x": 4, "y": 30}, "spin": "none"}


def say(kind, **fields):
    print(json.dumps({"type": kind, **fields}), flush=True)


def cells_of(at):
    cells = NORTH[at["type"]]
    for _ in range(ORIENTATIONS.index(at["orientation"])):
        cells = [(y, -x) for x, y in cells]
    return [(at["x"] + x, at["y"] + y) for x, y in cells]


def fits(board, at):
    return all(0 <= x < 10 and y >= 0 and not board[y][x] for x, y in cells_of(at))


def cost(board, at):
    cells = cells_of(at)
    holes = sum(y > 0 and not board[y - 1][x] and (x, y - 1) not in cells for x, y in cells)
    return sum(y for _, y in cells) + 8 * holes


def suggest(game):
    board, landed = game["board"], []
    for piece in (game["queue"][0], game["hold"] or game["queue"][1]):
        for orientation in ORIENTATIONS:
            for x in range(10):
                at = {"type": piece, "orientation": orientation, "x": x, "y": 22}
                if fits(board, at):
                    while fits(board, lower := at | {"y": at["y"] - 1}):
                        at = lower
                    landed.append(at)
    return {"location": min(landed, key=lambda at: cost(board, at)), "spin": "none"}


def play(game, at):
    if (piece := game["queue"].pop(0)) != at["type"]:
        assert (game["hold"] or game["queue"].pop(0)) == at["type"]
        game["hold"] = piece
    for x, y in cells_of(at):
        game["board"][y][x] = at["type"]
    kept = [row for row in game["board"] if not all(row)]
    game["board"] = kept + [[None] * 10 for _ in range(40 - len(kept))]


def answer(game, fault):
    if fault == "crash":
        sys.exit(3)
    if fault == "stall":
        time.sleep(600)
    if fault in ("chatter", "flood"):
        print("thinking..." * (1 if fault == "chatter" else 300_000), flush=True)
    say("gossip", about="a message of a later version")
    moves = {"float": [FLOATING], "mute": [], "garbled": [{"location": {"type": "Q"}}]}
    say("suggestion", moves=moves.get(fault, [FLOATING, suggest(game)]), move_info={"nodes": 1})


def main(fault=None):
    game = None
    say("info", name="Tiny", version="1", author="Ludolog", features=[])
    for message in map(json.loads, sys.stdin):
        match message["type"]:
            case "rules" if fault == "picky":
                say("error", reason="unsupported_rules")
            case "rules":
                say("ready")
            case "start":
                assert game is None
                game = message
            case "stop":
                game = None
            case "suggest":
                answer(game, fault)
            case "play":
                play(game, message["move"]["location"])
            case "new_piece":
                game["queue"].append(message["piece"])
            case "quit":
                return


if __name__ == "__main__":
    main(*sys.argv[1:])
