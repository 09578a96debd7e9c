"""What each table takes and pays, and how the dice fall."""

from typing import Final, NamedTuple

from ludolog.dice.contracts import Outcome, Table
from ludolog.sdk import Draws

EXACT_TIMES: Final = 4
_SUMS: Final = [one + other for one in range(1, 7) for other in range(1, 7)]


class Call(NamedTuple):
    """A number that can be bet on, and how many of the 36 outcomes fall on each side of it."""

    table: Table
    number: int
    below: int
    equal: int
    above: int

    def payout(self, stake: int, outcome: Outcome) -> int:
        if outcome == "loss":
            return -stake
        winnings = stake * (EXACT_TIMES if outcome == "exact" else 1)
        if self.table == "fair":
            return winnings * self.above // (self.below + EXACT_TIMES * self.equal)
        return winnings

    @property
    def least_stake(self) -> int:
        return next(stake for stake in range(1, 100) if self.payout(stake, "win"))

    def outcome(self, total: int) -> Outcome:
        return "win" if total < self.number else "exact" if total == self.number else "loss"


def _calls(table: Table, highest: int) -> dict[int, Call]:
    return {
        n: Call(table, n, sum(s < n for s in _SUMS), _SUMS.count(n), sum(s > n for s in _SUMS))
        for n in range(2, highest + 1)
    }


CALLS: Final[dict[Table, dict[int, Call]]] = {
    "classic": _calls("classic", 12),
    "fair": _calls("fair", 11),
}


def throw(seed: bytes, roll: int, client_seed_hash: str) -> list[int]:
    draws = Draws(seed, f"roll/{roll}/{client_seed_hash}")
    return [1 + draws.below(6), 1 + draws.below(6)]
