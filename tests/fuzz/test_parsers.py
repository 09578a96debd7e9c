"""A short, seeded run of each fuzzer. `python -m tests.fuzz` runs them for long."""

import os
from random import Random

import pytest

from tests.fuzz.targets import TARGETS
from tests.support.caps import cpu_capped, memory_capped


@pytest.mark.parametrize("name", TARGETS)
def test_a_parser_answers_or_raises_its_own_error(name):
    target, random = TARGETS[name], Random(name)
    samples = target.samples()
    with memory_capped(os.getpid()), cpu_capped(120):
        for _ in range(target.quick_cases):
            data = random.choice(samples)
            for _ in range(random.randint(1, 3)):
                data = target.mutate(data, random)
            target.read(data)
