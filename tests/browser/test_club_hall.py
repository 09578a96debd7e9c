"""What the hall sees, hears and is handed: the projector, the short code and the print pages."""

import math
import re
from functools import partial

from playwright.async_api import expect

from ludolog.gateway.cookies import COOKIE
from tests.browser.accessibility import serious_faults
from tests.browser.visitor import PHONE, eventually, fresh_name

WALL = {"viewport": {"width": 1024, "height": 768}}
LONG_NAME = "Marie-Christine de La Rochefoucauld-Montmorency {}"
MM = 96 / 25.4
MOVES = [("JOUERST", "JOUER", "H4"), ("STAEILN", "JAIS", "4H")]
WHO = "fetch('api/v1/server').then(it => it.json()).then(it => it.you.player_id)"

# What is said outlasts a reload. `frozen` stops the page's clock, and the standings' timer waits.
STAND_INS = """{
    const synthesis = { cancel() {}, speak({ lang, text }) {
        sessionStorage.said = (sessionStorage.said ?? '') + `${text}\\n`;
        window.tongue = lang;
    } };
    Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
    Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } });
    const [now, later] = [Date.now, setTimeout];
    window.setTimeout = (act, ms) => ms === 6000 ? void (window.turnPage = act) : later(act, ms);
    Date.now = () => window.frozen ?? now();
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); if (/(ws|watch)$/.test(url)) window.socket = this; }
    };
}"""

# The parts that stick out of the screen or of the part that holds them.
MISFITS = """() => [...document.querySelectorAll(
    '.dup-wall-room > *, .dup-wall-room > * > *, .dup-wall-room :is(tr, .dup-word, b, .qr-code)',
)].filter(part => {
    const box = part.getBoundingClientRect();
    const holders = [document.querySelector('.stage'), part.parentElement.closest('section')];
    return holders.filter(Boolean).map(it => it.getBoundingClientRect()).some(
        it => box.left < it.left - 1 || box.right > it.right + 1 || box.bottom > it.bottom + 1);
}).map(part => part.outerHTML.slice(0, 80))"""

NAMES_ON_PAGES = """async pages => {
    const names = [];
    for (; pages; pages--) {
        while (!window.turnPage) await new Promise(requestAnimationFrame);
        names.push(...[...document.querySelectorAll('tbody th')].map(it => it.textContent));
        const turn = turnPage;
        window.turnPage = null;
        turn();
    }
    return names;
}"""


class Evening:
    """An arbitrated table with typed racks, run through the API."""

    async def open(self, arbiter, players):
        options = {"table": True, "typed": True, "host_plays": False, "seconds": 60}
        opened = await arbiter.open_game("duplicate", arbitration={}, **options)
        self.arbiter, self.game = arbiter, opened["game_id"]
        self.invitation = opened["view"]["invitation"]
        self.tables = list(range(1, players + 1))
        await self.send("seat", tables=self.tables)
        names = [{"table": table, "name": LONG_NAME.format(table)} for table in self.tables]
        changes = {
            "title": "Tuesday evening at the Scrabble club of Saint-Rémy-de-Provence, second game",
            "players": names,
        }
        self.code = (await arbiter.post(f"/duplicate/tables/{self.game}/roster", changes))["code"]
        return self

    async def send(self, kind, **fields):
        return await self.arbiter.command(self.game, kind, **fields)

    async def draw(self, rack):
        await self.send("next", rack=rack)
        return await self.until(lambda view: view["rack"])

    async def until(self, holds):
        """The solver may still be compiling."""
        ask = partial(self.arbiter.get, f"/games/{self.game}")
        return (await eventually(ask, lambda game: holds(game["view"]), seconds=120))["view"]


async def hears(wall, *sentences):
    """Exactly these, since it was last asked."""
    said = await eventually(
        lambda: wall.page.evaluate("sessionStorage.said ?? ''"),
        lambda said: said.count("\n") >= len(sentences),
    )
    assert said.replace("\xa0", " ").splitlines() == list(sentences)
    await wall.page.evaluate(
        "length => sessionStorage.said = sessionStorage.said.slice(length)", len(said)
    )


async def fits(wall):
    await expect(wall.page.locator(".qr-code")).to_be_visible()
    for width, height in ((1280, 720), (1920, 1080), (1024, 768)):
        await wall.page.set_viewport_size({"width": width, "height": height})
        assert await wall.page.evaluate(MISFITS) == []
    await expect(wall.page.locator(".dup-wall-standings tr")).to_have_count(10)


