import asyncio

from ludolog.log.result import result_of
from ludolog.projections import follower as followers
from ludolog.runtime.tasks import cancel
from ludolog.store.results import posting
from tests.support.runs import dice_run
from tests.support.waiting import eventually


async def test_a_busy_follower_rests_until_someone_needs_the_latest(store, stack, monkeypatch):
    monkeypatch.setattr(followers, "_REST_PER_RESULT", 3600)
    monkeypatch.setattr(followers, "_LONGEST_REST", 3600)
    follower, pages = followers.Follower(store.results), []

    async def post(seeds):
        for seed in seeds:
            await store.results.stream.append(
                seed, posting(result_of(dice_run(seed).records[0])), 0
            )

    async def hear(page):
        pages.append(len(page))

    await post(range(3))
    stack.push_async_callback(cancel, asyncio.create_task(follower.run(hear)))
    await eventually(lambda: pages)
    for seed in (3, 4):
        await post([seed])
        await asyncio.sleep(0.3)
    assert await asyncio.wait_for(follower.catch_up(), 30) == 5
    assert pages == [3, 2]
