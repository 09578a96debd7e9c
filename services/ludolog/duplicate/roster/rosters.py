"""Answers the calls about a table's roster."""

from ludolog.contracts import moderation
from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import Caller
from ludolog.duplicate.contracts.roster import (
    Editing,
    RecentTable,
    RecentTables,
    Results,
    Roster,
    RosterNews,
    RosterQuery,
)
from ludolog.duplicate.roster.codes import Codes
from ludolog.duplicate.roster.results import entries, results
from ludolog.duplicate.roster.store import RosterStore, check_arbitrated, is_official
from ludolog.duplicate.roster.stored import StoredRoster, View
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.names import account_names


class Rosters:
    def __init__(self, bus: Bus, store: RosterStore, codes: Codes) -> None:
        self._bus = bus
        self._store = store
        self._codes = codes

    async def read(self, query: RosterQuery) -> RosterNews:
        """A tag is random, so whoever knows it has seen the roster, and the game is left alone."""
        stored = await self._store.get(query.game)
        if stored and stored.tag == query.known:
            return RosterNews(roster=None)
        view = await self._store.view(query.game, query.player, query.invitation)
        stored = stored or StoredRoster(1, view["host"])
        return RosterNews(roster=await self._shown(query.game, stored, view))

    async def edit(self, editing: Editing) -> Roster:
        game, player, changes = editing.game, editing.player, editing.changes
        rights = await self._bus.ask(moderation.RIGHTS, Caller(player=player))
        if changes.adds_text:
            moderation.check_not_muted(rights)
        if moderates := rights.moderator and not changes.adds_text:
            await self._record_erasure(editing)

        def change(roster: StoredRoster, view: View) -> None:
            if not (moderates or is_official(player, view)):
                cause = "Only the arbiter and the correctors can change the roster."
                raise Refusal("forbidden", cause, reason="not_a_corrector")
            before = roster.texts
            roster.change(changes, view["standings"])
            if not (moderates or player == view["host"] or before <= roster.texts):
                cause = "Only the arbiter can change or erase what the roster already holds."
                raise Refusal("forbidden", cause, reason="not_the_arbiter")

        stored, view = await self._store.update(game, change, player, changes.invitation)
        return await self._shown(game, stored, view)

    async def _record_erasure(self, editing: Editing) -> None:
        """At another's table a moderator may take text away, on the record."""
        game, player = editing.game, editing.player
        view = await self._store.view(game, player, editing.changes.invitation)
        check_arbitrated(view)
        if player != view["host"]:
            act = moderation.Act(
                type="erase_names", time=now_ms(), by=player, player_id=view["host"], game_id=game
            )
            await self._bus.ask(moderation.RECORD, act)

    async def recent(self, caller: Caller) -> RecentTables:
        recent, _ = await self._store.recent(caller.player)
        tables = [
            RecentTable(game_id=game, time=time, title=stored.title, names=len(stored.people))
            for game, time in recent.tables
            if (stored := await self._store.get(game)) and stored.people
        ]
        return RecentTables(tables=tables)

    async def results(self, query: RosterQuery) -> Results:
        view = await self._store.view(query.game, query.player, query.invitation)
        check_arbitrated(view)
        stored = await self._store.get(query.game) or StoredRoster(1, view["host"])
        players = [each["player_id"] for each in view["standings"] if each["player_id"]]
        return results(query.game, stored, view, await account_names(self._bus, players))

    async def _shown(self, game: GameId, stored: StoredRoster, view: View) -> Roster:
        options = view["options"]
        has_code = options["table"] and view["host"] and view["status"] != "finished"
        people = entries(stored, view) if options["arbitration"] else []
        return Roster(
            tag=stored.tag,
            title=stored.title,
            code=await self._codes.of(game, view["invitation"]) if has_code else None,
            players=sorted(people, key=lambda it: it.table),
        )
