"""Karp and Miller's coverability set, for an unbounded net without inhibitor arcs or priorities.

OMEGA stands for as many tokens as one likes. Every reachable marking agrees with some node on that
node's finite places, and every node can be reached with any number of tokens in its other places.
A place with a capacity must match exactly for a loop to count, so it never becomes OMEGA.
"""

import heapq
import math
from collections.abc import Iterator
from itertools import islice
from operator import le
from typing import Final, NamedTuple, TypeAlias

from ludolog.petri.analysis.budget import Budget, out_of_states
from ludolog.petri.analysis.system import System, Tokens

OMEGA: Final = math.inf
MOST_NODES: Final = 200_000

_FARTHEST_ANCESTOR: Final = 1000
_NODES_AT_A_TIME: Final = 64
_BYTES_OF_NODE: Final = 400

_Tokens: TypeAlias = tuple[float, ...]


class _Node(NamedTuple):
    tokens: _Tokens
    parent: int
    arrival: int
    loop: int
    """How many of the last firings made a pump, or 0."""
    pumped: dict[int, int]
    """The places that it made OMEGA, and what they held before that."""


class Cover:
    """Making one may raise `Exhausted`."""

    def __init__(self, system: System, budget: Budget) -> None:
        self._rules = system.rules
        self._budget = budget
        self._capped = sorted({place for rule in system.rules for place, _ in rule.most})
        self._nodes = [_Node(system.initial, -1, -1, 0, {})]
        self._known: set[_Tokens] = {system.initial}
        self._patterns: set[frozenset[int]] = set()
        self.firable: set[int] = set()
        self.may_deadlock = False
        self._build()
        self.bounds = [max(held) for held in zip(*self._known, strict=True)]

    def _build(self) -> None:
        # Nodes with the most OMEGAs go first, for they make the most others needless.
        waiting, taken = [(0, 0)], 0
        while waiting:
            number = heapq.heappop(waiting)[1]
            if not self._is_subsumed(self._nodes[number].tokens):
                for child in self._expand(number):
                    heapq.heappush(waiting, (-self._nodes[child].tokens.count(OMEGA), child))
            if (taken := taken + 1) % _NODES_AT_A_TIME == 0:
                self._budget.report("covering", len(self._nodes))
                self._budget.check_time()

    def _expand(self, number: int) -> Iterator[int]:
        tokens = self._nodes[number].tokens
        fewest = [0 if held == OMEGA else held for held in tokens]
        enabled = [(n, rule) for n, rule in enumerate(self._rules) if rule.allows(tokens)]
        self.may_deadlock |= not any(rule.allows(fewest) for _, rule in enabled)
        for transition, rule in enabled:
            self.firable.add(transition)
            after = list(tokens)
            for place, change in rule.change:
                after[place] += change
            if self._is_new(tuple(after)):
                node = self._accelerated(tuple(after), number, transition)
                if not node.loop or self._is_new(node.tokens):
                    yield self._add(node)

    def _is_new(self, tokens: _Tokens) -> bool:
        return tokens not in self._known and not self._is_subsumed(tokens)

    def _is_subsumed(self, tokens: _Tokens) -> bool:
        """Whether another node is the same but for more OMEGAs."""
        own = _omegas(tokens)
        return any(
            tuple(OMEGA if p in pattern else held for p, held in enumerate(tokens)) in self._known
            for pattern in self._patterns
            if own < pattern
        )

    def _accelerated(self, tokens: _Tokens, parent: int, transition: int) -> _Node:
        for loop, earlier in enumerate(islice(self._line(parent), _FARTHEST_ANCESTOR), 1):
            before = earlier.tokens
            if not all(map(le, before, tokens)) or any(before[p] < tokens[p] for p in self._capped):
                continue
            if pumped := {p: int(n) for p, n in enumerate(tokens) if before[p] < n < OMEGA}:
                raised = tuple(OMEGA if p in pumped else held for p, held in enumerate(tokens))
                return _Node(raised, parent, transition, loop, pumped)
        return _Node(tokens, parent, transition, 0, {})

    def _add(self, node: _Node) -> int:
        number = len(self._nodes)
        if number >= min(MOST_NODES, self._budget.most_states):
            raise out_of_states(number)
        self._budget.check_memory(number * (_BYTES_OF_NODE + 8 * len(node.tokens)))
        self._nodes.append(node)
        self._known.add(node.tokens)
        if node.loop:
            self._patterns.add(_omegas(node.tokens))
        return number

    def _line(self, number: int) -> Iterator[_Node]:
        """A node, then its ancestors."""
        while number >= 0:
            yield self._nodes[number]
            number = self._nodes[number].parent

    def covering(self, wanted: Tokens) -> int | None:
        found = (n for n, node in enumerate(self._nodes) if all(map(le, wanted, node.tokens)))
        return next(found, None)

    def may_reach(self, wanted: Tokens) -> bool:
        return any(
            all(held in (asked, OMEGA) for asked, held in zip(wanted, tokens, strict=True))
            for tokens in self._known
        )

    def sequence(self, number: int, wanted: Tokens, longest: int) -> list[int] | None:
        """Real firings that cover `wanted`. From the end back, each pump turns as it must."""
        line = list(self._line(number))[:-1]
        need, back = list(wanted), list[int]()

        def undo(transition: int) -> None:
            back.append(transition)
            for place, change in self._rules[transition].change:
                need[place] -= change
            for place, least in self._rules[transition].least:
                need[place] = max(need[place], least)

        for index, node in enumerate(line):
            while any(need[place] > held for place, held in node.pumped.items()):
                if len(back) > longest:
                    return None
                for earlier in line[index : index + node.loop]:
                    undo(earlier.arrival)
            undo(node.arrival)
        return back[::-1]


def _omegas(tokens: _Tokens) -> frozenset[int]:
    return frozenset(place for place, held in enumerate(tokens) if held == OMEGA)
