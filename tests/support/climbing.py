"""A turn-based game for 2 to 4: climb by 1 or 2, or by your secret step, and be the first at 9."""

from pathlib import Path
from typing import Literal

from ludolog.sdk import Command, Draws, Event, Refusal, TurnBasedGame, turn_based

TOP = 9


class Climb(Command, tag="climb"):
    by: Literal[1, 2, "secret"]


class Climbed(Event, tag="climbed"):
    seat: int
    steps: int


class Climbing(TurnBasedGame):
    commands, events, players = Climb, Climbed, range(2, 5)

    def __init__(self, seed, players):
        self.draws = Draws(seed, "secrets")
        self.secrets = [3 + self.draws.below(2) for _ in range(players)]
        self.heights, self.turn = [0] * players, 0

    def decide(self, command, seat):
        if command.by == "secret" and self.heights[seat]:
            raise Refusal("bad_move", "The secret step comes first or never.", reason="too_late")
        yield Climbed(seat, self.secrets[seat] if command.by == "secret" else command.by)

    def evolve(self, event):
        self.heights[event.seat] += event.steps
        self.turn = (event.seat + 1) % len(self.heights)

    def view(self, seat):
        return {"heights": self.heights, "secret": None if seat is None else self.secrets[seat]}

    def to_move(self):
        return self.turn

    def places(self):
        if max(self.heights) < TOP:
            return None
        return [1 + sum(other > own for other in self.heights) for own in self.heights]

    def bot(self, seat):
        return Climb(1)


class ForThree(Climbing):
    players = range(3, 5)


def plugin_of(sort, kind="climb2"):
    return turn_based(kind, {1: sort}, Path(__file__).parent)


CLIMBING, FOR_THREE = plugin_of(Climbing), plugin_of(ForThree, "climb3")
