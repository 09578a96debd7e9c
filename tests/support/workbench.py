"""Asking the workbench's routes, with no repeat but the test's own."""

import asyncio

import msgspec

from tests.support.nets import net_of
from tests.support.players import bearer

LAMP = msgspec.json.decode(msgspec.json.encode(net_of("t: off -> on", "u: on -> off", off=1)))
GUARDED = """<pnml><net id="n"><page id="g">
<place id="p"><initialMarking><text>1</text></initialMarking></place>
<transition id="t" guard="(fee &gt; 0)"/>
<arc id="a" source="p" target="t"/>
</page></net></pnml>"""


async def ask(http, server, method, path, body=None, client=None):
    """The status, and the answer or its `error`."""
    data = body if isinstance(body, bytes | None) else msgspec.json.encode(body)
    headers = client and bearer(client.token)
    url = f"{server.url}/api/v1{path}"
    async with http.request(method, url, data=data, headers=headers) as response:
        answer = await response.json() if response.status != 204 else {}
        return response.status, answer["error"] if response.status >= 400 else answer


async def follow(call, job, until=lambda job: job["state"] in ("done", "failed")):
    async with asyncio.timeout(120):
        while not until(job):
            status, job = await call("GET", f"/workbench/analyses/{job['job_id']}")
            assert status == 200, job
    return job
