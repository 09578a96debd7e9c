from collections import Counter

import pytest

from ludolog.runtime.leases import share_out
from ludolog.runtime.settings import DEFAULT_PARTITIONS as PARTITIONS


@pytest.mark.parametrize("count", [1, 2, 3, 4, 7, 40])
def test_every_partition_has_an_owner_and_shares_are_even(count):
    workers = [f"worker{n}" for n in range(count)]
    owners = share_out(workers, PARTITIONS)
    shares = [Counter(owners.values())[worker] for worker in workers]
    assert sorted(owners) == list(range(PARTITIONS))
    assert max(shares) - min(shares) <= 1
    assert owners == share_out(workers[::-1], PARTITIONS)


def test_a_new_worker_moves_little_more_than_its_own_share():
    before, after = (
        share_out(["a", "b", "c"], PARTITIONS),
        share_out(["a", "b", "c", "d"], PARTITIONS),
    )
    assert sum(before[n] != after[n] for n in before) < 2 * PARTITIONS // 4
