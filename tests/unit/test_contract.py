"""A game that breaks the contract is told which rule, before anything reaches a log."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from ludolog.contracts.boards import RankingQuery
from ludolog.leaderboard.boards import Leaderboards
from ludolog.log.aggregate import Aggregate
from ludolog.sdk import Command, Event, GamePlugin, Leaderboard, Queue, Refusal, Score
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.moves import Abandon
from ludolog.sdk.testing import given, play_out
from tests.support.climbing import Climb, Climbed, Climbing, plugin_of
from tests.support.counting import COUNTING, Add, Open, Stopped, counting, summary
from tests.support.runs import ADA, NOON

BOARD = Leaderboard(board="counting-wins", unit="wins")


class Stray(Event, tag="stray"):
    pass


class Named(Command, tag="named"):
    id: int


class Joining(Command, tag="join"):
    pass


class Untagged(Command):
    pass


def climbing_with(**members):
    return plugin_of(type("Faulty", (Climbing,), members))


def refusing_late(self, command, seat):
    yield Climbed(seat, 1)
    raise Refusal("bad_move", "On second thoughts, no.")


def refusing_in_its_own_code(self, command, seat):
    raise Refusal("too_steep", "That is too steep.")


def returning(self, command, seat):
    yield Climbed(seat, 1)
    return Climbed(seat, 1)


def dealing_by_chance(self, seed, players):
    Climbing.__init__(self, seed, players)
    self.hidden_until_later = random.random()


@pytest.mark.parametrize(
    ("members", "rule"),
    [
        ({"decide": refusing_late}, "refused only before its first event"),
        ({"decide": lambda *_: [Stray()]}, "Stray must be among the rules' events"),
        ({"decide": lambda *_: [Climbed(0, 1.5)]}, "must hold what their types say"),
        ({"decide": refusing_in_its_own_code}, "code is one of the protocol's"),
        ({"decide": returning}, "must yield its events, and not return them"),
        ({"decide": lambda *_: Climbed(0, 1)}, "must yield its events, and not return them"),
        ({"decide": lambda *_: None}, "must yield an event for each move"),
        ({"__init__": dealing_by_chance}, "Only bot may use the random module"),
        ({"evolve": lambda *_: random.random()}, "Only bot may use the random module"),
        ({"view": lambda *_: {"cells": {(0, 0): 1}}}, "A view must fit JSON"),
        ({"view": lambda *_: {"bitboard": 2**53 + 1}}, "as text, or a browser rounds it"),
        ({"evolve": lambda *_: 1 / 0}, "may raise nothing but a Refusal"),
        ({"to_move": lambda _: 2}, "to_move must give one of the seats"),
        ({"places": lambda _: [0, 1]}, "places must give each seat a place"),
    ],
)
def test_a_fault_in_play(members, rule):
    with pytest.raises(BrokenRule, match=rule):
        play_out(climbing_with(**members), Climbing.bot)


@pytest.mark.parametrize(
    ("declare", "rule"),
    [
        (lambda: plugin_of(Climbing, "Connect-4"), "A kind is 1 to 16 small letters and digits"),
        (lambda: climbing_with(commands=Climb | Joining), r"turns.contracts.Join and .*Joining"),
        (lambda: climbing_with(commands=Untagged), 'Untagged needs a tag, as in tag="untagged"'),
        (lambda: climbing_with(commands=Climbed), "commands must be a subclass of Command"),
        (lambda: climbing_with(events=[Climbed]), "events must be a subclass of Event"),
        (lambda: counting(replace(COUNTING, events=[Stray])), "events must be a subclass"),
        (lambda: climbing_with(players=4), "players must be a range"),
        (lambda: climbing_with(players=(2, 4)), "players must be a range"),
        (lambda: climbing_with(players=range(2, 5, 2)), "players must be a range"),
        (lambda: climbing_with(commands=Climb | Named), "cannot have a field named id"),
        (lambda: climbing_with(players=range(1, 3)), "players must be a range within 2 to 100"),
        (lambda: plugin_of(Climbing.__base__), "must define __init__, decide, evolve"),
        (lambda: counting(replace(COUNTING, commands=Add)), "One command must open the game"),
        (lambda: counting(boards=[Leaderboard(board="wins", unit="wins")]), "counting-NAME"),
        (
            lambda: counting(queues=[Queue("counting-q", range(2, 3), dict)]),
            "needs rules with Seat",
        ),
        (lambda: GamePlugin(kind="empty", rules=[], page=Path()), "at least one version"),
    ],
)
def test_a_fault_in_a_declaration(declare, rule):
    with pytest.raises(BrokenRule, match=rule):
        declare()


@pytest.mark.parametrize("decide", [refusing_late, refusing_in_its_own_code, returning])
def test_a_scenario_holds_a_game_to_the_contract_too(decide):
    with pytest.raises(BrokenRule):
        given(type("Faulty", (Climbing,), {"decide": decide})).when(Climb(1))


def scoring(board):
    def scored(count):
        [standing] = (plain := summary(count)).players
        players = [standing.model_copy(update={"score": Score(board=board, value=1)})]
        return plain.model_copy(update={"players": players})

    return scored


def opened(**changes):
    plugin = counting(replace(COUNTING, **changes), boards=[BOARD])
    game = Aggregate("counting-" + "a" * 16, plugin, plugin.rules[0], bytes(32))
    game.play(NOON, ADA, Open())
    return game


def test_a_score_is_only_for_the_end_and_for_the_games_own_board():
    with pytest.raises(BrokenRule, match="has ended may hold a score"):
        opened(summary=scoring(BOARD.board), decide=lambda *_: [Stopped()], evolve=lambda *_: None)
    with pytest.raises(BrokenRule, match="and not tetris-versus"):
        opened(summary=scoring("tetris-versus"), decide=lambda *_: [Stopped()])


def test_the_boards_count_no_score_of_an_unfinished_game():
    game, boards = opened(), Leaderboards({"counting": [BOARD]})
    for game.state.stopped in (False, False, True):
        boards.fold(game.id, NOON, scoring(BOARD.board)(game.state))
    assert [it.score for it in boards.ranking(RankingQuery(board=BOARD.board), NOON).entries] == [1]


def test_abandoning_must_end_the_game():
    with pytest.raises(BrokenRule, match="GameAbandoned must end the game"):
        opened(evolve=lambda *_: None).play(2 * NOON, None, Abandon())


@pytest.mark.limit("A command with its events")
def test_a_step_must_fit_in_a_record():
    class Padded(Event, tag="padded"):
        text: str

    with pytest.raises(BrokenRule, match="must fit in 128 KiB"):
        opened(events=Padded, decide=lambda *_: [Padded("x" * 2**17)], evolve=lambda *_: None)
