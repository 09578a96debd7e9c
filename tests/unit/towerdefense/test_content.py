import msgspec
import pytest

from ludolog.towerdefense.content import ITEMS, Content, read_data
from ludolog.towerdefense.kit import upgraded


def add_an_island(data):
    data["levels"][0]["map"][0] = ".###################"


FAULTS = {
    "no way to the core": add_an_island,
    "map of meadow is malformed": lambda data: data["levels"][0]["map"].pop(),
    "meadow has no gate 2": lambda data: data["levels"][0]["waves"][0]["groups"][0].update(gate=2),
    "unknown enemy": lambda data: data["levels"][0]["waves"][0]["groups"][0].update(enemy="elf"),
    "out of order": lambda data: data["levels"][1]["waves"].reverse(),
    "ends before its wave": lambda data: data["levels"][0].update(ticks=510),
    "must bring one new enemy": lambda data: data["levels"].pop(1),
    "pistol needs a magazine": lambda data: data["items"][0].pop("magazine"),
    "pistol needs 2 branches": lambda data: data["items"][0]["branches"].pop(),
    "used twice": lambda data: data["enemies"].append(data["enemies"][0]),
    "unknown field `helth`": lambda data: data["enemies"][0].update(helth=3),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_faulty_content_is_refused_with_its_cause(cause):
    data = read_data()
    FAULTS[cause](data)
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert(data, Content)


@pytest.mark.parametrize("name", [name for name in ITEMS if ITEMS[name].branches])
def test_every_tier_that_can_be_bought_changes_its_stat(name):
    item = ITEMS[name]
    for number, branch in enumerate(item.branches):
        tiers = ([tier * (number == 0), tier * (number == 1)] for tier in range(4))
        values = {getattr(upgraded(item, each), branch.stat) for each in tiers}
        assert len(values) == 4
        assert min(values) > 0
