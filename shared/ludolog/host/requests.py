"""A worker's answers to the calls about one game."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Final

from cachetools import TTLCache

from ludolog.contracts import games
from ludolog.contracts.games import CommandRequest, GameAnswer, NewCommand, SeatQuery, ViewQuery
from ludolog.contracts.ids import GameId, PlayerId, random_id
from ludolog.contracts.message import Call
from ludolog.contracts.packing import pack, read_json
from ludolog.contracts.refusal import Refusal, malformed, no_such_game, unavailable
from ludolog.contracts.signing import SigningTerms
from ludolog.host.access import Gate
from ludolog.host.actor import GameActor, Surroundings
from ludolog.host.film import Films
from ludolog.host.partition import Partition
from ludolog.host.process_manager import ProcessManager
from ludolog.host.quotas import Quotas
from ludolog.host.reading import read_fields, read_request
from ludolog.host.signed_requests import (
    contribute,
    entered_key,
    offer_in,
    play_request,
    signing_terms,
)
from ludolog.log.aggregate import Aggregate
from ludolog.log.outcome import outcome_of
from ludolog.log.record import command_hash
from ludolog.log.signing.notes import Required
from ludolog.runtime.clock import now_ms
from ludolog.sdk.capabilities import Bulletins, Details, OnePerPlayer, Seating
from ludolog.sdk.draws import new_seed
from ludolog.sdk.moves import Command
from ludolog.store.repository import Repository
from ludolog.store.stream import Conflict

Handler = Callable[[Any], Awaitable[Any]]

_MOST_COMMITTED: Final = 20_000
_COMMITTED_SECONDS: Final = 120


async def _while_owned(handler: Handler, request: Any) -> Any:
    """A read that waits for an append learns that the partition has another owner now."""
    try:
        return await handler(request)
    except Conflict:
        raise unavailable() from None


class Requests:
    def __init__(
        self,
        surroundings: Surroundings,
        partition: Callable[[GameId], Partition],
        quotas: Quotas,
        process_manager: ProcessManager,
    ) -> None:
        self._plugin, self._secret = surroundings.plugin, surroundings.secret
        self._keys = surroundings.keys
        self._committed = TTLCache[GameId, bytes](_MOST_COMMITTED, _COMMITTED_SECONDS)
        """The seeds of games that their players are about to open."""
        self._partition = partition
        self._quotas = quotas
        self._process_manager = process_manager
        self._films = Films(self._with_records)
        handlers: dict[Call[Any, Any], Handler] = {
            games.OPEN: self._open,
            games.ARRANGE: self._arrange,
            games.COMMAND: self._command,
            games.COMMIT: self._commit,
            games.SIGNING: self._signing,
            games.CONTRIBUTE: self._contribute,
            games.VIEW: self._view,
            games.PEEK: self._peek,
            games.PROGRESS: self._progress,
            games.OUTCOME: self._outcome,
            games.BULLETIN: self._bulletin,
            games.DETAILS: self._details,
            games.PART: self._part,
            games.SEAT: self._seat,
            games.MATCH: self._match,
            games.FILM: self._film,
        }
        self.handlers = {call: partial(_while_owned, it) for call, it in handlers.items()}

    async def _repository(self, game: GameId) -> Repository:
        return await self._partition(game).repository()

    async def _open(self, request: CommandRequest) -> GameAnswer:
        game, player, body = request.game, request.player, read_json(NewCommand, request.body)
        rules = self._plugin.rules_for(body.type)
        if (only := rules.capability(OnePerPlayer)) and body.id != only.id:
            raise malformed(f'id: You have one game of this kind; open it as "{only.id}".')
        command, command_id = read_request(rules, body), command_hash(game, player, body.id)
        created: list[GameAnswer] = []

        async def create() -> Aggregate:
            seed = self._committed.get(game) or new_seed()
            opened = Aggregate(game, self._plugin, rules, seed)
            offer = await offer_in(body, self._keys, opened, player)
            async with self._quotas.opening(game, player, command):
                play_request(opened, now_ms(), player, command, command_id, offer)
                self._committed.pop(game, None)
                await (await self._repository(game)).add(opened, command_id)
            created.append(Gate(opened, self._secret).answer(player))
            return opened

        await self._partition(game).actor(game, create)
        return created[0] if created else await self._first_answer(game, 0, player, command)

    async def _arrange(self, arrangement: games.Arrangement) -> GameAnswer:
        game, rules = arrangement.game, self._plugin.rules_for(arrangement.command["type"])
        command = read_fields(rules, arrangement.command)

        async def create() -> Aggregate:
            # A game that the server opens in a player's name is not held against their share.
            async with self._quotas.opening(game, None, command):
                opened = Aggregate(game, self._plugin, rules, new_seed())
                if arrangement.signed:
                    opened.signing.write(Required())
                opened.play(now_ms(), arrangement.opener, command)
                await (await self._repository(game)).add(opened, None)
                return opened

        return await (await self._partition(game).actor(game, create)).look(None)

    async def _commit(self, query: SeatQuery) -> SigningTerms:
        """For a game that does not exist yet. If it does, opening it gives its own commitment."""
        seed = self._committed[query.game] = self._committed.get(query.game) or new_seed()
        game = Aggregate(query.game, self._plugin, self._plugin.rules_for("open"), seed)
        return signing_terms(game, query.player)

    async def _signing(self, query: ViewQuery) -> SigningTerms:
        actor, player = await self._partition(query.game).actor(query.game), query.player
        assert player

        def look() -> SigningTerms:
            actor.gate.check_live(player, query.invitation)
            return signing_terms(actor.game, player)

        return await actor.note(look)

    async def _contribute(self, request: games.ContributionRequest) -> SigningTerms:
        actor, player = await self._partition(request.game).actor(request.game), request.player
        signer = await entered_key(self._keys, actor.game, player, request.contribution.key)

        def write() -> SigningTerms:
            actor.gate.check_live(player, request.invitation)
            # The host, a room or another tab may have taken the seat since the terms were read.
            if signer and actor.game.involves(player):
                contribute(actor.game, signer, request.contribution)
            return signing_terms(actor.game, player)

        return await actor.note(write)

    async def _command(self, request: CommandRequest) -> GameAnswer:
        game, player, body = request.game, request.player, read_json(NewCommand, request.body)
        actor = await self._partition(game).actor(game)
        command = read_request(actor.game.rules, body)
        command_id = command_hash(game, player, body.id)
        admit = partial(self._quotas.check_bots, game, actor.game.state, command)
        offer = await offer_in(body, self._keys, actor.game, player)
        outcome = await actor.command(player, command_id, command, body.invitation, admit, offer)
        if not isinstance(outcome, GameAnswer):
            outcome = await self._first_answer(game, outcome, player, command)
        return outcome.with_only(request.keys)

    async def _first_answer(
        self, game: GameId, record: int, player: PlayerId, command: Command
    ) -> GameAnswer:
        then = await (await self._repository(game)).as_after(game, record, command)
        return Gate(then, self._secret).answer(player)

    async def _view(self, query: ViewQuery) -> GameAnswer:
        """A viewer does not have to wait for the process manager's next round."""
        actor = await self._partition(query.game).actor(query.game)
        answer = await self._look(actor, query)
        if await self._process_manager.advance(actor):
            return await self._look(actor, query)
        return answer

    async def _look(self, actor: GameActor, query: ViewQuery) -> GameAnswer:
        answer = await actor.read(partial(_live_look, actor.gate, query))
        return answer or await self._delayed_look(query)

    async def _delayed_look(self, query: ViewQuery) -> GameAnswer:
        delays = self._partition(query.game).delays
        return await delays.look(query.game, query.player, query.invitation)

    async def _peek(self, query: ViewQuery) -> GameAnswer:
        """As a view, but a saved game stays where it is. Taking it over would add to its log."""
        if actor := self._partition(query.game).loaded(query.game):
            return await self._look(actor, query)
        if (game := await (await self._repository(query.game)).load(query.game)) is None:
            raise no_such_game()
        return _live_look(Gate(game, self._secret), query) or await self._delayed_look(query)

    async def _progress(self, query: ViewQuery) -> games.Progress:
        """This loads nothing, and so wakes no saved game."""
        return games.Progress(
            ended=await (await self._repository(query.game)).has_ended(query.game)
        )

    async def _outcome(self, query: ViewQuery) -> games.Ending:
        repository = await self._repository(query.game)
        if not await repository.has_ended(query.game):
            return games.Ending(outcome=None)
        return games.Ending(outcome=pack(outcome_of((await repository.log_of(query.game)).records)))

    async def _bulletin(self, query: games.BulletinQuery) -> games.Bulletin:
        actor = await self._partition(query.game).actor(query.game)
        if (bulletins := actor.game.rules.capability(Bulletins)) is None:
            raise malformed("This game has no bulletin.")
        packed = await actor.read(lambda: pack(bulletins.since(actor.game.state, query.after)))
        return games.Bulletin(packed=packed)

    async def _details(self, query: games.DetailsQuery) -> games.Details:
        actor = await self._partition(query.game).actor(query.game)
        game = actor.game
        if (details := game.rules.capability(Details)) is None:
            raise malformed("This game has no details.")

        def look() -> games.Details:
            actor.gate.check_live(query.player, query.invitation)
            found = details.look_up(game.state, query.about)
            return games.Details(game_id=game.id, version=game.version, details=found)

        return await actor.read(look)

    async def _part(self, query: SeatQuery) -> games.Part:
        """A game whose clock runs is always in memory, so this loads nothing."""
        if (actor := self._partition(query.game).loaded(query.game)) is None:
            return games.Part(clock_runs=False, is_out=False)
        game, is_out = actor.game, actor.game.is_over_for(query.player)
        clock_runs = not is_out and game.participation.clock_runs(game.state, query.player)
        return games.Part(clock_runs=clock_runs, is_out=is_out)

    async def _seat(self, query: SeatQuery) -> games.SeatReport:
        actor = await self._partition(query.game).actor(query.game)
        game, player = actor.game, query.player
        return await actor.read(
            lambda: games.SeatReport(seated=player in game.seated, is_out=game.is_over_for(player))
        )

    async def _match(self, order: games.MatchOrder) -> games.MatchReport:
        actor = await self._partition(order.game).actor(order.game)
        if order.command:
            command = actor.game.rules.command_types.parse(order.command)
            admit = partial(self._quotas.check_bots, order.game, actor.game.state, command)
            command_id = command_hash(order.game, PlayerId(""), random_id())
            await actor.command(None, command_id, command, None, admit)
        if report := await actor.read(partial(_match_report, actor)):
            return report
        raise Refusal("wrong_state", "Only a room has a rematch.", reason="malformed")

    async def _film(self, query: games.FilmQuery) -> games.Film:
        return games.Film(packed=await self._films.reel(query.game, query.start))

    async def _with_records(self, game_id: GameId) -> tuple[Aggregate, list[bytes]]:
        game = (await self._partition(game_id).actor(game_id)).game
        repository = await self._repository(game_id)
        return game, (await repository.log_of(game_id)).records


def _live_look(gate: Gate, query: ViewQuery) -> GameAnswer | None:
    """None for someone who may see the game only after its delay."""
    return None if gate.delay_for(query.player) else gate.look(query.player, query.invitation)


def _match_report(actor: GameActor) -> games.MatchReport | None:
    game, room = actor.game, actor.game.state
    seating = game.rules.capability(Seating)
    if not (seating and game.summary and (lineup := seating.lineup(room))):
        return None
    return games.MatchReport(
        game=game.id,
        summary=game.summary,
        invitation=actor.gate.invitation,
        arranged=room.arranged,
        host=room.host,
        closed=room.closed,
        ready=[seat.player for seat in room.seats if seat.player and seat.ready],
        options=lineup.options,
        seats=lineup.seats,
    )
