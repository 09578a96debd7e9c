"""The page's check and replay of matches that were played straight on the rules."""

from playwright.async_api import expect

from ludolog.tetris.pilot import STYLES, Pilot
from tests.browser.visitor import eventually, picture
from tests.support.exports import Operator, log_of
from tests.support.matches import PLAYERS, Room


def fought(aims, bots=0, **options):
    """Every seat plays as an expert, and the players resign in turn after half a minute."""
    room = Room(seed=len(aims), capacity=len(aims) + bots, **options)
    for player in PLAYERS[1 : len(aims)]:
        room.join(player)
    for _ in range(bots):
        room.send(PLAYERS[0], "add_bot", strength="expert")
    room.send(PLAYERS[0], "start")
    for player, aim in zip(PLAYERS, aims, strict=False):
        room.send(player, "aim", at=aim)

    pilots = [Pilot(STYLES["expert"], seed) for seed in range(len(room.match.seats))]
    while not room.match.results:
        frame, seat = min((b.frame, n) for n, b in enumerate(room.match.boards) if not b.outcome)
        pilots[seat].resigned = frame > 1800 + 120 * seat
        keys, end = pilots[seat].next_keys(room.match.boards[seat], frame + 30)
        room.reach(end)
        batch = {"seat": seat, "start": frame, "end": end, "keys": keys, "checksums": [], "seen": 0}
        room.send(room.match.seats[seat].player, "keys", **batch)
    room.seal()
    return room


async def test_the_page_agrees_with_the_rules_on_aims_teams_and_rounds(visit, tmp_path):
    crowd = fought(["attackers", "weakest", 5], bots=5, teams=2)
    duel = fought(["random", "random"], first_to=2)
    assert {event["seat"] for event in crowd.of_type("garbage_sent")} >= {0, 1, 2}
    assert len(duel.match.rounds) >= 2
    (export := tmp_path / "export").write_bytes(Operator(log_of(crowd), log_of(duel)).whole())

    auditor = await visit("audit")
    await auditor.page.get_by_label("Choose a file").set_input_files(export)
    await auditor.sees("No problem found in 2 games.")

    await auditor.go(f"audit/file/{crowd.game.id}/replay")
    tally = auditor.page.locator(".tally b")
    await expect(tally).to_have_text("8")
    await auditor.press("End", "KeyQ")
    standing = {n: board for n, board in enumerate(crowd.match.boards) if not board.outcome}
    await expect(tally).to_have_text(str(len(standing)))
    last = max(standing)
    await eventually(lambda: auditor.drawn(last), picture(standing[last].dump()).__eq__)
