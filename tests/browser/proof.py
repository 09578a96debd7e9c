"""What a result's page says was proven, held against the log itself."""

import asyncio
import io
import re

from playwright.async_api import expect

from ludolog.log.export import ExportReader
from ludolog.log.verify import Sound, verify_game
from tests.browser.visitor import LAN_HOST
from tests.support.exports import KINDS

SEED = ", and you helped draw the seed"


def line(visitor):
    return visitor.page.locator(".proof-line")


async def fetched(visitor, path):
    url = f"{visitor.url.replace(LAN_HOST, '127.0.0.1')}/api/v1/{path}"
    return await (await visitor.page.request.get(url)).body()


async def log_of(visitor, game):
    return next(ExportReader(io.BytesIO(await fetched(visitor, f"games/{game}/log"))).games())


async def own_coverage(visitor):
    """In the game whose result is shown."""
    page = visitor.page
    name = await page.locator(".proof a[download$='.ludolog']").get_attribute("download")
    log = await log_of(visitor, name.removesuffix(".ludolog"))
    sound = await asyncio.to_thread(verify_game, log, KINDS)
    assert isinstance(sound, Sound), sound
    facts = await page.evaluate("fetch('api/v1/server').then(answer => answer.json())")
    return sound.coverage[facts["you"]["player_id"]]


async def has_signed_all(visitor, seed=SEED):
    own = await own_coverage(visitor)
    assert own.signed_commands == own.commands, own
    assert own.contributed or not seed
    count = own.inputs or own.commands
    moves = "one move" if count == 1 else f"{count:,} moves"
    await expect(line(visitor)).to_have_text(
        f"The log holds exactly your {moves}, signed by you{seed}."
    )


async def says_all_is_signed(visitor):
    """For a game whose rules the tests do not have."""
    signed = re.compile(rf"^The log holds exactly your .*, signed by you{SEED}\.$")
    await expect(line(visitor)).to_have_text(signed)
