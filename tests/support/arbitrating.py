"""`ludolog duplicate arbitrate`, run in this process."""

import json
import sys
from typing import NamedTuple

import pytest

from ludolog.cli.main import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def answer(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def standings(self, *keys):
        return [tuple(row[key] for key in keys) for row in self.answer["standings"]]

    @property
    def totals(self):
        return dict(self.standings("name", "total"))

    @property
    def findings(self):
        found = self.answer["findings"]
        return [(each["line"], each["reason"]) for each in found if each["file"] == "slips"]


def arbitrator(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    monkeypatch.setenv("LUDOLOG_DATA_DIR", "data")

    def arbitrate(sheet, slips, options="--json", members=None):
        for name, data in {"sheet": sheet, "slips": slips, "members": members or ""}.items():
            (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        arguments = ["sheet", "slips", *options.split(), *["--members=members"] * bool(members)]
        monkeypatch.setattr(sys, "argv", ["ludolog", "duplicate", "arbitrate", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return Outcome(ended.value.code, *capsys.readouterr())

    return arbitrate
