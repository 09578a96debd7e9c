"""Someone at a browser, who knows only what the page shows and what the public API answers."""

import asyncio
import itertools
import re
import time
from functools import partial
from urllib.parse import urlsplit

from playwright.async_api import expect

from ludolog.tetris.engine.pieces import CELLS, shape_of

DESKTOP = {"viewport": {"width": 1100, "height": 640}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

WITH_MOTION = {"reduced_motion": "no-preference"}
LAN_HOST = "club.test"
DRAWN_ROWS = 23
# A page asks for a game's terms of signing before it knows whether it may see that game.
UNSEEN = r"status of 40[1349] .*/signing(\?|$)"
COMMANDS = r"/api/v1/(games$|(games|tournaments)/[^/]+/commands)"
GAME = r"tetris-\w{16}"
# What a page asks for by itself may be on its way when its account is left.
UNASKED = r"me/(games|settings|tournaments|keys)|nets|games/[^/]+/(contribution|log)"
OVERTAKEN = rf"status of 40[19] .*/api/v1/({UNASKED})(\?invitation=\w+)?$"

# Which cells of a well's canvas are opaque, bottom row first. Ghosts are not.
READ_WELL = """canvas => {
    const size = canvas.width / 10;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const alpha = (x, y) => data[4 * (Math.floor(y) * canvas.width + Math.floor(x)) + 3];
    return Array.from({ length: canvas.height / size }, (_, y) =>
        Array.from({ length: 10 }, (_, x) =>
            alpha((x + 0.5) * size, canvas.height - (y + 0.5) * size) === 255 ? '#' : '.',
        ).join(''));
}"""

# A browser cannot be handed a gamepad, so the page is shown one.
PLUG_IN_GAMEPAD = """() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { index: 0, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [pad, null];
}"""

_numbers = itertools.count(1)


def fresh_name(stem):
    """Tests share a server, on which a name can be taken only once."""
    return f"{stem} {next(_numbers)}"


async def eventually(ask, holds=bool, seconds=30):
    deadline = time.monotonic() + seconds
    while not holds(answer := await ask()):
        assert time.monotonic() < deadline, f"gave up waiting; the last answer was {answer!r}"
        await asyncio.sleep(0.03)
    return answer


def picture(board):
    """What a board of the view should look like to `Visitor.drawn`."""
    filled = {(n % 10, n // 10) for n, cell in enumerate(bytes.fromhex(board["cells"])) if cell}
    if not board["outcome"]:
        cells = CELLS[shape_of(board["piece"])][board["turn"]]
        filled |= {(board["x"] + dx, board["y"] + dy) for dx, dy in cells}
    return ["".join(".#"[(x, y) in filled] for x in range(10)) for y in range(DRAWN_ROWS)]


class Visitor:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        # A page's news socket is cut with whatever a test does to its server or its account.
        self._expected = ["/api/v1/news' failed"]
        self._shown = None
        self._commands, self._excused = set(), []
        page.on("request", self._note_command)
        page.on("console", self._note)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _note(self, message):
        # Chromium reports a breach of the content security policy as a console error too.
        said = f"{message.text} {message.location['url']}"
        path = urlsplit(message.location["url"]).path
        if message.type == "error" and not (
            any(text in message.text or path.endswith(text) for text in self._expected)
            or re.search(f"{OVERTAKEN}|{UNSEEN}", said)
        ):
            self.errors.append(said)
            self._excuse()

    def _note_command(self, request):
        """A tab learns that another has played from a 409, and signs the same command again."""
        if re.search(COMMANDS, request.url):
            command = request.url, request.post_data_json["id"]
            if command in self._commands:
                self._excused.append(request.url)
                self._excuse()
            self._commands.add(command)

    def _excuse(self):
        for error in [each for each in self.errors if "status of 409" in each]:
            if (url := error.rpartition(" ")[2]) in self._excused:
                self._excused.remove(url)
                self.errors.remove(error)

    def expect_failures(self, *texts):
        """Chromium logs every refused request, even one that the page goes on to explain."""
        self._expected += texts

    def expect_outage(self):
        """Which error a request meets depends on how far it had come when the server died."""
        self.expect_failures("net::ERR_", "503", "WebSocket")

    async def go(self, address):
        await self.page.goto(f"{self.url}/#/{address}")

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def link(self, name):
        return self.page.get_by_role("link", name=name).first

    async def sees(self, text):
        await expect(self.page.get_by_text(text).first).to_be_visible()

    async def give_name(self, name):
        self.name = name
        await self.page.get_by_label("Your name").fill(name)
        await self.page.keyboard.press("Enter")

    async def start(self, button, name=None):
        """From the home page to a running game, as a stranger."""
        await self.button(button).click()
        await self.give_name(name or fresh_name("Player"))
        await self.wait_until_running()

    async def wait_until_running(self, after_frame=0):
        """The server has had keys from this page, which sends none before the countdown ends."""
        await expect(self.page.locator(".nameplate.yours")).to_be_visible()
        seat = int(await self.own_field.get_attribute("data-seat"))
        await self.board_when(lambda board: board["frame"] > after_frame, seat)

    @property
    def game_id(self):
        """In a room, it is the match that the page was last seen to show."""
        return self._shown if "#/room/" in self.page.url else re.search(GAME, self.page.url)[0]

    async def shown_game(self):
        if "#/room/" in self.page.url:
            self._shown = await self.page.locator("[data-game]").get_attribute("data-game")
        return self.game_id

    @property
    def own_field(self):
        return self.page.locator(".playfield:has(> .nameplate.yours)")

    def field(self, seat):
        return self.page.locator(f".playfield[data-seat='{seat}']")

    def canvas(self, seat=0):
        return self.field(seat).locator("> .well canvas")

    async def drawn(self, seat=0):
        return await self.canvas(seat).evaluate(READ_WELL)

    async def sees_drawn(self, pictures):
        for seat, expected in enumerate(pictures):
            await eventually(partial(self.drawn, seat), expected.__eq__)

    async def sees_board_as_served(self, seat):
        """Between two steps of gravity, the drawn board and the server's are the same."""

        async def both():
            return await self.drawn(seat), picture(await self.board(seat))

        return (await eventually(both, lambda pair: pair[0] == pair[1]))[0]

    async def view(self):
        ask = "id => fetch(`api/v1/games/${id}`).then(answer => answer.json())"
        game = await self.shown_game()
        answer = await eventually(lambda: self.page.evaluate(ask, game), lambda a: "view" in a)
        return answer["view"]

    async def board(self, seat=0):
        return (await self.view())["seats"][seat]["board"]

    async def board_when(self, holds, seat=0):
        return await eventually(lambda: self.board(seat), lambda board: board and holds(board))

    async def seat_when(self, holds, seat=0):
        return await eventually(self.view, lambda view: holds(view["seats"][seat]))

    async def plug_in_gamepad(self):
        """The page's `pad` is then the gamepad."""
        await self.page.evaluate(PLUG_IN_GAMEPAD)

    async def top_out(self):
        await self.press(*["Space"] * 25)

    async def press(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)
