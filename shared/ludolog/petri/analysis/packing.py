"""Where each place's tokens lie in a packed marking, and the net's rules in those terms."""

import random
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Final

import numpy as np

from ludolog.compiled.arrays import Int32s, UInt64s
from ludolog.petri.analysis.kernels.state import Fields, Rules
from ludolog.petri.analysis.system import Rule, Terms, Tokens, priorities_differ

WIDEST_FIELD: Final = 62
_WORD_BITS: Final = 64
_WORD: Final = 1 << _WORD_BITS


class Packing:
    def __init__(self, widths: Sequence[int]) -> None:
        self.widths = widths
        self._spots: list[tuple[int, int]] = []
        word = shift = 0
        for width in widths:
            if shift + width >= _WORD_BITS:
                word, shift = word + 1, 0
            self._spots.append((word, shift))
            shift += width + 1
        self.words = word + 1
        self.masks = [(1 << width) - 1 for width in widths]
        self.fields = Fields(
            self.pack([mask + 1 for mask in self.masks]),
            _int32s(word for word, _ in self._spots),
            _uint64s(shift for _, shift in self._spots),
            _uint64s(self.masks),
        )

    def pack(self, tokens: Sequence[int]) -> UInt64s:
        by_word = self._by_word(enumerate(tokens))
        return _uint64s(by_word.get(word, 0) for word in range(self.words))

    def unpack(self, row: UInt64s) -> Tokens:
        """With the guards, so that tokens which spilled into one are read whole."""
        words, spots = row.tolist(), zip(self._spots, self.masks, strict=True)
        return tuple(words[word] >> shift & 2 * mask + 1 for (word, shift), mask in spots)

    def moves_to(self, wider: "Packing") -> UInt64s:
        """For `repack`. Neighbours that stay neighbours move as one."""
        runs: list[list[int]] = []
        for (word, shift), (to_word, to_shift), mask in zip(
            self._spots, wider._spots, self.masks, strict=True
        ):
            last = runs[-1] if runs else None
            if last and (last[0], last[3], last[4] - last[1]) == (word, to_word, to_shift - shift):
                last[2] |= mask << shift - last[1]
            else:
                runs.append([word, shift, mask, to_word, to_shift])
        return np.array(runs, np.uint64)

    def rules(self, rules: Sequence[Rule], factors: Sequence[int]) -> Rules:
        needs = [self._by_word(rule.least) or {0: 0} for rule in rules]
        keys = [need.popitem() for need in needs]
        full = self.pack(self.masks).tolist()
        tests = [
            self._tests(need, rule.most, full) for need, rule in zip(needs, rules, strict=True)
        ]
        raised = [[place for place, change in rule.change if change > 0] for rule in rules]
        changes = np.zeros((len(rules), self.words), np.uint64)
        for transition, rule in enumerate(rules):
            for word, change in self._by_word(rule.change).items():
                changes[transition, word] = change % _WORD
        return Rules(
            key_words=_int32s(word for word, _ in keys),
            keys=_uint64s(key for _, key in keys),
            test_offsets=_int32s(accumulate(map(len, tests), initial=0)),
            test_words=_int32s(word for each in tests for word, _, _ in each),
            test_least=_uint64s(least for each in tests for _, least, _ in each),
            test_most=_uint64s(most for each in tests for _, _, most in each),
            priorities=_int32s([r.priority for r in rules] if priorities_differ(rules) else []),
            changes=changes,
            sum_changes=_uint64s(sum_of(rule.change, factors) for rule in rules),
            raised_offsets=_int32s(accumulate(map(len, raised), initial=0)),
            raised=_int32s(place for each in raised for place in each),
        )

    def _tests(
        self, least: dict[int, int], most: Terms, full: list[int]
    ) -> list[tuple[int, int, int]]:
        spare = self._by_word((place, self.masks[place] - tokens) for place, tokens in most)
        return [(w, least.get(w, 0), full[w] - spare.get(w, 0)) for w in least | spare]

    def _by_word(self, terms: Iterable[tuple[int, int]]) -> dict[int, int]:
        words: dict[int, int] = {}
        for place, tokens in terms:
            word, shift = self._spots[place]
            words[word] = words.get(word, 0) + (tokens << shift)
        return words


def narrowest_widths(rules: Sequence[Rule], bounds: Iterable[int]) -> list[int]:
    """A field holds any number that a rule names, so no firing carries past its guard."""
    widths = [max(1, bound.bit_length()) for bound in bounds]
    for rule in rules:
        for place, tokens in (*rule.least, *rule.most, *rule.change):
            widths[place] = max(widths[place], tokens.bit_length())
    return widths


def random_factors(places: int) -> list[int]:
    draw = random.Random(places)
    return [draw.getrandbits(_WORD_BITS) | 1 for _ in range(places)]


def sum_of(terms: Iterable[tuple[int, int]], factors: Sequence[int]) -> int:
    return sum(tokens * factors[place] for place, tokens in terms) % _WORD


def _int32s(numbers: Iterable[int]) -> Int32s:
    return np.array(list(numbers), np.int32)


def _uint64s(numbers: Iterable[int]) -> UInt64s:
    return np.array(list(numbers), np.uint64)
