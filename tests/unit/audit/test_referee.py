"""What `verify` and `replay` tell a referee: moments, names, signatures and the verdict."""

import json

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludolog.audit.cosignatures import WitnessKey, cosign
from ludolog.cli.auditing.moments import read_moment
from ludolog.contracts.audit import Cosigned
from ludolog.log.differences import difference
from ludolog.runtime.fatal import Fatal
from tests.fuzz.samples import GOLDEN
from tests.support.events import BOSS, Event, player
from tests.support.exports import KEY, Operator, log_of
from tests.support.forgery import first_step, forged
from tests.support.runs import ADA, BOB, NOON, dice_run
from tests.support.signed import evidence_of, published
from tests.support.signed_games import dice

GAME, URL = dice().game.id, "https://club.example/play"
HOSTILE = {ADA: "<b>Ada\x1b[2J", BOB: None}


def with_a_changed_bet():
    def change(records):
        _, (_, _, bet, [placed]) = first_step(records, lambda step: step[2]["type"] == "bet")
        bet["stake"] = placed["stake"] = 50

    return published(forged(dice(), change)[0]).whole()


@pytest.mark.parametrize(
    ("typed", "step", "url"),
    [
        (f"{GAME}@12", 12, None),
        (f" {GAME} @ 12:\n", 12, None),
        (GAME, None, None),
        (f"{URL}/#/audit/{GAME}@12", 12, URL),
        (f"<{URL}/#/audit/{GAME}%4012>", 12, URL),
        (f"{URL}/#/game/{GAME}/at/12", 12, URL),
        (f"club:8080/#/game/{GAME}", None, "http://club:8080"),
    ],
)
def test_a_moment_as_people_paste_it(typed, step, url):
    assert read_moment(typed) == (GAME, step, url)


@pytest.mark.parametrize("typed", ["", "12", f"{GAME}@0", f"{GAME}@-1", f"{GAME}@1@2", URL])
def test_what_is_no_moment(typed):
    with pytest.raises(Fatal, match="is not a moment"):
        read_moment(typed)


def test_one_moment_leads_from_the_report_to_the_replay(referee, tmp_path):
    export, link, page = with_a_changed_bet(), f"{URL}/#/audit/{GAME}@2", tmp_path / "page"
    [problem] = referee.verify(export, "--url", URL).problems
    assert (
        problem.items() >= {"step": 2, "moment": f"{GAME}@2", "player": ADA, "link": link}.items()
    )
    text = referee.run("verify", export, "--url", URL, "--names", HOSTILE, "--html", page).stdout
    assert f"\n{GAME}@2, record 1: The command bet of <b>Ada?[2J ({ADA}) is not" in text
    assert (f"\n  {link}\n" in text, "\x1b" in text) == (True, False)
    assert f'<a href="{link}">{GAME}@2</a>' in page.read_text()
    assert ("&lt;b&gt;Ada?" in page.read_text(), "<b>" in page.read_text()) == (True, False)

    told = referee.run("replay", export, link, "--names", HOSTILE).stdout
    *_, last = (line.split() for line in told.splitlines() if line[:6].strip().isdigit())
    assert last == ["2", "0.000", "<b>Ada?[2J", "bet", "placed", "number=7", "stake=50"]
    assert (f"At {GAME}@2 {link}\n" in told, "\x1b" in told) == (True, False)
    as_json = referee.run("replay", export, f"{GAME}@2", "--json").stdout
    assert as_json == referee.run("replay", export, "--game", GAME, "--step", 2, "--json").stdout
    assert json.loads(as_json.splitlines()[-1])["moment"] == f"{GAME}@2"
    with pytest.raises(Fatal, match=f"last moment of this game is {GAME}@4"):
        referee.run("replay", export, f"{GAME}@5")
    with pytest.raises(Fatal, match="either a moment"):
        referee.run("replay", export, f"{GAME}@2", "--step", 3)


@pytest.mark.parametrize(
    ("found", "said"),
    [
        ({"type": "a", "x": [0, {"y": 2}], "z": 0}, "In a.x[1].y it has 2 and not 1."),
        ({"type": "a", "x": [0, {"y": True}], "z": 0}, "In a.x[1].y it has True and not 1."),
        ({"type": "a", "x": [0, {"y": 1}]}, "In a it lacks 'z'."),
        ({"type": "a", "x": [0, {"y": 1, "w": 0}], "z": 0}, "In a.x[1] it also has 'w'."),
        ({"type": "a", "x": [0, {"y": 1}] * 9, "z": 0}, "In a.x it has 18 items and not 2."),
        ({"type": "a", "z": 0, "x": [0, {"y": 1}]}, "In a it has the keys in another order."),
    ],
)
def test_only_the_field_that_differs_is_shown(found, said):
    assert difference("event", found, {"type": "a", "x": [0, {"y": 1}], "z": 0}) == said


