"""Rulings and restores in a ledger, as an honest operator makes them and a dishonest one would."""

import random

from ludolog.contracts.leaves import Ruling
from ludolog.contracts.summary import Score, Standing, Summary
from ludolog.leaderboard.boards import Leaderboards
from ludolog.log.export import GameLog
from tests.support.exports import Operator, log_of, verified
from tests.support.games import BOARDS
from tests.support.runs import NOON, dice_run

RUN = log_of(dice_run())
OPENING = GameLog(RUN.game, RUN.records[:1])


def complaints(operator):
    return [problem.message for problem in verified(operator.whole()).problems]


def test_a_game_is_voided_only_after_its_end_and_made_unranked_only_before():
    voided, unranked = Ruling("voided", RUN.game, NOON), Ruling("unranked", RUN.game, NOON)
    assert complaints(Operator(RUN).add(voided)) == []
    assert complaints(Operator(OPENING).add(unranked)) == []
    assert complaints(Operator(OPENING).add(voided)) == ["The game is voided before it has ended."]
    [complaint] = complaints(Operator(RUN).add(unranked))
    assert "not running" in complaint


def test_a_game_that_goes_on_after_a_restore_must_be_unranked():
    def finished(*rulings):
        operator = Operator(OPENING)
        operator.add(operator.restoration(), *rulings).seal(RUN, start=1)
        return operator

    assert complaints(finished(Ruling("unranked", RUN.game, NOON))) == []
    assert complaints(finished()) == ["The game ran on after a restore, and was still ranked."]


def test_a_restore_must_cite_the_leaves_before_it():
    other = Operator(log_of(dice_run(seed=1))).restoration()
    [complaint] = complaints(Operator(RUN).add(other))
    assert "cites another history" in complaint


def test_ratings_after_a_void_are_those_of_a_history_without_the_game():
    chance, players = random.Random(0), [letter * 16 for letter in "abcd"]

    def duel():
        standings = [
            Standing(player_id=player, bot=False, score=Score(board="tetris-ranked", value=won))
            for won, player in enumerate(chance.sample(players, 2))
        ]
        return Summary(
            mode="versus", status="finished", public=False, capacity=2, players=standings
        )

    duels = {f"tetris-{letter * 16}": duel() for letter in "abcdefghijkl"}
    struck, without = Leaderboards(BOARDS), Leaderboards(BOARDS)
    first = next(iter(duels))
    for game, summary in duels.items():
        struck.fold(game, NOON, summary)
        if game != first:
            without.fold(game, NOON, summary)
    assert struck.standings("tetris-ranked").entries != without.standings("tetris-ranked").entries
    struck.strike(Ruling("voided", first, NOON))
    assert struck.standings("tetris-ranked").entries == without.standings("tetris-ranked").entries
