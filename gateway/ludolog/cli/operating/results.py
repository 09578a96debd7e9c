"""An operator's work on results: voiding one, and counting all of them again."""

from nats.aio.msg import Msg

from ludolog.auth.operator import Operator
from ludolog.cli.operating.access import roll_call
from ludolog.contracts.ids import TOURNAMENT, GameId, is_game_id, kind_of
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.refusal import no_such_game
from ludolog.projections.projection import rebuild_subject
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.plugins import installed_games
from ludolog.store.events import EventStore, stored_kinds


async def void(bus: Bus, game: str) -> bool:
    """False if it was void already."""
    kinds = set(await stored_kinds(bus)) - {TOURNAMENT}
    if not is_game_id(game) or kind_of(GameId(game)) not in kinds:
        raise no_such_game()
    store = EventStore(bus, kind_of(GameId(game)))
    await store.check_has_result(GameId(game))
    await Operator(bus).record("void", game_id=game)
    return await store.results.rule(Ruling("voided", GameId(game), now_ms()))


async def rebuild(bus: Bus, service: str) -> int:
    """Wait for every process of the service that lives so long; return how many there were."""
    projecting = ["leaderboard", *(s for it in installed_games().values() for s in it.projecting)]
    if service not in projecting:
        raise Fatal(f"{service!r} keeps no projection; choose from {', '.join(projecting)}.")
    done: set[str] = set()

    def hear(message: Msg) -> None:
        done.add(message.data.decode())

    async def running() -> set[str]:
        beats = (await roll_call(bus)).alive()
        return {beat.instance for beat in beats if beat.service == service and beat.ready}

    await bus.listen(inbox := bus.client.new_inbox(), hear)
    asked = await running()
    await bus.publish(rebuild_subject(service), b"", inbox)
    while not asked <= done:
        asked &= await running()
    if not done:
        raise Fatal(f"No {service} process was running long enough to rebuild.")
    return len(done)
