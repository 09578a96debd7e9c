import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest
from scipy.stats import chisquare

from ludolog.contracts.packing import pack
from ludolog.duplicate.contracts.turns import Cue, Script
from ludolog.duplicate.dealing import deal, numbered_script
from ludolog.duplicate.solver.search import Solver
from ludolog.duplicate.stock import Stock
from ludolog.duplicate.tiles import FORMULAS, TILES, tile_of
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.sdk.draws import Draws
from tests.support.duplicate import SHELF, french

GOLDEN = Path(__file__).parents[2] / "golden" / "numbered-1.json"
FRENCH = TILES["fr"]


def has_both(tiles, least):
    """Tries every way to count the Y and the blanks."""
    vowels, free = sum(t in "AEIOU" for t in tiles), sum(t in "Y?" for t in tiles)
    return any(least <= vowels + more <= len(tiles) - least for more in range(free + 1))


def check_legal(turns, formula, lexicon):
    """Follows the tiles without the code that drew them."""
    formula, left, kept = FORMULAS[formula], FRENCH.counts.copy(), Counter()
    stock = Stock(FRENCH, formula)

    def usable():
        tiles = list(left.elements())
        return [t for t in tiles if t != "?"] + ["?"] * bool(left["?"]) if formula.joker else tiles

    for number, turn in enumerate(turns, 1):
        rack, position = Counter(turn.rack), stock.position(turn.rack)
        assert rack <= left
        assert len(turn.rack) == min(formula.rack_size, len(usable()))
        assert has_both(turn.rack, 2 if number <= 15 and has_both(usable(), 2) else 1)
        assert turn.draw.startswith("-") or kept <= rack
        assert not formula.joker or rack["?"] == bool(left["?"])
        assert position.lay(turn.placed.word, turn.placed.coord) == turn.placed
        assert not position.unknown_words(turn.placed, lexicon)
        assert (
            turn.placed.score == turn.top > max((each.score for each in turn.subtops), default=-1)
        )
        played, staying = (
            list(stock.board.laid_by(turn.placed.coord, word).values())
            for word in (turn.placed.word, turn.stays)
        )
        for before, after in zip(played, staying, strict=True):
            swaps = formula.joker and before.islower() and (left - rack)[before.upper()]
            assert after == (before.upper() if swaps else before)
        left -= Counter(map(tile_of, staying))
        kept = rack - Counter(tile_of(a) for a, b in zip(played, staying, strict=True) if a == b)
        stock.board = stock.board.with_word(turn.placed.coord, turn.stays)
    if has_both(usable(), 1):
        assert len(usable()) <= formula.rack_size
        assert not french().moves(stock.position("".join(usable())))


def fingerprint(turns):
    return hashlib.sha256(pack(turns)).hexdigest()[:16]


def test_numbered_games_are_legal_and_never_change(request):
    lexicon, golden = SHELF.named("fr"), json.loads(GOLDEN.read_text())
    assert lexicon.id.hash == golden["lexicons"]["fr"]
    assert SHELF.named("en").id.hash == golden["lexicons"]["en"]
    for number in range(1, 501, 1 if request.config.getoption("--thorough") else 7):
        script = numbered_script(lexicon.id, number)
        turns = deal(script, french())
        assert script.formula == ("joker" if number > 450 else "normal")
        check_legal(turns, script.formula, lexicon)
        assert fingerprint(turns) == golden["fr"][number - 1], number


@pytest.mark.parametrize("formula", FORMULAS)
def test_each_formula_plays_to_a_legal_end_however_it_is_cut_into_deals(formula):
    lexicon, seed = SHELF.named("fr"), formula.encode()
    turns = deal(Script(lexicon.id, formula, seed, [], [Cue()] * 100, []), french())
    check_legal(turns, formula, lexicon)
    played = [Cue(turn.rack, turn.placed.coord, turn.placed.word) for turn in turns[:9]]
    assert deal(Script(lexicon.id, formula, seed, played, [Cue()] * 100, []), french()) == turns[9:]


def test_a_rack_with_no_move_is_drawn_again_and_a_game_with_none_ends():
    lexicon = Lexicon.of("tiny", "fr", ["OU"])
    turns = deal(Script(lexicon.id, "normal", b"seed", [], [Cue()] * 100, []), Solver(lexicon))
    assert {turn.placed.word.upper() for turn in turns} == {"OU"}
    assert any(turn.draw.startswith("-") for turn in turns)
    assert len(turns) < 12


def test_draws_are_fair():
    """The rule of balance favours no vowel over another vowel, nor a consonant over another."""
    stock, draws = Stock(FRENCH, FORMULAS["normal"]), Draws(b"chi-square", "racks")
    racks = [stock.draw(draws).lstrip("-") for _ in range(6000)]
    seen = Counter("".join(racks))
    for kind in ("AEIOU", "BCDFGHJKLMNPQRSTVWXZ", "Y?"):
        share = sum(seen[tile] for tile in kind) / sum(FRENCH.counts[tile] for tile in kind)
        expected = [share * FRENCH.counts[tile] for tile in kind]
        assert chisquare([seen[tile] for tile in kind], expected).pvalue > 0.01
    assert all(has_both(rack, 2) for rack in racks)


def test_an_unbalanced_rack_goes_back_whole():
    stock = Stock(FRENCH, FORMULAS["normal"])
    stock.kept = Counter("KWXZJQ")
    draws = [stock.draw(Draws(bytes([seed]), "rack")) for seed in range(20)]
    assert all(draw.startswith("-") and len(draw) == 8 for draw in draws)
    assert sum("K" in draw for draw in draws) < 8
