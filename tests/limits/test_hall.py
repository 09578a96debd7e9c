import aiohttp

from tests.support.hall import fill_hall


async def test_a_full_hall_behind_one_address_meets_no_limit(start_server):
    server = start_server(LUDOLOG_RATE_LIMITS="on")
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
    ) as http:
        assert set(await fill_hall(http, server, 230)) == {200, 201}
