"""A signed request must be the move that its sender typed."""

import pytest

from ludolog.client.signing.spelling import tidied
from ludolog.contracts.games import NewCommand
from ludolog.contracts.packing import pack
from ludolog.host.reading import read_request
from ludolog.log.signing.state import stands_for
from tests.support.games import GAMES


@pytest.mark.parametrize(
    ("typed", "logged"), [("J(A)", "Ja"), ("Ja", "JA"), ("(ab)", "ab"), ("zébu", "ZEBU")]
)
def test_a_typed_word_is_signed_as_the_log_spells_it(typed, logged):
    rules = GAMES["duplicate"].rules_for("validate")
    fields = {"type": "validate", "word": typed, "coord": "h8"}
    tidy = tidied("duplicate", fields)
    command = read_request(rules, NewCommand(id="1", verbatim=True, **tidy))
    assert command == read_request(rules, NewCommand(id="1", **fields))
    assert (command.word, stands_for(pack(tidy), command)) == (logged, True)
