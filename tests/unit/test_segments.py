"""Packing runs of records, and putting runs together."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolog.contracts.packing import pack
from ludolog.log.record import digest
from ludolog.log.segment import LOST, Pack, Segment, Snapshot, read_pack
from ludolog.sdk.errors import BadRecord


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(st.binary(max_size=40), st.integers(0, 2), st.binary(max_size=40))))
def test_any_records_come_back_whether_or_not_they_are_chained(parts):
    records = []
    for head, links, rest in parts:
        records.append(head + digest(records[-1] if records else b"") * links + rest)
    segment = Segment(3, records, snapshot=Snapshot(3, b"state"))
    assert read_pack(pack(Pack.of(segment))).unpack() == segment


def test_the_hashes_of_a_chain_take_no_room():
    records = [random.Random(0).randbytes(32)]
    for _ in range(200):
        records.append(b"before" + digest(records[-1]) + b"after")
    assert len(Pack.of(Segment(0, records)).body) < 200


def test_runs_may_overlap_or_leave_a_gap_and_a_lost_record_is_never_preferred():
    joined = Segment(0, [b"a", b"b"]).then(Segment(1, [LOST, b"c"])).then(Segment(4, [b"e"], True))
    assert joined == Segment(0, [b"a", b"b", b"c", LOST, b"e"], ended=True)
    assert joined.since(2).until(3) == Segment(2, [b"c"])


def test_a_changed_pack_is_refused():
    data = bytearray(pack(Pack.of(Segment(0, [random.Random(0).randbytes(99)]))))
    data[-20] ^= 1
    for spoilt in (bytes(data), b"junk"):
        with pytest.raises(BadRecord, match="malformed"):
            read_pack(spoilt).unpack()
