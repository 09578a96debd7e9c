"""The parsers. `read` must return for any bytes: it swallows only the parser's own error."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ludolog.auth import names
from ludolog.contracts.refusal import Refusal
from tests.fuzz import duplicate, exports, nets, wire
from tests.fuzz.mutation import of_bytes, of_json, of_msgpack


class Target(NamedTuple):
    samples: Callable
    mutate: Callable
    read: Callable
    quick_cases: int


def _name_samples():
    return [name.encode() for name in ("Zoé de l'Île", "Νίκος 2", "山田 太郎", "مريم", "ﬁn ❤️")]


def _read_name(data):
    with contextlib.suppress(Refusal):
        name = names.clean(data[:1024].decode(errors="replace"))
        assert names.clean(name) == name
        assert names.folded(name) in names.spellings(name)


TARGETS = {
    "frames": Target(wire.frame_samples, of_bytes, wire.read_frames, 300),
    "messages": Target(wire.message_samples, of_msgpack, wire.read_message, 1000),
    "commands": Target(wire.command_samples, of_json, wire.play_commands, 150),
    "names": Target(_name_samples, of_bytes, _read_name, 200),
    "exports": Target(exports.export_samples, of_msgpack, exports.read_export, 100),
    "records": Target(exports.record_samples, of_msgpack, exports.read_records, 60),
    "receipts": Target(exports.receipt_samples, of_bytes, exports.read_receipt_and_key, 200),
    "sheets": Target(duplicate.sheet_samples, of_bytes, duplicate.check_a_sheet, 150),
    "members": Target(duplicate.member_samples, of_bytes, duplicate.read_a_member_list, 300),
    "slips": Target(duplicate.slip_samples, of_bytes, duplicate.arbitrate_slips, 200),
    "eliot": Target(duplicate.eliot_samples, of_bytes, duplicate.read_eliots_game, 300),
    "word-lists": Target(duplicate.word_list_samples, of_bytes, duplicate.read_words, 400),
    "positions": Target(duplicate.position_samples, of_json, duplicate.solve_positions, 150),
    "text-nets": Target(partial(nets.net_samples, "pnml", "txt"), of_bytes, nets.read_a_net, 300),
    "json-nets": Target(partial(nets.net_samples, "json"), of_json, nets.read_a_net, 150),
}
