"""The commands run in this process, which spares each of them the loading of the solver."""

import hashlib
import json
import subprocess
import sys

import pytest

from ludolog.cli.main import main
from ludolog.duplicate.cli import solver
from ludolog.duplicate.cli.positions import LONGEST_LINE
from tests.support.server import ludolog

EMPTY = ["." * 15] * 15
OPENING = json.dumps({"board": EMPTY, "rack": "EJORUXZ", "formula": "normal"})
STUCK = json.dumps({"board": EMPTY, "rack": "WW"})


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LUDOLOG_DATA_DIR", "data")
    (tmp_path / "words.txt").write_text("jouer\nroué\nor\nporte-clés\n", "cp1252")

    def run(command, given=None, encoding="utf-8"):
        if given is not None:
            (tmp_path / "given").write_text(given, encoding)
        monkeypatch.setattr(sys, "argv", ["ludolog", "duplicate", *command.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def test_solve_reads_standard_input_and_prints_only_json(run, tmp_path):
    (tmp_path / "given").write_text(f"{OPENING}\r\n\r\n{STUCK}", "utf-8-sig")
    with (tmp_path / "given").open() as given:
        outcome = ludolog("duplicate", "solve", "--lexicon=words.txt", "--json", "-", stdin=given)
    assert outcome.returncode == 0
    assert list(map(json.loads, outcome.stdout.splitlines())) == [
        {"top": 40, "isotops": [{"coord": "H4", "word": "JOUER"}]},
        {"top": 0, "isotops": []},
    ]


def test_solve_answers_a_position_before_the_next_one_comes(run):
    command = [sys.executable, "-c", "from ludolog.cli.main import main; main()"]
    command += ["duplicate", "solve", "--lexicon=words.txt", "--json", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as solver:
        for position, top in [(STUCK, 0), (OPENING.replace("EJ", "ÊJ"), 40)]:
            solver.stdin.write(f"{position}\n".encode())
            solver.stdin.flush()
            assert json.loads(solver.stdout.readline())["top"] == top


def test_solve_lists_every_move(run):
    status, out, _ = run("solve --lexicon words.txt --all --json given", OPENING, "utf-16")
    moves = json.loads(out)["moves"]
    assert (status, len(moves)) == (0, len("JOUER" + "ROUE" + "OR"))
    assert {"coord": "H5", "word": "JOUER", "score": 24} in moves


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_solve_reads_an_accent_far_into_a_file(run, encoding):
    given = "\n" * 20_000 + OPENING.replace("EJ", "ÊJ")
    status, out, _ = run("solve --lexicon words.txt --json given", given, encoding)
    assert (status, json.loads(out)["top"]) == (0, 40)


def test_a_word_list_that_is_given_as_a_file_tells_what_it_leaves_out(run):
    _, out, err = run("anagram OR --lexicon given --json", "or n. m.\ny\n")
    assert json.loads(out)["words"] == ["OR"]
    assert err.splitlines()[:2] == [
        "given: Dropped 1 as too short: 'y' (line 2)",
        "given: Passed over the rest of 1 line as definitions, such as 'n. m.' (line 1)",
    ]


def test_solve_shows_the_board_and_the_best_moves(run):
    board = [*EMPTY[:7], "...JOUER.......", *EMPTY[8:]]
    _, out, _ = run("solve --lexicon words.txt given", json.dumps({"board": board, "rack": "eou"}))
    assert "H  .  .  .  J  O  U  E  R  ." in out
    assert ["4", "8H", "ROUE", "top"] in map(str.split, out.splitlines())


@pytest.mark.shared_data
def test_solve_agrees_with_the_reference_positions(run, shared_data):
    lines = (shared_data / "duplicate/positions.jsonl").read_text().splitlines()[::30]
    lexicon = shared_data / "duplicate/test-lexicon.txt.gz"
    _, out, _ = run(f"solve --lexicon {lexicon} --all --json given", "\n".join(lines))
    for line, answer in zip(lines, map(json.loads, out.splitlines()), strict=True):
        moves = sorted("{coord} {word} {score}\n".format(**move) for move in answer["moves"])
        assert hashlib.sha256("".join(moves).encode()).hexdigest() in line
        assert answer["top"] == json.loads(line)["top"]


@pytest.mark.limit("Line of a file of positions")
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("JOUER", "one line of JSON"),
        ('{"rack": "A"}', "board"),
        (OPENING.replace("normal", "blitz"), "blitz"),
        (OPENING.replace("XZ", "XZA"), "7 tiles at most"),
        (OPENING.replace("...", "..", 1), "15 rows of 15"),
        ('{"x": ' + "[" * 100_000, "one line of JSON"),
        (" " * LONGEST_LINE + OPENING, "1 MiB at most"),
    ],
    ids=range(7),
)
def test_solve_names_a_bad_line(run, line, cause):
    status, _, err = run("solve --lexicon words.txt --json given", f"{OPENING}\n{line}")
    assert (status, "given: Line 2: " in err, cause in err) == (2, True, True), err


def test_check_gives_notes_and_still_succeeds(run):
    sheet = "1 EJORUXZ JOUER H5 25\n2 XZ+AEIST JAS 5H 10\n"
    status, out, _ = run("check given --lexicon words.txt --json", sheet)
    report = json.loads(out)
    assert (status, report["total"]) == (0, 34)
    assert report["moves"][0].items() >= {"word": "JOUER", "coord": "H5", "top": 40}.items()
    assert "Line 2: JAS is not in the lexicon words.txt." in report["notes"]
    facts = {"word": "JAS", "lexicon": "words.txt"}
    assert {"line": 2, "reason": "unknown_word", "facts": facts} in report["findings"]
    _, out, _ = run("check given --lexicon words.txt")
    assert ["1", "EJORUXZ", "JOUER", "H5", "24", "40"] in map(str.split, out.splitlines())
    assert out.endswith("\n".join(report["notes"]) + "\n")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("check gone", "Cannot read gone: no such file"),
        ("check words.txt", "words.txt: This is no game sheet"),
        ("solve given", "given holds no position"),
        ("anagram ABC --lexicon gone.txt", "Cannot read gone.txt"),
        ("anagram ABC --lexicon ods", "The lexicons are fr, en"),
        ("anagram A???", "only 2 blanks"),
        ("lexicon add fr words.txt", "comes with Ludolog"),
        ("lexicon add club words.txt --data-dir given", "Cannot write to given"),
    ],
)
def test_unusable_input_is_status_2(run, command, cause):
    status, out, err = run(command, "")
    assert (status, out, cause in err) == (2, "", True), err


def test_an_added_lexicon_is_listed_and_used(run):
    status, out, _ = run("lexicon add Club words.txt")
    assert (status, "3 words" in out) == (0, True)
    assert "Dropped 1 as hyphenated: 'porte-clés' (line 4)" in out
    listed = json.loads(run("lexicon list --json")[1])["lexicons"]
    assert [each["name"] for each in listed] == ["fr", "en", "club"]
    assert listed[2]["hash"] in run("lexicon list")[1]
    assert run("anagram ROU? --lexicon club")[1] == "4 letters\n  ROUe\n2 letters\n  OR\n"
    assert json.loads(run("anagram ROU* --lexicon club --exact --json")[1])["words"] == ["ROUe"]


def test_compiling_is_announced_on_standard_error(run, monkeypatch):
    monkeypatch.setattr(solver, "is_compiled", lambda: False)
    _, out, err = run("anagram OR --lexicon words.txt --json")
    assert (json.loads(out)["words"], "\nCompiling the solver" in err) == (["OR"], True)


def test_only_the_commands_that_solve_import_numba():
    script = "import sys, ludolog.cli.main, ludolog.duplicate.cli.lexicons; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"ludolog.cli.main", "numba", "numpy"} & set(modules) == {"ludolog.cli.main"}
