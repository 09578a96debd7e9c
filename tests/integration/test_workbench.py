"""The workbench's routes, on a real server with real child processes."""

import asyncio
import os
import random
import subprocess
import zlib
from functools import partial

import msgspec
import pytest

from ludolog.petri import example
from ludolog.petri.examples import example_ids
from ludolog.runtime.bus import Bus
from ludolog.runtime.storage import Bucket
from ludolog.runtime.tasks import Tasks
from tests.support.nets import switches
from tests.support.server import is_running
from tests.support.workbench import GUARDED, LAMP, ask, follow


@pytest.fixture
def call(http, server):
    return partial(ask, http, server)


async def analysed(call, **question):
    status, job = await call("POST", "/workbench/analyses", question)
    assert status == 202, job
    return await follow(call, job)


async def test_a_net_is_written_and_read_again(call):
    _, written = await call("POST", "/workbench/write/pnml", LAMP)
    assert await call("POST", "/workbench/read", written["text"].encode()) == (200, {"net": LAMP})
    _, tables = await call("POST", "/workbench/write/txt", LAMP)
    assert [warning["code"] for warning in tables["warnings"]] == ["names"]
    assert (await call("POST", "/workbench/write/png", LAMP))[0] == 404


@pytest.mark.limit("Net sent to a server")
async def test_a_bad_file_is_refused_with_its_line_or_its_limit(call):
    status, error = await call("POST", "/workbench/read", b"<pnml><net>\n<place>\n</net></pnml>")
    assert (status, error["code"]) == (400, "bad_file")
    assert error["detail"] == {
        "reason": "bad_net",
        "problem": "syntax",
        "cause": "not_closed",
        "subject": "place",
        "line": "2",
        "end_line": "3",
    }
    for body, limit in (
        (bytes(9 << 20), "8388608"),
        (random.Random(1).randbytes(10**6), "900 KiB"),
    ):
        status, error = await call("POST", "/workbench/read", body)
        assert (status, limit in error["message"]) == (413, True)


async def test_an_unsupported_file_opens_only_as_a_skeleton_that_keeps_its_label(
    call, server, guest
):
    status, error = await call("POST", "/workbench/read", GUARDED.encode())
    facts = [error["detail"][key] for key in ("problem", "feature", "line")]
    assert (status, facts) == (400, ["unsupported", "guard", "3"])
    _, read = await call("POST", "/workbench/read?skeleton=true", GUARDED.encode())
    assert read["net"]["skeleton"] == [{"name": "guard", "line": 3}]
    assert (await analysed(call, **read))["result"]["skeleton"] == read["net"]["skeleton"]
    ada = await guest(server)
    path = f"/nets/{(await call('POST', '/nets', read['net'], ada))[1]['net_id']}"
    await call("PATCH", path, {"name": "Plain", "revision": 1}, ada)
    assert (await call("GET", path, None, ada))[1]["net"] == read["net"] | {"name": "Plain"}
    assert await call("POST", "/workbench/read?skeleton=true", LAMP) == (200, {"net": LAMP})
    assert (await call("POST", "/nets", LAMP | {"skeleton": 1}, ada))[1]["code"] == "bad_file"


async def test_the_examples(call):
    _, listed = await call("GET", "/workbench/examples")
    assert [each["id"] for each in listed["examples"]] == example_ids()
    _, tower = await call("GET", "/workbench/examples/tower-defense")
    assert msgspec.json.encode(tower["net"]) == msgspec.json.encode(example("tower-defense"))
    assert (await call("GET", "/workbench/examples/..%2Fnet"))[0] == 404


async def test_an_analysis_ends_with_its_result_or_its_error(call):
    result = (await analysed(call, net=LAMP, marking={"on": 1}))["result"]
    assert (result["states"], result["place_invariants"]["vectors"]) == (2, [{"off": 1, "on": 1}])
    witness = {"sequence": ["t"], "loop": [], "node": None}
    assert result["verdicts"]["reachable"] == {"holds": True, "reason": None, "witness": witness}
    short = (await analysed(call, net=LAMP, max_states=1))["result"]
    assert (short["states"], short["verdicts"]["live"]["reason"]["code"]) == (None, "states")
    for question, code in (
        ({"net": LAMP | {"places": []}}, "bad_file"),
        ({"net": LAMP, "marking": {"nowhere": 1}}, "invalid"),
        ({"net": LAMP, "max_states": 5_000_001}, "invalid"),
    ):
        assert (await analysed(call, **question))["error"]["code"] == code
    for job_id in ("a" * 16 + "-" + "a" * 16, "no.such>job"):
        assert (await call("GET", f"/workbench/analyses/{job_id}"))[0] == 404


