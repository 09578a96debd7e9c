"""A cache outlives an upgrade, so its shape needs a new name whenever its rows change."""

import zlib
from functools import partial
from pathlib import Path

import pytest

from ludolog.audit import ledger
from ludolog.audit.entries import Entry
from ludolog.contracts.leaves import KeyLeaf, Ruling
from ludolog.duplicate.game import history
from ludolog.leaderboard import service
from ludolog.log.export import ExportReader
from ludolog.log.result import result_of
from ludolog.projections.replica import Contents
from ludolog.projections.tables import END, Database
from ludolog.store.results import Posted
from tests.support.cached import settled
from tests.support.games import BOARDS
from tests.support.runs import ADA

CHECKSUMS = {"results-12": 4005969533, "duplicate-history-5": 341022351, "ledger-3": 4273143331}


def posted(*samples):
    results = []
    for sample in samples:
        with (Path(__file__).parents[1] / f"golden/{sample}.ludolog").open("rb") as file:
            logs = list(ExportReader(file).games())
        results += filter(None, (result_of(data) for log in logs for data in log.records))
    return [Posted(1, item) for item in (*results, Ruling("voided", results[-1].game, 0))]


def fold(build, samples, database):
    contents = Contents(build, database)
    contents.fold("kind", posted(*samples))
    settled(contents.model)


def seal(database):
    leaves = [leaf for each in posted("restored-1") for leaf in each.leaves]
    leaves += [str(KeyLeaf(ADA, 0, bytes(32), withdrawn)) for withdrawn in (False, True)]
    ledger.Ledger(database).add(Entry(origin="o", start=0, leaves=leaves, cursors={}), 1, b"")


FILLS = {
    service.SHAPE: partial(fold, partial(service.Results, BOARDS), ["restored-1", "tetris-2"]),
    history.SHAPE: partial(fold, history.History, ["duplicate-1", "duplicate-2"]),
    ledger.SHAPE: seal,
}


@pytest.mark.parametrize("shape", FILLS)
def test_the_rows_are_those_of_their_shape(shape):
    FILLS[shape](database := Database())
    database.commit()
    rows = [(table._name, *table._rows("", END, reverse=False)) for table in database.tables]
    assert zlib.crc32(repr(rows).encode()) == CHECKSUMS[shape]
