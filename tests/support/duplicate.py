"""Duplicate games played straight on their rules, with the real solver."""

from functools import cache

from ludolog.duplicate.board import Board
from ludolog.duplicate.contracts.commands import Deal
from ludolog.duplicate.dealing import deal
from ludolog.duplicate.game.rules import versions
from ludolog.duplicate.game.tally import scorebook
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

    def __init__(self, seed=0, shelf=SHELF, rules=3, **options):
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


class Evening(Sitting):
    """An arbitrated table with players on paper. ADA is its arbiter."""

    def __init__(self, tables=3, seed=0, settings=None, **options):
        options = {"table": True, "host_plays": False, "arbitration": settings or {}, **options}
        super().__init__(seed, **options)
        if tables:
            self.send(ADA, "seat", tables=list(range(1, tables + 1)))

    def play_move(self, **rack):
        """Opens and closes a move, and places the word that is suggested. Returns its turn."""
        self.send(ADA, "next", **rack)
        self.send(ADA, "close")
        return self.place(self.view()["choices"][0])

    def place(self, move):
        self.send(ADA, "place", move=self.view()["move"], word=move["word"], coord=move["coord"])
        self.seal()
        return self.view()["turns"][-1]

    def record(self, number, tables, move=None, by=ADA, **slip):
        written = {"word": move["word"], "coord": move["coord"]} if move else {}
        self.send(by, "record", move=number, tables=tables, **written, **slip)

    def standings(self, *keys):
        rows = sorted(self.view()["standings"], key=lambda each: each["table"])
        return [tuple(row[key] for key in keys) if keys[1:] else row[keys[0]] for row in rows]

    def marks(self, table):
        book = scorebook(self.game.state, {"table": table})
        return book["standings"][0]["marks"]
