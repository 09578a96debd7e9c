"""A club's table on a real server."""

from tests.integration.test_duplicate import thinking


class Club:
    """An arbitrated table with players on paper, as its arbiter uses it."""

    @classmethod
    async def open(cls, arbiter, *names):
        club = cls()
        options = {"table": True, "host_plays": False, "typed": True, "arbitration": {}}
        opened = await arbiter.open_game("duplicate", **options)
        club.arbiter, club.game = arbiter, opened["game_id"]
        club.invitation = opened["view"]["invitation"]
        club.path = f"/duplicate/tables/{club.game}"
        if names:
            await club.act("seat", tables=list(range(1, len(names) + 1)))
        await club.write(players=[{"table": n, "name": it} for n, it in enumerate(names, 1)])
        return club

    def act(self, kind, by=None, **fields):
        return (by or self.arbiter).command(self.game, kind, invitation=self.invitation, **fields)

    def write(self, by=None, **changes):
        body = {"invitation": self.invitation, **changes}
        return (by or self.arbiter).post(f"{self.path}/roster", body)

    def read(self, by=None, what="roster"):
        return (by or self.arbiter).get(f"{self.path}/{what}?invitation={self.invitation}")

    async def names(self, by=None):
        return {each["table"]: each["name"] for each in (await self.read(by))["players"]}

    async def play(self, *scores):
        """One move, whose top is 40, with each table's score."""
        await self.act("next", rack="EJORUXZ")
        await thinking(self.arbiter, self.game)
        await self.act("close")
        await self.act("place", move=1, word="jouer")
        for table, score in enumerate(scores, 1):
            await self.act("record", move=1, tables=[table], claimed=score)
