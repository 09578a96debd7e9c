"""A visitor at the workbench."""

import itertools

from playwright.async_api import expect


class Bench:
    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page

    def node(self, name):
        return self.page.locator(f".canvas .node[data-id='{name}'] .body")

    async def centre(self, name):
        box = await self.node(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def click_node(self, name):
        await self.page.locator(f".canvas .node[data-id='{name}']").click()

    async def press(self, *buttons):
        for name in buttons:
            await self.page.get_by_role("button", name=name, exact=True).first.click()

    async def turn_to(self, mode):
        await self.page.locator(".modes").get_by_role("link", name=mode).click()

    async def put(self, tool, x, y):
        await self.press(f"{tool} ({tool[0]})")
        await self.page.locator(".canvas").click(position={"x": x, "y": y})

    async def join(self, *path):
        await self.press("Arc (A)")
        for source, target in itertools.pairwise(path):
            await self.page.mouse.move(*await self.centre(source))
            await self.page.mouse.down()
            await self.page.mouse.move(*await self.centre(target), steps=3)
            await self.page.mouse.up()

    async def has_fired(self, *transitions):
        await expect(self.page.locator(".sequence .fired")).to_have_text(list(transitions))

    async def has_size(self, size):
        await expect(self.page.get_by_label(f"Drawing of the net: {size}")).to_be_visible()

    async def open_file(self, name, text):
        await self.press("Open")
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        await self.page.get_by_label("Choose a file").set_input_files(file)

    async def says(self, standing):
        await expect(self.page.locator(".net-title .badge")).to_have_text(standing)

    async def has_focus_somewhere(self):
        await expect(self.page.locator("main :focus, main:focus, dialog :focus")).to_have_count(1)

    async def stored_drafts(self):
        return await self.page.evaluate(
            "Object.keys(localStorage).filter(key => key.includes('net-draft')).length"
        )

    @property
    def name(self):
        return self.page.locator(".net-title input")

    async def save_as(self, name):
        await self.press("Save")
        await self.page.get_by_role("dialog").get_by_label("Name of the net").fill(name)
        await self.visitor.press("Enter")
