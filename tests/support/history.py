from tests.support.waiting import eventually


async def listed(client, count, **query):
    """The page of ended games, once the leaderboard service has counted so many."""

    async def page():
        return (found := await client.get("/games", **query))["total"] == count and found

    return await eventually(page)
