"""Exports, backups, receipts and keys."""

import io

import pytest

from ludolog.audit.keyring import Keyring
from ludolog.cli.auditing.files import read_key
from ludolog.cli.operating.backups.file import BackupReader, BackupWriter, Header
from ludolog.log import export
from ludolog.log.frames import Damaged
from ludolog.runtime.fatal import Fatal
from tests.support.exports import KEY, Operator, log_of, verified
from tests.support.runs import dice_run


def complaints(operator):
    return " ".join(problem.message for problem in verified(operator.whole()).problems)


@pytest.mark.limit("One game in an export")
@pytest.mark.parametrize("bound", ["MOST_RECORDS", "LARGEST_GAME"])
def test_one_game(monkeypatch, bound):
    log = log_of(dice_run())
    framed = sum(len(record) + 9 for record in log.records)
    edge = len(log.records) if bound == "MOST_RECORDS" else framed
    monkeypatch.setattr(export, bound, edge)
    assert not complaints(Operator(log))
    monkeypatch.setattr(export, bound, edge - 1)
    assert "past the limit" in complaints(Operator(log))


@pytest.mark.limit("Restores in a ledger")
def test_restores():
    operator = Operator()
    for _ in range(1000):
        operator.add(operator.restoration())
    assert not complaints(operator)
    assert "more than 1,000 times" in complaints(operator.add(operator.restoration()))


@pytest.mark.limit("Frame of a backup")
def test_a_frame_of_a_backup():
    writer = BackupWriter()
    data = writer.start(Header(time=0, checkpoint="")) + writer.frame(b"F", bytes(2**21 + 1))
    with pytest.raises(Damaged, match="limit"):
        list(BackupReader(io.BytesIO(data)).items())


@pytest.mark.limit("Receipt or key file")
def test_a_key_file(tmp_path):
    (file := tmp_path / "key").write_text(str(KEY).ljust(16384))
    assert read_key(str(file)) == KEY
    file.write_text(str(KEY).ljust(16385))
    with pytest.raises(Fatal, match="too large"):
        read_key(str(file))


@pytest.mark.limit("Audit keys in use")
def test_keys(tmp_path):
    for _ in range(10):
        Keyring(tmp_path).rotate()
    with pytest.raises(Fatal, match="10 keys already"):
        Keyring(tmp_path).rotate()
