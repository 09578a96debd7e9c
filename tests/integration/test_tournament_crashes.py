"""Real bots play a tournament through the death of each process that it needs."""

import asyncio
import json
import subprocess

from ludolog.client import Client
from ludolog.log.export import ExportReader
from ludolog.log.record import decode
from tests.support.players import events_in
from tests.support.server import LUDOLOG, clean_environment, ludolog
from tests.support.waiting import eventually


async def test_no_match_is_lost_or_doubled(start_server, tmp_path):
    server = start_server()
    arguments = ["--url", server.url, "--players", "5", "--format", "single", "--json"]
    with subprocess.Popen(
        [LUDOLOG, "bots", "tournament", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=clean_environment(),
    ) as bots:
        try:
            tournament = bots.stderr.readline().strip().rpartition("/")[2]
            async with Client(server.url) as client:
                for number, victim in enumerate(("tournament", "tetris", "nats")):

                    async def is_in_mid_round(number=number):
                        matches = (await client.get(f"/tournaments/{tournament}"))["matches"]
                        return (
                            sum(len(it["games"]) + bool(it["game"]) for it in matches) > number + 1
                        )

                    await eventually(is_in_mid_round, 90)
                    await asyncio.to_thread(server.kill, victim)
            printed, complaints = await asyncio.to_thread(bots.communicate, timeout=150)
        finally:
            bots.kill()
    assert bots.returncode == 0, complaints
    played = json.loads(printed)
    assert [it["place"] for it in played["standings"]] == [1, 2, 3, 3, 5]

    file = tmp_path / "all.ludolog"
    assert ludolog("export", "--url", server.url, "-o", file).returncode == 0
    report = json.loads(ludolog("verify", file, "--json").stdout)
    assert report["problems"] == report["unfinished"] == []
    with file.open("rb") as opened:
        logs = {log.game: log.records for log in ExportReader(opened).games()}
    events = events_in(map(decode, logs.pop(tournament)))
    credited = [event["game"] for event in events if event["type"] == "game_credited"]
    assert sorted(credited) == sorted(played["games"]) == sorted(logs)
    assert all(decode(records[-1]).summary.status == "finished" for records in logs.values())