async def test_a_projector_with_no_account_shows_and_announces_an_evening(visit, server, guest):
    evening = await Evening().open(await guest(server), 200)
    wall = await visit("duplicate/code", device=WALL)
    await wall.page.add_init_script(STAND_INS)
    await wall.page.reload()
    await wall.page.get_by_label("code").fill(" ".join(evening.code.lower()))
    await wall.button("Open the projector").click()
    await wall.sees(evening.code)
    await wall.sees(server.url.removeprefix("http://"))
    await fits(wall)
    await wall.press("v")
    await hears(wall, "Announcements are on.")

    await evening.draw("AAAEKWZ")
    await wall.sees("Move")
    await evening.send("take_back", move=1, what="rack")
    await wall.sees("The rack is taken back.")
    rack = "A for Alpha, " * 3 + "E for Echo, K for Kilo, W for Whiskey, Z for Zulu"
    await hears(wall, "Move 1.", f"The rack: {rack}.", "The rack is taken back.")

    deadline = (await evening.draw("JOUEST?"))["deadline"]
    rack = "J for Juliet, O for Oscar, U for Uniform, E for Echo, S for Sierra, T for Tango, blank"
    await hears(wall, "Move 1.", f"The rack: {rack}.")
    clock = wall.page.get_by_role("timer")
    await wall.page.evaluate(f"frozen = {deadline - 19_000}")
    await expect(clock).to_contain_text("Last 20 s")
    await hears(wall, "20 seconds left.")
    await fits(wall)
    await wall.page.evaluate("frozen = undefined; window.lost = socket; socket.close()")
    await wall.page.wait_for_function("() => socket !== lost && socket.readyState === 1")
    await expect(wall.page.get_by_text("Reconnecting")).to_be_hidden()
    await evening.send("pause")
    await hears(wall, "The game is paused.")
    await expect(wall.page.locator(".dup-rack")).to_have_count(0)
    await evening.send("close")
    await hears(wall, "Time is up.")
    await wall.page.reload()
    await wall.sees("Time is up.")
    await wall.button("Click to hear").click()
    await hears(wall, "Announcements are on.")
    await expect(wall.page.locator(".dup-board .dup-tile, .dup-word")).to_have_count(0)

    await evening.send("place", move=1, word="JOUEr", coord="H4")
    where, spelt = (
        "At Hotel 4, across, for 38 points.",
        "Juliet, Oscar, Uniform, Echo, blank as Romeo.",
    )
    await hears(wall, "The top is: jouer.", where, spelt)
    await evening.send("record", move=1, tables=[200], word="JOUEr", coord="H4")
    await wall.sees("Provisional: 199 slips missing")
    await wall.sees("Found by 1 so far.")
    await evening.send("record", move=1, tables=evening.tables[:-1], word="JEU", coord="H6")
    await wall.sees(f"Solo: {LONG_NAME.format(200)}")
    await wall.sees("Standings after move 1")
    await fits(wall)
    assert await serious_faults(wall.page) == []

    # The arbiter's own browser is a spectator too, and this one speaks French.
    cookie = {"name": COOKIE, "value": evening.arbiter.token, "url": server.url}
    await wall.page.context.add_cookies([cookie])
    await wall.page.evaluate(
        """localStorage['ludolog.preferences'] = '{"version": 1, "language": "fr"}'"""
    )
    await wall.page.reload()
    await wall.sees("Reliquat")
    assert await wall.page.evaluate(WHO) == evening.arbiter.player_id
    assert await wall.page.evaluate("socket.url.endsWith('/watch')")
    await evening.draw("STAEIRL")
    kept = "Reliquat : S comme Suisse, T comme Tunisie."
    drawn = "A comme Algérie, E comme Égypte, I comme Italie, R comme Roumanie, L comme Luxembourg"
    await hears(wall, "Coup numéro 2.", kept, f"Nouvelles lettres : {drawn}.")
    assert await wall.page.evaluate("tongue") == "fr"
    await evening.send("take_back", move=2, what="rack")
    await hears(wall, "Le tirage est annulé.")
    await evening.send("take_back", move=1, what="word")
    await hears(wall, "Le mot jouer est retiré.")
    await expect(wall.page.locator(".dup-board .dup-tile")).to_have_count(0)
    await evening.send("place", move=1, word="JEU", coord="H6")
    await evening.send("finish", missing=0)
    await wall.sees("Classement final")
    names = await wall.page.evaluate(NAMES_ON_PAGES, 21)
    assert names == [LONG_NAME.format(table) for table in (200, *range(1, 200), 200, *range(1, 10))]


