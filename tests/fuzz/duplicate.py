"""The files of word players: sheets, word lists and positions."""

import contextlib
import gzip
import io
import json
import re
import zipfile

from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.cli.positions import read_positions
from ludolog.duplicate.sheets.checking import check_sheet
from ludolog.duplicate.sheets.reading import read_sheet
from ludolog.duplicate.tiles import TILES
from ludolog.duplicate.words.reading import read_word_list
from ludolog.runtime.fatal import Fatal
from tests.fuzz.scratch import saved
from tests.support.duplicate import SHELF, french
from tests.support.sheets import LAYOUTS, play_game, write_sheet


def sheet_samples():
    games = [play_game(french(), formula, b"fuzz")[:6] for formula in ("normal", "joker-7et8")]
    return [write_sheet(moves, *layout) for moves in games for layout in LAYOUTS]


def check_a_sheet(data):
    try:
        checked = check_sheet(read_sheet(data), french(), SHELF.named("fr"))
    except Refusal as refusal:
        pack(refusal.message)
    else:
        assert checked.total == sum(move.score for move in checked.moves)
        pack(checked.notes)


def word_list_samples():
    text = 'Mot;Sens\r\nélève;"un\r\nenfant"\r\nŒUF n.m.\r\nabat-jour\r\nZOO*\r\n'
    archives = []
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            archive.writestr(zipfile.ZipInfo("README"), "Read me")
            archive.writestr(zipfile.ZipInfo("mots.txt"), text, method)
        archives.append(file.getvalue())
    texts = [text.encode(encoding) for encoding in ("utf-8", "utf-16", "cp1252")]
    return [*texts, *archives, gzip.compress(texts[0], mtime=0)]


def read_words(data):
    with contextlib.suppress(Fatal):
        assert all(re.fullmatch("[A-Z]{2,15}", word) for word in read_word_list(saved(data)).words)


def position_samples():
    board = ["." * 15] * 7 + ["...JOUeR......."] + ["." * 15] * 7
    return [json.dumps({"board": board, "rack": "AEINRS?", "formula": "7et8"}).encode()]


def solve_positions(data):
    with contextlib.suppress(Fatal, Refusal):
        for position in read_positions(saved(data), TILES["fr"]):
            assert len({move.score for move in french().best(position).tops}) <= 1
