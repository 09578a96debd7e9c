"""Whole games with generated slips, arbitrated by the command and at a table.

Both are held to sums that are worked out here, from the solver's scores and plain arithmetic.
"""

import json
import random
from typing import NamedTuple

import pytest

from ludolog.duplicate.board import Start
from ludolog.duplicate.sheets.reading import read_sheet
from ludolog.duplicate.sheets.replay import replay
from ludolog.duplicate.tiles import TILES
from ludolog.log.verify import Sound
from tests.support.arbitrating import arbitrator
from tests.support.duplicate import SHELF, Evening, french
from tests.support.runs import ADA
from tests.support.sheets import play_game, write_sheet

TABLES = range(1, 19)
CARELESS, LATECOMER, ARRIVAL = 1, 2, 5


class Paper(NamedTuple):
    word: str
    coord: str
    claimed: int | None
    worth: int


def slips_for(steps, seed):
    """By move and table. In one move of three, a single player finds the top."""
    chance, lexicon, slips = random.Random(seed), SHELF.named("fr"), {}
    own = {word for _, at, move in steps for word in at.words_formed(move.coord, move.word)}
    for number, (_, position, top) in enumerate(steps, 1):
        best = french().with_words(own).ranked(position, 60)[1]
        if number == 1:  # A first word counts at its best square.
            best = [next(it for it in best if it.word.upper() == m.word.upper()) for m in best]
        lesser = [move for move in best if move.score < top.score] or [top]
        finders = chance.sample(TABLES[2:], 1 if number % 3 == 0 else 6)
        for table in TABLES:
            move, luck = top if table in finders else chance.choice(lesser), chance.random()
            paper = Paper(move.word, move.coord, move.score, move.score)
            if table == CARELESS or luck < 0.1:
                paper = paper._replace(claimed=move.score + 1)
            elif luck < 0.2:
                paper = paper._replace(claimed=None)
            elif luck < 0.3:
                paper = misspelt(position, move, lambda it: it in lexicon or it in own) or paper
            elif luck < 0.35 and number > ARRIVAL:
                continue
            if table != LATECOMER or number >= ARRIVAL:
                slips[number, table] = paper
    return slips


def misspelt(position, move, is_word):
    """The same tiles on the same squares, backwards."""
    tiles = list(position.board.laid_by(move.coord, move.word).values())
    squares = Start.of(move.coord).squares(len(move.word))
    cells = position.board.cells
    word = "".join(tiles.pop() if cells[at] == "." else cells[at] for at in squares)
    return None if is_word(word.upper()) else Paper(word, move.coord, move.score, 0)


def sums(slips, tops):
    """(table, total, negative, rank). Each rule must have come into play."""
    totals = dict.fromkeys(TABLES, 0)
    wrong_claims, solos = dict.fromkeys(TABLES, 0), 0
    totals[LATECOMER] = sum(top // 3 for top in tops[: ARRIVAL - 1])
    for (_, table), paper in slips.items():
        totals[table] += paper.worth
        wrong_claims[table] += paper.worth > 0 and paper.claimed not in (None, paper.worth)
    for table, count in wrong_claims.items():
        totals[table] -= 5 * max(0, count - 3)
    for number in range(1, len(tops) + 1):
        worths = sorted((it.worth, table) for (move, table), it in slips.items() if move == number)
        if worths[-1][0] > worths[-2][0]:
            totals[worths[-1][1]] += 10
            solos += 1
    assert solos
    assert wrong_claims[CARELESS] > 3
    assert any(paper.worth == 0 for paper in slips.values())
    assert len(slips) < len(TABLES) * len(tops) - ARRIVAL
    return [
        (table, total, total - sum(tops), 1 + sum(other > total for other in totals.values()))
        for table, total in totals.items()
    ]


def by_the_command(arbitrate, sheet, slips):
    lines = [
        f"Joueur {table};{move};{it.word};{it.coord};{'' if it.claimed is None else it.claimed}\n"
        for (move, table), it in slips.items()
    ]
    random.Random(0).shuffle(lines)
    table = "Joueur;Coup;Mot;Réf;Points\n" + "".join(lines)
    rows = arbitrate(sheet, table, "--json --late-share=third").standings(
        "name", "total", "negative", "rank"
    )
    assert [row[1] for row in rows] == sorted((row[1] for row in rows), reverse=True)
    return sorted((int(name.split()[1]), *figures) for name, *figures in rows)


def at_a_table(reading, slips):
    cues = [{"rack": at.rack, "coord": it.coord, "word": it.word} for _, at, it in reading.steps]
    evening = Evening(0, settings={"late_share": "third"}, sheet=cues, formula=reading.formula)
    evening.send(ADA, "seat", tables=[table for table in TABLES if table != LATECOMER])
    for number in range(1, len(cues) + 1):
        if number == ARRIVAL:
            evening.send(ADA, "seat", tables=[LATECOMER])
        evening.play_move()
        for table in TABLES:
            if paper := slips.get((number, table)):
                evening.record(number, [table], paper._asdict(), claimed=paper.claimed)
    evening.send(ADA, "finish", missing=len(TABLES) * len(cues) - (ARRIVAL - 1) - len(slips))
    assert isinstance(evening.verified(), Sound)
    return evening.standings("table", "total", "negative", "rank")


def check_game(arbitrate, moves, seed):
    sheet = write_sheet(moves)
    reading = replay(read_sheet(sheet), TILES["fr"], None)
    slips = slips_for(reading.steps, seed)
    expected = sums(slips, [score for *_, score in moves])
    assert by_the_command(arbitrate, sheet, slips) == expected
    assert at_a_table(reading, slips) == expected


@pytest.fixture
def arbitrate(tmp_path, monkeypatch, capsys):
    return arbitrator(tmp_path, monkeypatch, capsys)


@pytest.mark.shared_data
@pytest.mark.parametrize("number", range(7))
def test_a_club_s_game(arbitrate, shared_data, number):
    lines = (shared_data / "duplicate/club-games.jsonl").read_text("utf-8").splitlines()
    moves = json.loads(lines[number])["moves"]
    check_game(arbitrate, [(m["rack"], m["word"], m["coord"], m["score"]) for m in moves], number)


def test_a_game_from_our_own_bag(arbitrate):
    check_game(arbitrate, play_game(french(), "7et8", b"evening")[:12], 7)
