"""Two tournaments on a real server, their exports, and what its operator could forge."""

import asyncio
import io
import json
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from ludolog.audit.keyring import Keyring
from ludolog.audit.notes import Key
from ludolog.client import Client
from ludolog.contracts.ids import game_id_for, kind_of
from ludolog.contracts.packing import plain
from ludolog.contracts.refusal import Refusal
from ludolog.log.export import ExportReader, GameLog
from ludolog.log.outcome import outcome_of
from tests.support import tournaments as events
from tests.support.clients import fresh_name
from tests.support.exports import KINDS, Operator, verified
from tests.support.forgery import first_event, forged_log, replayed
from tests.support.players import exported, records_in, win_at_dice
from tests.support.server import ludolog


async def refusal_of(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    return refused.value.code, refused.value.message


async def play_cup(boss, players, latecomer):
    """The first player wins. The latecomer leaves before the start, and one match is corrected."""
    cup = await events.create(boss, {"format": "single", "third_place": True}, seeding="hand")
    await events.enter(cup, *players, latecomer)
    await events.command(latecomer, cup, "withdraw")
    await events.command(boss, cup, "start")
    shown = await events.play_out(cup, players)
    running = await refusal_of(exported(boss, tournament=cup))
    during = await exported(boss)
    await events.command(
        boss, cup, "correct", match="1-third-1-1", places=[1, 2], acts=shown["acts"]
    )
    await events.command(boss, cup, "finish")
    return {"cup": cup, "running": running, "during": during}


async def play_contest(boss, *players):
    """The first ends their attempt in time, the second too late, and the third never."""
    stage = {"format": "contest", "discipline": "fair", "seconds": 10}
    for seconds in (10, 60):  # A machine may be too slow for the first.
        stage["seconds"] = seconds
        contest = await events.begin(boss, players, stage, game="dice", grace_seconds=5)
        try:
            games = await attempt(contest, players)
        except Refusal:
            continue
        shown = await events.bulletin_when(boss, contest, events.has_standings, 120)
        if [match["how"] for match in shown["matches"]] == ["played", "void", "void"]:
            break
    await players[1].command(games[1], "quit")
    await events.command(boss, contest, "finish")
    return {"contest": contest, "attempts": games}


async def attempt(contest, players):
    for player in players:
        await events.command(player, contest, "attempt")
    shown = await events.bulletin_when(
        players[0], contest, lambda it: all(match["status"] != "paired" for match in it["matches"])
    )
    games = [match["game"] for match in shown["matches"]]
    await players[0].command(games[0], "quit")
    return games


async def play(url):
    """Unsigned, so that each forgery meets the tournament's own checks."""
    async with AsyncExitStack() as stack:
        clients = (Client(url, signs=False) for _ in range(6))
        boss, *players, latecomer = [await stack.enter_async_context(it) for it in clients]
        for client in (boss, *players, latecomer):
            client.name = (await client.guest(fresh_name()))["name"]
        await win_at_dice(players[0])
        cup, contest = await asyncio.gather(
            play_cup(boss, players, latecomer), play_contest(boss, *players[:3])
        )
        return SimpleNamespace(
            **cup,
            **contest,
            boss=boss.player_id,
            players=[it.player_id for it in players],
            names={it.player_id: it.name for it in (boss, *players, latecomer)},
            parts=[await exported(boss, tournament=it) for it in (cup["cup"], contest["contest"])],
        )


@pytest.fixture(scope="module")
def real(server):
    real = asyncio.run(play(server.url))
    readers = [ExportReader(io.BytesIO(part)) for part in real.parts]
    real.key = Key.parse(readers[0].header.key)
    [real.signer] = Keyring(server.data_dir).read()
    real.cup_logs, real.contest_logs = (list(reader.games()) for reader in readers)
    return real


def signed(real, *logs):
    return Operator(*logs, origin=real.key.origin, signer=real.signer)


def faults(real, export):
    """None of them may be a mere want of something, or come from the signature."""
    report = verified(export, key=real.key)
    assert not any(problem.unchecked or problem.game is None for problem in report.problems)
    assert not any(each.holds for each in report.tournaments) or not report.problems
    return " ".join(problem.message for problem in report.problems)


def fates(report, contest):
    [audited] = [each for each in report.tournaments if each.ended.game == contest]
    return {game: fate for game, _, fate in audited.lapses}


def test_the_commands_prove_a_tournament_and_show_it(real, server, tmp_path):
    file, names, page = (tmp_path / name for name in ("cup.ludolog", "names.json", "page.html"))
    wrote = ludolog(
        "export", "--url", server.url, "--tournament", real.cup, "-o", file, "--names", names
    )
    assert "Wrote 4 games and 1 tournament" in wrote.stderr
    assert json.loads(names.read_text()) == real.names

    report = json.loads(ludolog("verify", file, "--key", real.key, "--json").stdout)
    [cup] = report["tournaments"]
    assert (report["ok"], report["games"], cup["tournament"], cup["ok"]) == (
        True,
        4,
        real.cup,
        True,
    )
    first, second, third, fourth = real.players
    places = [(line["place"], line["player_id"]) for line in cup["standings"]]
    assert places == [(1, first), (2, second), (3, fourth), (4, third)]
    assert [(it["type"], it["by"]) for it in cup["rulings"]] == [("corrected", real.boss)]

    names.write_text(json.dumps(real.names | {first: "<script>\x1b"}), "utf-16")
    text = ludolog("verify", file, "--names", names, "--html", page).stdout
    assert f"1  <script>? ({first})" in text
    assert f"({real.boss}) corrected match 1-third-1-1 to the places 1, 2." in text
    assert text.endswith("OK: 1 tournament and 4 games checked out.\n")
    assert (page.read_text().count("&lt;script&gt;? ✓"), "<script" in page.read_text()) == (
        2,
        False,
    )


async def test_each_way_to_ask_for_a_tournament_or_for_games(real, server, guest, http):
    client = await guest(server)
    games = list(records_in(real.parts[0]))
    assert list(records_in(await exported(client, game=real.cup))) == games
    async with http.get(f"{server.url}/api/v1/games/{real.cup}/log") as response:
        assert list(records_in(await response.read())) == games

    assert real.running[0] == "wrong_state"
    assert "tournament is still running" in real.running[1]
    for unknown in (game_id_for("tournament", real.boss, "none"), games[0], "cup"):
        refusal = await refusal_of(exported(client, tournament=unknown))
        assert refusal == ("not_found", "There is no such tournament.")
    _, cause = await refusal_of(exported(client, tournament=real.cup, player=real.boss))
    assert "no other filter" in cause

    own = await exported(client, player=real.players[0])
    assert (verified(own).problems, set(map(kind_of, records_in(own)))) == ([], {"tetris", "dice"})


async def test_only_a_whole_export_shows_that_an_attempt_never_ended(real, server, guest):
    during, whole = verified(real.during), verified(await exported(await guest(server)))
    part = verified(real.parts[1], key=real.key)
    assert during.problems == whole.problems == part.problems == []
    assert real.cup in {leaf.game for leaf in during.unfinished}
    _, late, endless = real.attempts
    assert fates(part, real.contest) == {late: "late", endless: "unknown"}
    assert fates(whole, real.contest) == {late: "late", endless: "running"}


def test_a_tournament_holds_wherever_the_ledger_puts_it(real):
    *games, cup = real.cup_logs
    for at in range(len(games) + 1):
        report = verified(signed(real, *games[:at], cup, *games[at:]).whole(), key=real.key)
        assert (report.problems, [each.holds for each in report.tournaments]) == ([], [True])


def forge_pairing(records):
    one, other = first_event(records, "paired")[1]["pairings"]
    one[1][1], other[1][1] = other[1][1], one[1][1]


def swap_winner(records):
    first_event(records, "match_decided")[1]["places"].reverse()


def drop_pairing(records):
    first_event(records, "paired")[1]["pairings"].pop()


def drop_credit(records):
    number, _ = first_event(records, "game_credited")
    dropped = records.pop(number)
    for record in records[number:]:
        record["number"] -= 1
        record["version"] -= len(dropped["steps"])


def forge_standings(records):
    first, second, *_ = first_event(records, "concluded")[1]["standings"]
    first[0], second[0] = second[0], first[0]


def forge_placings(records):
    first, second, *_ = records[-1]["summary"]["players"]
    first["place"], second["place"] = second["place"], first["place"]


def hide_ruling(records):
    number, ruling = first_event(records, "ruled")
    records[number]["steps"][-1][3].remove(ruling)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (forge_pairing, "In paired.pairings[0][1][1] it has 2 and not 3."),
        (swap_winner, "In match_decided.places[0] it has 2 and not 1."),
        (drop_pairing, "In paired.pairings it has [['1-upper-1-1', [0, 3]]] and not"),
        (drop_credit, "'type': 'paired'}, where the rules give none."),
        (forge_standings, "In concluded.standings[0][0] it has 1 and not 0."),
        (forge_placings, "In summary.players[0].place it has 2 and not 1."),
        (hide_ruling, "'verdict': 'corrected'"),
    ],
)
def test_a_tournament_that_departs_from_its_rules_is_caught(real, change, cause):
    *games, cup = real.cup_logs
    assert cause in faults(real, signed(real, *games, forged_log(cup, change)[0]).whole())


