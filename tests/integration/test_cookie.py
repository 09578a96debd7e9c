"""The cookie, and the check that a page acts only for the account that it shows."""

import secrets

import pytest

from tests.support.players import bearer, fresh_name

PASSWORD = "correct horse"
RELEASED = "ludolog_token"


class Browser:
    """Keeps the cookies of one host, whatever the port."""

    def __init__(self, http, url):
        self._http, self._url = http, url
        self.cookies = {}

    async def ask(self, path, body=None, shows=None, url=None, **headers):
        url = url or self._url
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers |= {"Ludolog-Player": shows} if shows else {}
        headers |= {} if body is None else {"Origin": url}
        method = "GET" if body is None else "POST"
        async with self._http.request(
            method, f"{url}/api/v1/{path}", json=body, headers=headers
        ) as r:
            self.set = r.cookies
            self.cookies |= {name: each.value for name, each in r.cookies.items()}
            self.cookies = {name: value for name, value in self.cookies.items() if value}
            return {} if r.status == 204 else await r.json()

    async def sign_up(self, **more):
        return (await self.ask("auth/guest", {"name": fresh_name()}, **more))["player_id"]

    async def who(self, **more):
        you = (await self.ask("server", **more))["you"]
        return you and you["player_id"]


@pytest.fixture
def browser(http, server):
    return Browser(http, server.url)


def reason(answer):
    return answer["error"].get("detail", {}).get("reason", answer["error"]["code"])


async def test_a_page_cannot_act_for_an_account_that_it_does_not_show(browser, guest, server):
    ada, other = await browser.sign_up(), (await guest(server)).player_id
    for shows in (other, "none"):
        for path, body in (
            ("games", {"game": "dice"}),
            ("nets", None),
            ("auth/logout", {}),
            ("auth/delete", {}),
            ("auth/register", {"name": fresh_name(), "password": PASSWORD}),
        ):
            assert reason(await browser.ask(path, body, shows)) == "account_changed", path
    you = (await browser.ask("server", shows=other))["you"]
    assert (you["player_id"], you["guest"]) == (ada, True)
    assert await browser.ask("nets", shows=ada) == {"nets": []}


async def test_no_sign_up_or_stale_sign_in_replaces_a_guest(browser, guest, server):
    member = await guest(server)
    await member.register(member.name, PASSWORD)
    ada, name = await browser.sign_up(), fresh_name()
    for shows in ("none", ada, None):
        assert reason(await browser.ask("auth/guest", {"name": name}, shows)) == "account_changed"
    credentials = {"name": member.name, "password": PASSWORD}
    assert reason(await browser.ask("auth/login", credentials, "none")) == "account_changed"
    assert (await browser.who(), await member.get("/players", name=name)) == (ada, {"names": {}})

    for _ in range(2):
        assert (await browser.ask("auth/login", credentials, ada))["player_id"] == member.player_id


@pytest.mark.parametrize(("way", "more"), [("guest", {}), ("register", {"password": PASSWORD})])
async def test_a_repeat_may_come_with_the_cookie_of_its_first_try(browser, way, more):
    body = {"name": fresh_name(), "id": secrets.token_hex(16), **more}
    first, second = [await browser.ask(f"auth/{way}", body, "none") for _ in range(2)]
    assert first["player_id"] == second["player_id"] == await browser.who()
    assert [await browser.ask("auth/delete", more, first["player_id"]) for _ in range(2)] == [
        {}
    ] * 2


async def test_a_guest_who_is_gone_is_not_given_a_new_account_for_a_password(browser):
    ada, body = await browser.sign_up(), {"name": fresh_name(), "password": PASSWORD}
    await browser.ask("auth/delete", {})
    assert reason(await browser.ask("auth/register", body, ada)) == "signed_out"
    assert (await browser.ask("auth/register", body, "none"))["player_id"] != ada


async def test_a_visit_renews_the_cookie_and_keeps_it_secure(browser):
    await browser.sign_up()
    [(name, token)] = browser.cookies.items()
    await browser.who()
    renewed = browser.set[name]
    assert (renewed.value, int(renewed["max-age"]), renewed["secure"]) == (token, 400 * 86400, "")
    await browser.who(Referer="https://club.test/")
    assert (browser.set[name]["secure"], browser.set[name]["httponly"]) == (True, True)
    for headers in ({"Sec-Fetch-Site": "cross-site"}, bearer(token)):
        assert await browser.who(**headers)
        assert not browser.set


async def test_the_released_cookie_is_taken_over_only_by_its_own_server(browser, guest, server):
    ada = await guest(server)
    browser.cookies = {RELEASED: ada.token}
    assert "game_id" in await browser.ask("games", {"game": "dice"})
    assert await browser.who() == ada.player_id
    [name] = browser.cookies
    assert (name != RELEASED, await browser.who()) == (True, ada.player_id)

    browser.cookies = {RELEASED: "of-another-server"}
    assert await browser.who() is None
    bob = await browser.sign_up()
    assert await browser.who() == bob
    for _ in range(2):
        await browser.ask("auth/logout", {})
        assert browser.cookies == {RELEASED: "of-another-server"}


async def test_two_servers_on_one_host_keep_their_guests_over_a_restart(browser, start_server):
    other = start_server(LUDOLOG_WORKERS="gateway=2,auth=2")
    here, there = await browser.sign_up(), await browser.sign_up(url=other.url)
    other.restart()
    # A new connection each time, so that both gateways answer.
    seen = {await browser.who(url=other.url, Connection="close") for _ in range(20)}
    assert (seen, await browser.who(), len(browser.cookies)) == ({there}, here, 2)
