"""Under which address a request counts, through the cluster's own nginx file and settings."""

import aiohttp
import pytest
from aiohttp import web

from ludolog.gateway.proxies import client_address
from ludolog.runtime.settings import Settings
from tests.drills import compose
from tests.drills.cluster import Cluster
from tests.drills.network import Loopback
from tests.support.nginx import needs_nginx
from tests.support.server import accepts
from tests.support.waiting import eventually

FORGED = {"X-Forwarded-For": "203.0.113.9", "X-Request-Id": "forged"}


def test_the_gateways_trust_the_proxy_alone(tmp_path):
    services = compose.services(folder := tmp_path / "cluster", compose.set_up(folder))
    setting = services["gateway"]["environment"]["LUDOLOG_TRUSTED_PROXIES"]
    [trusted] = Settings(trusted_proxies=setting).trusted_proxies
    proxy = services["proxy"]["networks"]["default"]["ipv4_address"]
    assert (str(trusted), proxy) == (f"{proxy}/32", compose.PROXY_ADDRESS)


@needs_nginx
@pytest.mark.parametrize("is_behind_another", [False, True])
async def test_a_clients_own_headers_are_not_passed_on(
    clusters_can_run, tmp_path, stack, is_behind_another
):
    """The client is on the cluster's subnet, as all are who come through Docker's own proxy."""
    cluster = Cluster(tmp_path, network := Loopback(), {"gateway": 1}, ["proxy", "gateway"])
    proxy, gateway = cluster.containers
    everyone = Settings(trusted_proxies="127.0.0.0/8").trusted_proxies

    async def tell(request):
        return web.json_response(
            [client_address(request, everyone), request.headers["X-Request-Id"]]
        )

    await (runner := web.ServerRunner(web.Server(tell))).setup()
    stack.push_async_callback(runner.cleanup)
    await web.TCPSite(runner, gateway.address, 8080).start()
    proxy.mount()
    [config] = tmp_path.glob("containers/proxy/proxy/nginx.conf")
    text = config.read_text().replace("//$gateways", f"//{gateway.address}")
    if is_behind_another:
        text = text.replace(
            "# set_real_ip_from 192.0.2.1", f"set_real_ip_from {network.own_address}"
        )
    config.write_text(text)
    proxy.start()
    stack.callback(proxy.kill)
    await eventually(lambda: accepts(8080, proxy.address))
    connector = aiohttp.TCPConnector(local_addr=(network.own_address, 0))
    async with aiohttp.ClientSession(connector=connector) as http:
        address, request_id = await (await http.get(cluster.url, headers=FORGED)).json()
    assert address == ("203.0.113.9" if is_behind_another else network.own_address)
    assert request_id != "forged"
