import asyncio
import inspect

from ludolog.contracts.refusal import Refusal


async def eventually(check, seconds=60):
    """The first true result of `check`, which may be async and may find the server unavailable."""
    async with asyncio.timeout(seconds):
        while True:
            try:
                outcome = check()
                if outcome := await outcome if inspect.isawaitable(outcome) else outcome:
                    return outcome
            except Refusal as refusal:
                if refusal.code != "unavailable":
                    raise
            await asyncio.sleep(0.05)