async def test_a_huge_net_runs_aside_holds_up_no_small_one_and_can_be_cancelled(call, server):
    _, huge = await call("POST", "/workbench/analyses", {"net": switches(200)})
    await follow(call, huge, lambda job: (job["progress"] or {}).get("states"))
    service = server.pids("workbench")[0]
    (child,) = map(
        int, subprocess.check_output(["ps", "-o", "pid=", "--ppid", str(service)]).split()
    )
    niceness = [os.getpriority(os.PRIO_PROCESS, pid) for pid in (child, service)]
    assert niceness[0] >= min(19, niceness[1] + 10)
    assert (await analysed(call, net=LAMP))["result"]["states"] == 2
    assert is_running(child)
    path = f"/workbench/analyses/{huge['job_id']}"
    assert (await call("DELETE", path))[0] == 204
    assert not is_running(child)
    assert (await call("GET", path))[0] == 404


async def test_a_saved_net_is_its_owners_and_one_of_two_tabs_wins(call, server, guest):
    ada, bob = await guest(server), await guest(server)
    assert (await call("POST", "/nets", LAMP))[0] == 401
    status, entry = await call("POST", "/nets", LAMP, ada)
    path = f"/nets/{entry['net_id']}"
    assert (status, entry["revision"], entry["places"]) == (201, 1, 2)
    assert await call("GET", path, None, ada) == (200, {"entry": entry, "net": LAMP})
    assert [(await call(method, path, None, bob))[0] for method in ("GET", "DELETE")] == [404, 404]

    tabs = (call("PUT", f"{path}?revision=1", LAMP | {"name": name}, ada) for name in "AB")
    (won, saved), (lost, error) = sorted(await asyncio.gather(*tabs), key=lambda each: each[0])
    assert (won, lost, error["code"], error["detail"]) == (
        200,
        409,
        "out_of_step",
        {"reason": "net_saved_elsewhere", "revision": "2"},
    )
    assert (await call("PUT", f"{path}?revision=2", b"{", ada))[1]["code"] == "bad_file"
    assert (await call("GET", path, None, ada))[1]["net"]["name"] == saved["name"]

    _, renamed = await call("PATCH", path, {"name": "<b>Lamp</b>", "revision": 2}, ada)
    assert (await call("GET", path, None, ada))[1]["net"] == LAMP | {"name": "<b>Lamp</b>"}
    assert await call("GET", "/nets", None, ada) == (200, {"nets": [renamed]})
    assert (await call("DELETE", path, None, ada))[0] == 204
    assert await call("GET", "/nets", None, ada) == (200, {"nets": []})


@pytest.mark.limit("Saved net")
async def test_a_net_too_large_to_keep_is_refused(call, server, guest):
    draw = random.Random(1)
    places = [{"id": f"p{n}", "name": draw.randbytes(200).hex()} for n in range(1500)]
    assert len(zlib.compress(str(places).encode())) > 256 << 10
    status, error = await call(
        "POST", "/nets", {"format": 1, "places": places}, await guest(server)
    )
    assert (status, "256 KiB" in error["message"]) == (413, True)


async def test_saved_nets_are_erased_with_the_account(call, server, guest, stack):
    ada = await guest(server)
    await call("POST", "/nets", LAMP, ada)
    player = (await call("GET", "/server", None, ada))[1]["you"]["player_id"]
    bus = Bus((server.data_dir / "nats.url").read_text().strip(), "test", Tasks())
    await bus.connect()
    stack.push_async_callback(bus.close)
    bucket = Bucket(bus, "ludolog_nets")
    assert len(await bucket.keys(f"net.{player}")) == 1
    assert (await call("POST", "/auth/delete", {}, ada))[0] == 204
    async with asyncio.timeout(60):
        while await bucket.get(f"shelf.{player}"):
            await asyncio.sleep(0.02)
    assert await bucket.keys(f"net.{player}") == []
