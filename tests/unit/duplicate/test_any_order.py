"""An evening's commands in any order: each is refused or taken, and what is taken adds up."""

import random
from contextlib import suppress

import pytest

from ludolog.log.verify import Sound
from ludolog.sdk import Refusal
from tests.support.duplicate import Evening
from tests.support.runs import ADA, BOB, CY

TABLES = [1, 2, 3, 4, 501, 502]
SOURCES = [{}, {"typed": True}, {"formula": "joker"}, {"number": 3}]


def any_command(chance, contest):
    """With its sender. The commands that move the game on come most often."""
    number, table = chance.randint(1, contest.move + 1), chance.choice(TABLES)
    turn = contest.turns[min(number, len(contest.turns)) - 1] if contest.turns else None
    move = chance.choice(turn.tops + turn.subtops) if turn else None
    word = {"word": move.word, "coord": move.coord} if move else {"word": "AA"}
    latest = contest.turns[contest.move - 1].tops[0] if contest.move else None
    top = {"word": latest.word, "coord": latest.coord} if latest else word
    slip = {"move": number, "tables": [table], "replaces": chance.random() < 0.5}
    phone = chance.choice([ADA, BOB, CY])
    onward = [(ADA, "next", {}), (ADA, "close", {}), (ADA, "place", {"move": contest.move, **top})]
    return chance.choice(
        onward * 3
        + [
            (ADA, "record", slip | word | {"claimed": chance.choice([None, 7])}),
            (ADA, "record", slip | {"claimed": 4, "penalty": "shifted"}),
            (ADA, "retract", {"move": number, "table": table}),
            (ADA, "take_back", {"move": contest.move, "what": chance.choice(["rack", "word"])}),
            (ADA, "rule_word", {"word": word["word"], "valid": chance.random() < 0.5}),
            (ADA, "seat", {"tables": [table]}),
            (ADA, "attend", {"table": table, "first": number, "last": number + 1}),
            (ADA, "renumber", {"table": table, "to": chance.choice(TABLES)}),
            (ADA, chance.choice(["pause", "resume", "resume"]), {}),
            (ADA, "unseat", {"table": chance.choice([4, 502])}),
            (phone, chance.choice(["join", "join", "leave", "use_aids"]), {}),
            (phone, "validate", top),
        ]
    )


@pytest.mark.parametrize("seed", range(len(SOURCES)))
def test_whatever_is_done_the_marks_add_up_and_the_log_verifies(seed):
    chance = random.Random(seed)
    evening = Evening(2, seed, {"solo_players": 2}, **SOURCES[seed % len(SOURCES)])
    for _ in range(300):
        actor, kind, fields = any_command(chance, evening.game.state)
        with suppress(Refusal):
            evening.send(actor, kind, **fields)
            evening.seal()
        view = evening.view(BOB)
        assert view["tops"] == sum(turn["placed"]["score"] for turn in view["turns"])
        if you := view["you"]:
            [own] = [each for each in view["standings"] if each["player_id"] == BOB]
            assert len(you["results"]) == len(view["turns"])
            assert own["total"] == sum(mark["points"] for mark in you["results"])
    assert len(evening.of_type("word_placed")) > 5
    evening.send(ADA, "quit")
    assert isinstance(evening.verified(), Sound)
