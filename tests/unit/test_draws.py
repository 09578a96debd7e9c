import hashlib
import hmac
from collections import Counter

from ludolog.sdk.draws import Draws

SEED = bytes(range(32))


def words(purpose, blocks):
    stream = b"".join(
        hmac.new(SEED, f"{purpose}/{n}".encode(), hashlib.sha256).digest() for n in range(blocks)
    )
    return [int.from_bytes(stream[at : at + 4]) for at in range(0, len(stream), 4)]


def test_draws_are_the_documented_words():
    draws = Draws(SEED, "test")
    assert [draws.below(2**32) for _ in range(24)] == words("test", 3)


def test_words_that_would_bias_a_draw_are_skipped():
    bound, draws = 2**31 + 1, Draws(SEED, "test")
    kept = [word for word in words("test", 3) if word < bound]
    assert 0 < len(kept) < 24
    assert [draws.below(bound) for _ in kept] == kept


def test_every_order_is_as_likely_as_any_other():
    draws, rounds = Draws(SEED, "shuffle"), 24_000
    counts = Counter(tuple(draws.shuffled("abcd")) for _ in range(rounds))
    assert len(counts) == 24
    chi_square = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert chi_square < 49.7, "exceeded once in a thousand, with 23 degrees of freedom"
