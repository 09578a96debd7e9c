"""The files of word players: sheets, word lists, positions, member lists and slips."""

import contextlib
import gzip
import io
import json
import re
import zipfile

from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.arbitration.marking import standings
from ludolog.duplicate.cli.arbitrating.filing import Decisions, Filing
from ludolog.duplicate.cli.arbitrating.players import players_of
from ludolog.duplicate.cli.positions import read_positions
from ludolog.duplicate.contracts.roster import LONGEST_NAME
from ludolog.duplicate.contracts.slips import Arbitration
from ludolog.duplicate.eliot.players import players_of as players_of_game
from ludolog.duplicate.eliot.reading import read_saved_game
from ludolog.duplicate.eliot.slips import write_slips
from ludolog.duplicate.lists.members import read_members
from ludolog.duplicate.lists.slip_notes import SlipNotes
from ludolog.duplicate.lists.slips import read_slips
from ludolog.duplicate.sheets.checking import check_sheet
from ludolog.duplicate.sheets.reading import read_sheet
from ludolog.duplicate.sheets.replay import replay
from ludolog.duplicate.tiles import TILES
from ludolog.duplicate.words.reading import read_word_list
from ludolog.runtime.fatal import Fatal
from tests.fuzz.scratch import saved
from tests.support.duplicate import SHELF, french
from tests.support.eliot import ARBITRATION, FORMAT_1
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


def member_samples():
    headed = (
        "Membres 2026\r\nNom;Prénom;N° de table;Série;Adresse\r\n"
        'Le Gall;Zoé;03;4A;"3, rue Haute\r\nAvermes"\r\n\'Smith;Bob;2,0;7;\r\nTotal;2\r\n'
    )
    texts = [headed, "sep=,\nName,Category\nZoé,Senior\n", "Zoé Le Gall\nSmith, Bob\n"]
    return [text.encode(encoding) for text in texts for encoding in ("utf-8", "utf-16", "cp1252")]


def read_a_member_list(data):
    try:
        members, notes = read_members(data)
    except Refusal as refusal:
        pack([refusal.message, refusal.detail])
    else:
        assert all(
            0 < len(it.name) <= LONGEST_NAME and 0 < (it.table or 1) < 1000 for it in members
        )
        pack([members, list(map(str, notes))])


def slip_samples():
    text = (
        "Joueur;Table;Coup;Mot;Réf;Points;Avertissement;Pénalité;Zéro;Correction\n"
        "Zoé;1;1;JOUER;H4;40;;;;\nZoé;1;2;FIXEZ;7E;46;x;5;;\nBob;2;1;-;;;;;;\n"
        "Bob;2;2;TRUE;9F;22;;;;\nBob;2;2;;;42;;;;x\n;3;2;AXEZ;;42;;;retard;\nTotal;;;;;190\n"
    )
    return [text.encode(), text.replace(";", ",").encode("cp1252")]


def arbitrate_slips(data):
    sheet = read_sheet(b"1 EJORUXZ JOUER H4 40\n2 XZAIVRF FIXEZ 7E 46")
    steps, notes = replay(sheet, TILES["fr"], None).steps, SlipNotes()
    decisions = Decisions(Arbitration(), {}, "lowest", False, False)
    filing = Filing(steps, french(), SHELF.named("fr"), decisions, notes)
    try:
        slips = read_slips(data, 5, notes)
    except Refusal:
        return
    for player in players_of(slips, None, False, notes):
        filing.enter(player)
    assert standings(filing.book) or notes.faults
    pack(list(map(str, notes)))


def eliot_samples():
    return [ARBITRATION.encode(), FORMAT_1.encode()]


def read_eliots_game(data):
    check_a_sheet(data)
    with contextlib.suppress(Refusal):
        game = read_saved_game(data)
        positions = [step.position for step in replay(game.sheet, TILES["fr"], None).steps]
        slips = write_slips(players := players_of_game(game), positions, SHELF.named("fr"))
        assert slips.count(b"\r\n") > len(players)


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
