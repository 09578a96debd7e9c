"""A visitor's hands on tower defense, and the frames that their page is sent."""

import msgpack
from playwright.async_api import expect

from tests.browser.visitor import eventually, fresh_name

COLUMNS, ROWS, TILE = 20, 12, 256


class Post:
    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.round = self.frame = None
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._overhear))

    def _overhear(self, payload):
        message = msgpack.unpackb(payload)
        if message["type"] == "snapshot":
            self.round, self.frame = message["view"], message["view"]["frame"]
        for event in message.get("events", ()):
            self.frame = event

    async def enlist(self):
        """From the home page to the main menu, as a stranger."""
        await self.click("Defend the core")
        await self.visitor.give_name(fresh_name("Defender"))
        await self.click("Enter", "Sign up")
        await self.is_on("Main menu")
        return self

    async def click(self, *buttons):
        """Each by how its name begins."""
        for name in buttons:
            await self.page.locator(f"role=button[name=/^{name}\\b/]").last.click()

    async def back(self, *screens):
        """Through these screens, one after the other."""
        for title in screens:
            await self.page.keyboard.press("Escape")
            await self.is_on(title)

    async def is_on(self, title):
        await expect(self.page.get_by_role("heading", name=title, exact=True)).to_be_focused()

    async def start(self, button="Start"):
        self.round = self.frame = None
        await self.click(button)
        await self.frame_when(lambda frame: frame["tick"] > 0)

    async def frame_when(self, holds, seconds=60):
        async def latest():
            return self.frame

        return await eventually(latest, lambda frame: frame and holds(frame), seconds)

    async def spot(self, x, y):
        """Where a point of the map is in the window. An upright phone has the map on its side."""
        box = await self.page.locator(".td-field").bounding_box()
        across, down = x / TILE / COLUMNS, y / TILE / ROWS
        if box["height"] > box["width"]:
            across, down = down, across
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    async def tile(self, column, row):
        return await self.spot((column + 0.5) * TILE, (row + 0.5) * TILE)

    async def build(self, key, column, row):
        await self.page.keyboard.press(key)
        await self.page.mouse.click(*await self.tile(column, row))
        await self.frame_when(lambda frame: COLUMNS * row + column in frame["structures"][::3])
