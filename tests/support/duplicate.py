"""Duplicate games played straight on their rules, with the real solver."""

from functools import cache

from ludolog.duplicate.board import Board
from ludolog.duplicate.contracts.commands import Deal
from ludolog.duplicate.dealing import deal
from ludolog.duplicate.game.rules import versions
from ludolog.duplicate.position import Position
from ludolog.duplicate.solvers import solver_for
from ludolog.duplicate.tiles import FORMULAS, TILES
from ludolog.duplicate.words.shelf import Shelf
from tests.support.games import answer_of, with_rules
from tests.support.runs import ADA, Played

SHELF = Shelf()


@cache
def french():
    return solver_for(SHELF.named("fr"))


def position(rack, *words, formula="normal"):
    """`words` are on the board, each as `DUCE H5`."""
    board = Board()
    for word, coord in map(str.split, words):
        board = board.with_word(coord, word)
    return Position(board, rack, FORMULAS[formula], TILES["fr"])


def top_of(view):
    """As a player would find it, from the view alone."""
    formula = FORMULAS[view["options"]["formula"]]
    seen = Position(Board.of(view["board"]), view["rack"], formula, TILES["fr"])
    top = french().best(seen).tops[0]
    return {"word": top.word, "coord": top.coord}


class Sitting(Played):
    """The server's deals come at once."""

    def __init__(self, seed=0, shelf=SHELF, rules=2, **options):
        self._shelf = shelf
        plugin = with_rules("duplicate", versions(shelf))["duplicate"]
        super().__init__(plugin, plugin.rules[rules - 1], seed, **options)

    def send(self, actor, kind, /, **fields):
        events = super().send(actor, kind, **fields)
        while not self.game.ended and (script := self.game.state.script):
            self.seal()
            events += self.play(
                None, Deal(deal(script, solver_for(self._shelf.find(script.lexicon))))
            )
        return events

    def view(self, viewer=ADA):
        return answer_of(self.game, viewer).view

    @property
    def top(self):
        placed = self.game.state.turn.tops[0]
        return {"word": placed.word, "coord": placed.coord}

    def finish(self, *players, answer=lambda sitting, who: sitting.top):
        while not self.game.ended:
            if self.view()["status"] != "thinking":
                self.send(ADA, "next")
            for who in players or [ADA]:
                self.send(who, "validate", **answer(self, who))
            self.seal()
        return self