def final_of(real):
    """The cup's other games, its final, and the cup."""
    *games, cup = real.cup_logs
    [final] = [
        game
        for game in games
        if {it.player_id for it in outcome_of(game.records).summary.players}
        == set(real.players[:2])
    ]
    return [game for game in games if game is not final], final, cup


def credit_of(steps, game):
    return next(step for step in steps if step[2].get("outcome", {}).get("game") == game)


def both_orders(real, games, tournament):
    """What is found in a part with the tournament last, which a whole with it first must match."""
    found = faults(real, signed(real, *games, tournament).part(""))
    assert found == faults(real, signed(real, tournament, *games).whole())
    return found


def test_a_winner_swapped_in_the_credit_is_caught_though_the_standings_follow(real):
    others, final, cup = final_of(real)

    def swap(steps):
        one, other = credit_of(steps, final.game)[2]["outcome"]["summary"]["players"]
        one["player_id"], other["player_id"] = other["player_id"], one["player_id"]

    export = signed(real, *others, final, forged := replayed(cup, KINDS, swap)).whole()
    assert verified(export).tournaments[0].bulletin()["standings"][0] == [1, 1]
    assert f"another result than {final.game} has" in both_orders(real, [*others, final], forged)


def test_a_winner_swapped_in_the_games_own_log_is_caught(real):
    others, final, cup = final_of(real)

    def swap(steps):
        leaving, keys = (
            next(it for it in steps if it[2]["type"] == kind) for kind in ("leave", "keys")
        )
        leaving[1], keys[1], keys[2]["seat"] = keys[1], leaving[1], 1 - keys[2]["seat"]

    forged = replayed(final, KINDS, swap)
    places = {it.player_id: it.place for it in outcome_of(forged.records).summary.players}
    assert places[real.players[1]] == 1
    assert f"another result than {final.game} has" in both_orders(real, [*others, forged], cup)


