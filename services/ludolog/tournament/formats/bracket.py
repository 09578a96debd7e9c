"""The shape of an elimination bracket, which depends on its size alone."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from ludolog.tournament.state import match_id

Source = tuple[Literal["winner", "loser"], str] | int
"""Another match, or a seed from 0."""


class Node(NamedTuple):
    id: str
    bracket: str
    round: int
    slot: int
    sources: tuple[Source, Source]
    depth: int
    """How far someone has come whose last match this is."""


def _half_shifted(row: list[Source]) -> list[Source]:
    return row[len(row) // 2 :] + row[: len(row) // 2]


_DROPS: Final[tuple[Callable[[list[Source]], list[Source]], ...]] = (
    lambda row: row[::-1],
    lambda row: _half_shifted(row[::-1]),
    _half_shifted,
    lambda row: row,
)
"""The orders in which losers of successive rounds drop, which put off rematches."""


class _Builder:
    def __init__(self, stage: int) -> None:
        self.nodes: list[Node] = []
        self._stage = stage

    def round(
        self, bracket: str, number: int, row: list[Source], depth: int
    ) -> tuple[list[Source], list[Source]]:
        """Neighbours meet. Gives the winners and the losers."""
        ids = []
        for slot, sources in enumerate(zip(row[::2], row[1::2], strict=True), 1):
            ids.append(id_ := match_id(self._stage, bracket, number, slot))
            self.nodes.append(Node(id_, bracket, number, slot, sources, depth))
        return [("winner", it) for it in ids], [("loser", it) for it in ids]


def _seed_order(rounds: int) -> list[Source]:
    """The best meets the worst, and the best two can meet only at the end."""
    order = [0]
    for _ in range(rounds):
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return list(order)


@lru_cache(64)
def single(stage: int, rounds: int, third_place: bool) -> list[Node]:
    builder, row, losers = _Builder(stage), _seed_order(rounds), list[Source]()
    for number in range(1, rounds):
        row, losers = builder.round("upper", number, row, number)
    if third_place and losers:
        builder.round("third", 1, losers, rounds)
    builder.round("final", 1, row, rounds + 2)
    return builder.nodes


@lru_cache(64)
def double(stage: int, rounds: int) -> list[Node]:
    """The last node is the reset. An upper match is as deep as the one that its loser drops to."""
    builder = _Builder(stage)
    upper, lower = builder.round("upper", 1, _seed_order(rounds), 1)
    for number in range(2, rounds + 1):
        minor = 2 * number - 2
        upper, losers = builder.round("upper", number, upper, minor)
        lower, _ = builder.round("lower", minor - 1, lower, minor - 1)
        dropped = _DROPS[(number - 2) % len(_DROPS)](losers)
        row = [each for pair in zip(dropped, lower, strict=True) for each in pair]
        lower, _ = builder.round("lower", minor, row, minor)
    winner, loser = builder.round("final", 1, upper + lower, 2 * rounds)
    builder.round("final", 2, loser + winner, 2 * rounds + 2)
    return builder.nodes
