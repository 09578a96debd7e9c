"""Tables as each version of the rules logged them."""

from pathlib import Path

import msgspec
import pytest

from ludolog.duplicate.aids.sightings import Sighting
from tests.support.exports import verified
from tests.support.players import events_in, records_in

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    ("name", "rules", "ms"), [("duplicate-1-tables", 1, 23), ("duplicate-2", 2, 40_023)]
)
def test_each_version_verifies_with_the_scores_that_it_had(name, rules, ms):
    export = (HERE / f"{name}.ludolog").read_bytes()
    assert verified(export).problems == []
    topping, typed = records_in(export).values()
    assert [log[0].opening.rules for log in (topping, typed)] == [rules, rules]
    assert topping[-1].summary.players[0].score.value == ms


def test_an_evening_with_every_kind_of_ruling_verifies_with_its_standings():
    export = (HERE / "duplicate-3.ludolog").read_bytes()
    assert verified(export).problems == []
    [log] = records_in(export).values()
    # Table 1 has 40, then 42 less a second warning. Table 3 has a third of 40, then 42 less 5.
    assert events_in(log)[-1]["standings"] == [[1, 1, 77], [3, 2, 50], [2, 3, 40], [4, 4, 22]]


def test_a_stored_sighting_is_read():
    stored = bytes.fromhex("82a6666f726d617401aa636f6d6d69746d656e74c0")
    assert msgspec.msgpack.decode(stored, type=Sighting) == Sighting(1, None)


def test_the_tables_that_the_browsers_audit_is_tested_on_verify():
    assert verified((HERE / "duplicate-3-tables.ludolog").read_bytes()).problems == []
