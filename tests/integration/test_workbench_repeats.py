"""Each write of the workbench, with its first answer thrown away."""

import asyncio
import os
import signal
from functools import partial

from ludolog.contracts.ids import random_id
from tests.support.nets import switches
from tests.support.workbench import LAMP, ask, follow

JOBS = "/workbench/analyses"


async def twice(call, *request):
    """The answer to the repeat, which must be the one that was lost."""
    lost = await call(*request)
    assert await call(*request) == lost
    return lost


async def test_every_write_to_a_saved_net_happens_once_with_no_id(http, server, guest):
    call, ada = partial(ask, http, server), await guest(server)

    async def listed():
        return (await call("GET", "/nets", None, ada))[1]["nets"]

    status, entry = await twice(call, "POST", "/nets", LAMP, ada)
    assert (status, await listed()) == (201, [entry])
    path = f"/nets/{entry['net_id']}"
    for revision, request in (
        (2, ("PUT", f"{path}?revision=1", LAMP | {"name": "Saved"})),
        (3, ("PATCH", path, {"name": "Renamed", "revision": 2})),
    ):
        status, entry = await twice(call, *request, ada)
        assert (status, entry["revision"], await listed()) == (200, revision, [entry])
    assert await twice(call, "DELETE", path, None, ada) == (204, {})
    assert await listed() == []


async def test_an_id_tells_a_copy_from_a_repeat_and_another_tab_still_conflicts(
    http, server, guest
):
    call, ada = partial(ask, http, server), await guest(server)
    _, first = await call("POST", "/nets?id=one", LAMP, ada)
    _, copy = await call("POST", "/nets?id=two", LAMP, ada)
    path = f"/nets/{first['net_id']}"
    _, saved = await twice(call, "PUT", f"{path}?revision=1&id=three", LAMP, ada)
    assert await call("POST", "/nets?id=one", LAMP, ada) == (201, first)
    _, conflict = await call("PUT", f"{path}?revision=1&id=four", LAMP, ada)
    _, reused = await call("POST", "/nets?id=two", LAMP | {"name": "Other"}, ada)
    assert (conflict["code"], reused["code"]) == ("out_of_step", "id_reused")
    assert reused["detail"] == {"net_id": copy["net_id"], "revision": "1"}
    assert await call("GET", "/nets", None, ada) == (200, {"nets": [saved, copy]})


async def test_repeats_hold_between_two_instances_and_across_their_deaths(
    http, start_server, guest
):
    server = start_server(LUDOLOG_WORKERS="workbench=2")

    async def call(*request):
        async with asyncio.timeout(120):
            while (answer := await ask(http, server, *request))[0] == 503:
                await asyncio.sleep(0.1)
        return answer

    instances = set()
    async with asyncio.timeout(120):
        while len(instances) < 2:
            _, job = await call("POST", f"{JOBS}?id={random_id()}", {"net": LAMP})
            await call("DELETE", f"{JOBS}/{job['job_id']}")
            instances.add(job["job_id"].partition("-")[0])

    huge = {"net": switches(200)}
    starts = [await call("POST", JOBS, huge) for _ in range(8)]
    assert starts == [(202, starts[0][1])] * 8
    await follow(call, starts[0][1], lambda job: job["state"] == "running")
    _, second = await call("POST", JOBS, huge)
    assert second["job_id"] != starts[0][1]["job_id"]
    assert await twice(call, "DELETE", f"{JOBS}/{second['job_id']}") == (204, {})

    _, named = await call("POST", f"{JOBS}?id=mine", {"net": LAMP})
    await follow(call, named)
    assert await call("POST", f"{JOBS}?id=mine", {"net": LAMP}) == (202, named)

    ada = await guest(server)
    _, renamed = await call("POST", "/nets", LAMP | {"name": "A"}, ada)
    _, replaced = await call("POST", "/nets", LAMP | {"name": "B"}, ada)
    _, deleted = await call("POST", "/nets", LAMP | {"name": "C"}, ada)
    writes = [
        ("POST", "/nets", LAMP, ada),
        ("PUT", f"/nets/{replaced['net_id']}?revision=1", LAMP, ada),
        ("PATCH", f"/nets/{renamed['net_id']}", {"name": "Renamed", "revision": 1}, ada),
        ("DELETE", f"/nets/{deleted['net_id']}", None, ada),
        ("DELETE", f"{JOBS}/{starts[0][1]['job_id']}"),
        ("GET", "/nets", None, ada),
    ]
    lost = [await call(*write) for write in writes]
    assert [status for status, _ in lost] == [201, 200, 200, 204, 204, 200]
    for pid in server.pids("workbench"):
        os.kill(pid, signal.SIGKILL)
    assert [await call(*write) for write in writes] == lost
    _, anew = await call("POST", f"{JOBS}?id=mine", {"net": LAMP})
    assert (await follow(call, anew))["result"]["states"] == 2