def test_a_match_dropped_from_the_file_fails_even_in_a_part(real, tmp_path):
    others, final, cup = final_of(real)
    assert f"{final.game}, which is missing from the file" in both_orders(real, others, cup)
    operator = signed(real, *others, final, cup)
    (file := tmp_path / "part").write_bytes(operator.part(*(it.game for it in (*others, cup))))
    outcome = ludolog("verify", file, "--key", real.key)
    assert (outcome.returncode, "This tournament is NOT proven" in outcome.stdout) == (1, True)
    operator.items.remove(final)
    assert f"{final.game}, which is missing or unsound" in faults(real, operator.whole())


def test_a_game_opened_on_other_terms_is_caught_whether_or_not_its_credit_admits_it(real):
    others, final, cup = final_of(real)
    hasty = replayed(final, KINDS, lambda steps: steps[0][2]["fixture"].update(grace_seconds=5))
    assert f"other terms or another result than {final.game}" in both_orders(
        real, [*others, hasty], cup
    )

    def admit(records):
        steps = [step for record in records for step in record["steps"]]
        credit_of(steps, final.game)[2]["outcome"] = plain(outcome_of(hasty.records))

    found = both_orders(real, [*others, hasty], forged_log(cup, admit)[0])
    assert f"{final.game} was opened for other players or on other terms" in found


def renamed(log, game):
    records = forged_log(log, lambda records: [each.update(game=game) for each in records])[
        0
    ].records
    return GameLog(game, records)


def test_a_match_played_twice_or_a_tournament_under_another_id_is_caught(real):
    *games, cup = real.cup_logs
    double = renamed(games[0], game_id_for("tetris", real.boss, "double"))
    assert f"{double.game} was played as its match" in both_orders(real, [*games, double], cup)
    other = renamed(cup, game_id_for("tournament", real.boss, "other"))
    assert "opened as another tournament" in both_orders(real, games, other)


def test_an_attempt_that_ended_in_time_cannot_be_lapsed(real):
    in_time, late, contest = real.contest_logs

    def lapse(steps):
        steps.remove(credit_of(steps, in_time.game))
        at = next(at for at, step in enumerate(steps) if step[2]["type"] == "lapse")
        steps.insert(at, [steps[at][0], None, {"type": "lapse", "game": in_time.game}, []])

    forged = replayed(contest, KINDS, lapse)
    cause = f"gave up on {in_time.game}, which had ended in time"
    assert cause in both_orders(real, [in_time, late], forged)

    operator = signed(real, in_time, late, forged)
    hidden = verified(operator.part(late.game, contest.game), key=real.key)
    assert (hidden.problems, fates(hidden, contest.game)[in_time.game]) == ([], "unknown")
    operator.items.remove(in_time)
    assert cause in faults(real, operator.whole())

    as_a_players_own, _ = forged_log(in_time, lambda it: it[0].update(command_id=bytes(32)))
    assert "which was not opened for it" in both_orders(real, [as_a_players_own, late], forged)


def test_a_voided_game_is_named_with_its_tournament(real, tmp_path):
    game = real.cup_logs[0].game
    operator = signed(real, *real.cup_logs).add(f"voided {game} 0")
    (file := tmp_path / "part").write_bytes(operator.part(""))
    outcome = ludolog("verify", file, "--key", real.key)
    assert (
        outcome.returncode,
        f"Its game {game} was voided by the operator" in outcome.stdout,
    ) == (0, True)
