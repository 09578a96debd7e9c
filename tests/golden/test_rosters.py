"""What a server has stored of a club's table. It may not be changed."""

import base64
import json
from pathlib import Path

from msgspec.msgpack import decode

from ludolog.duplicate.roster.codes import StoredCode
from ludolog.duplicate.roster.spelling import read_code
from ludolog.duplicate.roster.stored import Person, Recent, StoredRoster

BUCKET = json.loads((Path(__file__).parent / "rosters-1.json").read_text())


def stored(key, shape):
    return decode(base64.b64decode(BUCKET[key]), type=shape)


def test_a_code_leads_to_a_roster_and_its_arbiter():
    code = stored(f"code.{read_code('k7m 3px')}", StoredCode)
    assert code.invitation == "3d6d8245957a82ea"
    assert stored(f"table.{code.game}", StoredCode) == code
    roster = stored(f"roster.{code.game}", StoredRoster)
    assert (roster.title, roster.people[1]) == ("Mardi soir", Person("Hélène Dupont", "V", "Lyon"))
    assert roster.accounts == {roster.arbiter, "q3vgcndukyx7ofmh"}
    assert stored(f"recent.{roster.arbiter}", Recent).tables == [(code.game, 1798900000000)]