def test_green_is_only_for_a_trusted_key_and_a_game(referee, tmp_path):
    sound, page = published(log_of(dice())).whole(), tmp_path / "page"
    running = Operator(log_of(dice_run(ended=False))).whole()
    disowned = evidence_of(ADA, dice()) | {"keys": []}
    for arguments, word, colour, status in [
        ((sound, "--key", KEY), "OK", " good", 0),
        ((sound,), "UNCONFIRMED", "", 0),
        ((Operator().whole(), "--key", KEY), "EMPTY", "", 0),
        ((running, "--key", KEY), "EMPTY", "", 0),
        ((sound, "--key", KEY, "--evidence", disowned), "DISPUTED", "", 2),
        ((with_a_changed_bet(), "--key", KEY), "FAILED", " bad", 1),
    ]:
        outcome = referee.run("verify", *arguments, "--html", page)
        ending = [line.split(":")[0] for line in outcome.stdout.split("\n\n")[-1].splitlines()]
        assert (outcome.exit_code, ending[0], ending[-1] == "OK") == (status, word, status == 0)
        assert f'<p class="verdict{colour}">{word}: ' in page.read_text()
        assert ("only a player's word" in outcome.stdout) == (word == "DISPUTED")


def test_a_voided_game_says_so_wherever_it_is_told(referee):
    export = published(log_of(dice())).add(f"voided {GAME} {NOON}").whole()
    assert f"{GAME}  classic, finished but voided" in referee.run("verify", export).stdout
    assert f"{GAME} is voided by the operator" in referee.run("replay", export, GAME).stdout


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_another_file_of_an_audit_is_named_for_what_it_is(referee, command):
    for file, option in [
        (GOLDEN / "receipt-1.txt", "--receipt"),
        (GOLDEN / "evidence-1.json", "--evidence"),
        (str(KEY).encode(), "--key"),
    ]:
        with pytest.raises(Fatal, match=f"Give it with {option}"):
            referee.run(command, file)


def test_totals_and_required_signatures_reach_past_the_games_that_are_listed(referee, monkeypatch):
    monkeypatch.setattr("ludolog.audit.verify.MOST_LISTED", 1)
    unsigned = log_of(dice_run(1, BOB))
    report = referee.verify(published(log_of(dice()), unsigned).whole(), "--require-signatures")
    assert [each["game"] for each in report.signatures["games"]] == [GAME]
    assert report.signatures["logs"] == {"all": 1, "some": 0, "none": 1, "empty": 0}
    assert [(it["moment"], it["player"]) for it in report.problems] == [(f"{unsigned.game}@2", BOB)]


def test_a_tournament_names_its_unsigned_entries_and_rulings(referee):
    event = Event([{"format": "single"}], 2, start=False)
    event.send("cancel")
    report = referee.verify(Operator(event.as_log()).whole(), "--require-signatures")
    [account] = report.tournaments
    assert (account["requires_signatures"], account["rulings"][0]["signed"]) == (False, False)
    entries = f"{player(0)} at {event.id}@2 and {player(1)} at {event.id}@3"
    assert f"Unsigned entries, 2 of 2: {entries}." in account["notes"]
    unsigned = {each["player"]: each["step"] for each in report.problems}
    assert unsigned == {player(0): 2, player(1): 3, BOSS: 4}


def test_a_quorum_of_witnesses(referee):
    operator = published(log_of(dice()))
    secrets = {name: Ed25519PrivateKey.generate() for name in ("north", "south")}
    north, south = (WitnessKey.of(*each) for each in secrets.items())
    note = operator.checkpoint() + cosign(operator.receipt(), "north", secrets["north"], 60)
    export = operator.whole(cosigned=[Cosigned(checkpoint=note, proof=[])])
    both = "--witness", north, "--witness", str(south).encode()
    report = referee.verify(export, *both, "--quorum", 1)
    assert (report.status, report.witnessed["size"]) == (0, 4)
    assert [each["time"] for each in report.witnessed["witnesses"]] == [60_000, None]
    outcome = referee.run("verify", export, *both)
    assert (outcome.exit_code, "no cosignature by south" in outcome.stdout) == (1, True)
    assert "The witness north cosigned 4 leaves on 1970-01-01 00:01:00 UTC." in outcome.stdout
    for options, cause in [
        (("--quorum", 1), "needs as many witnesses"),
        (("--witness", north, "--witness", north), "given twice"),
        (("--witness", KEY), "not a witness's key"),
    ]:
        with pytest.raises(Fatal, match=cause):
            referee.run("verify", export, *options)