async def pages_of(visitor, paper):
    return len(re.findall(rb"/Type /Page\b", await visitor.page.pdf(format=paper)))


async def test_a_phone_joins_by_code_and_the_evening_is_printed(visit, server, guest):
    evening = await Evening().open(await guest(server), 18)
    phone = await visit("", device=PHONE)
    phone.expect_failures("404")
    await phone.link("Join with a code").tap()
    await phone.page.get_by_label("code").fill("AAAAAA" if evening.code != "AAAAAA" else "BBBBBB")
    await phone.press("Enter")
    await expect(phone.page.get_by_role("alert")).to_contain_text("code")
    await phone.go(f"duplicate/code/{evening.code.lower()}")
    await phone.button("Join as a player").tap()
    await phone.give_name(fresh_name("Phone"))
    await evening.until(lambda view: len(view["standings"]) == 19)

    for move, (rack, word, coord) in enumerate(MOVES, 1):
        await evening.draw(rack)
        await evening.send("close")
        await evening.send("place", move=move, word=word, coord=coord)
        await evening.send("record", move=move, tables=evening.tables[1:], word=word, coord=coord)
    await evening.send("record", move=1, tables=[1], word="JEU", coord="H6", claimed=21)
    await phone.go(f"duplicate/print/{evening.game}/records")
    await expect(phone.page.get_by_role("article")).to_have_text([re.compile(phone.name)])
    assert await phone.page.evaluate("document.documentElement.scrollWidth") == 360

    def address(what):
        return f"duplicate/print/{evening.game}/{what}?code={evening.invitation}"

    a4 = {"viewport": {"width": round(186 * MM), "height": 800}}
    desk = await visit(address("records"), device=a4, color_scheme="dark")
    records = desk.page.get_by_role("article")
    await expect(records).to_have_count(19)
    await expect(records.first).to_contain_text(LONG_NAME.format(1))
    await expect(records.first.locator("tbody td")).to_have_text(
        [
            *(
                "1",
                "JOUERST",
                "JOUER H4",
                "40",
                "JEU H6 Warning: 21 claimed for 20.",
                "20",
                "−20",
                "20",
            ),
            *("2", "ST+AEILN", "JAIS 4H", "11", "– No slip has been entered.", "0", "−11", "20"),
        ]
    )
    await expect(records.first).to_contain_text(
        "Total 20 of 51 · Negative −31 · 39.21% · Rank 18 of 19"
    )
    await desk.page.emulate_media(media="print")
    await expect(desk.page.locator(":is(a, button, select, h1):visible")).to_have_count(0)
    await expect(records.first).to_have_css("color", "rgb(0, 0, 0)")
    await expect(desk.page.locator("html")).to_have_css("color-scheme", "light")
    assert await desk.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    # Records that were split would fill fewer pages.
    height = (await records.last.bounding_box())["height"] / MM
    whole = math.ceil(19 / (255 // height))
    assert await pages_of(desk, "Letter") == whole > math.ceil(19 * height / 255)

    await desk.page.emulate_media(media="null")
    await desk.go(address("sheet"))
    await desk.sees("Provisional, after move 2")
    await expect(desk.page.get_by_role("row", name="JAIS").locator("td")).to_have_text(
        ["2", "ST+AEILN", "JAIS", "4H", "11", "51", "17"]
    )
    await expect(desk.page.get_by_label("Board").locator(".dup-word")).to_have_text(
        list("JOUERAIS")
    )
    assert await pages_of(desk, "A4") == 1

    await desk.link("Blank slips").click()
    await desk.sees("A page has 12 slips")
    assert await pages_of(desk, "Letter") == 1
    await desk.page.get_by_label("Number them").check()
    await desk.page.get_by_label("Player").select_option(label=f"7 · {LONG_NAME.format(7)}")
    await expect(desk.page.locator("[data-label=Table]")).to_have_text(["7"] * 24)
    await expect(desk.page.locator("[data-label=Move]")).to_have_text([*map(str, range(1, 25))])
    assert [await pages_of(desk, paper) for paper in ("A4", "Letter")] == [2, 2]
