"""Tower defense on a real server, as its page plays it."""

import asyncio

from tests.support.defenders import Defender

AIR_SHOT = {"type": "shoot", "aim": [0, 0]}


class Tab:
    """One player's page."""

    def __init__(self, client):
        self.client = client

    async def open(self):
        opened = await self.client.post("/games", {"game": "towerdefense", "id": "profile"})
        self.id = opened["game_id"]
        return self

    async def look(self):
        return (await self.client.get(f"/games/{self.id}"))["view"]

    async def order(self, kind, **fields):
        return (await self.client.command(self.id, kind, **fields))["view"]

    async def fire(self, transitions):
        for transition in transitions.split():
            view = await self.order("fire", transition=transition)
        return view

    async def start(self, transition):
        await self.fire(transition)
        return (await self.look())["round"]

    async def register(self):
        await self.open()
        await self.fire("t1")
        await self.order("register", colour=3)
        return self

    async def look_until(self, screen):
        async with asyncio.timeout(60):
            while (view := await self.look())["screen"] != screen:
                await asyncio.sleep(0.05)
        return view

    async def play(self, game, until=None, on_frame=None, **style):
        """To the end, or to a tick at which it gives up. It opens with a shot into the air."""
        socket, frames, answered = self.client.watch(game), [], None
        async with asyncio.timeout(120):
            async for message in socket.messages():
                if message["type"] == "snapshot":
                    view, bot = message["view"], Defender(message["view"], **style)
                    await socket.send({"type": "resume"} if view["pause"] else AIR_SHOT)
                for frame in message.get("events", ()):
                    frames.append(frame)
                    if on_frame:
                        on_frame(frame)
                    # On a quick server frames come in bursts, and a socket's rate is limited.
                    if answered != (answered := message["time"] // 100):
                        late = until and frame["tick"] > until
                        for command in [{"type": "give_up"}] if late else bot.answer(frame):
                            await socket.send(command)
        return view["result"], frames


def fired_in(frames):
    return {f"t{number}" for frame in frames for number in frame["fired"]}


async def tour(tab):
    """Every transition of the net, from a newcomer's main menu. Bonuses may take several tries."""
    await tab.order("restart")
    await tab.fire("t1 t27 t29 t30 t31 t32 t33 t34")
    for page, change, way_out in (
        ("t29", {"volume": 20}, "t38"),
        ("t31", {"shake": False}, "t39"),
        ("t33", {"keys": "arrows"}, "t38"),
    ):
        await tab.fire(page)
        await tab.order("change", settings=change)
        await tab.fire(way_out)
    await tab.fire("t28 t14 t15 t14 t18 t25 t102 t103")
    await _hold(tab)
    await tab.fire("t19 t16 t17 t16 t20 t21")
    await _campaign(tab)
    await tab.fire("t22 t105 t106 t107 t108 t109 t110 t23 t22")
    for shelf, item in (("t105", "repeater"), ("t107", "tar"), ("t109", "mortar")):
        await tab.fire(shelf)
        await tab.order("buy", item=item)
        await tab.fire("t120")


async def _hold(tab):
    fired = set()
    while not {"t80", "t81", "t91", "t94"} <= fired:
        _, frames = await tab.play(await tab.start("t26"), until=800, builds="t80" in fired)
        fired |= fired_in(frames)
        await tab.look_until("score")
        await tab.fire("t96")
        await tab.look_until("rank")
        await tab.fire("t99")


async def _campaign(tab):
    fired, coins, idle = set(), 0, {"shoots": False, "builds": False}
    while not {"t52", "t53", "t63", "t64", "t65"} <= fired or coins < 360:
        await tab.order("choose", level=1, difficulty="hard")
        style = idle if not fired else {"builds": "t52" in fired}
        result, frames = await tab.play(await tab.start("t24"), **style)
        closing = "t66" if result["outcome"] == "victory" else "t70"
        fired |= fired_in(frames) | {"t65" if closing == "t66" else "t64"}
        await tab.look_until(result["outcome"])
        coins = (await tab.fire(closing))["coins"]
