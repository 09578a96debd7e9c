"""What each process may reach on NATS, worked out from the installed games.

games.sh runs it in the image. With only Ludolog's own games, it prints nats/users.conf:

python deploy/cluster/access.py > deploy/cluster/nats/users.conf
"""

import sys
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field
from operator import add

from ludolog.cli.registry import processes
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.plugins import installed_games
from ludolog.sdk.plugin import GamePlugin

API = "$JS.API"
try:
    GAMES = list(installed_games().values())
except Fatal as error:
    sys.exit(str(error))


@dataclass
class Access:
    publish: list[str] = field(default_factory=list)
    subscribe: list[str] = field(default_factory=list)
    denied: list[str] = field(default_factory=list)
    """Exceptions to `publish`."""

    def __add__(self, other: "Access") -> "Access":
        return Access(*map(add, astuple(self), astuple(other)))


def together(parts: Iterable[Access]) -> Access:
    return sum(parts, Access())


def inbox(service: str) -> str:
    return f"_INBOX.ludolog-{service}.>"


def asks(*subjects: str) -> Access:
    return Access(publish=list(subjects))


def hears(*subjects: str) -> Access:
    return Access(subscribe=list(subjects))


def answers(subject: str, *callers: str) -> Access:
    """The gateway may call every service, and so may the operator's commands."""
    return hears(subject) + asks(*map(inbox, ("gateway", "operator", *callers)))


def asks_games(kind: str, *verbs: str) -> Access:
    return asks(*(f"game.{verb}.{kind}.*" for verb in verbs))


def calls_of(process: str) -> str:
    """Those of a game's own start with the name of the process that answers them."""
    if process in ("boards", "game", "live", "log", "ops"):
        sys.exit(f"A game's process cannot be named {process}, as Ludolog's own subjects are.")
    return f"{process}.>"


def on_stream(stream: str, *verbs: str) -> Access:
    return asks(*(f"{API}.STREAM.{verb}.{stream}" for verb in ("INFO", "MSG.GET", *verbs)))


def reads(stream: str) -> Access:
    return on_stream(stream) + asks(
        f"{API}.CONSUMER.CREATE.{stream}",
        *(f"{API}.CONSUMER.{verb}.{stream}.>" for verb in ("CREATE", "MSG.NEXT", "DELETE")),
    )


def opens(stream: str) -> Access:
    """Whoever starts first makes a stream, and notes that in the register."""
    register = on_stream("KV_ludolog_stores", "CREATE") + asks(f"$KV.ludolog_stores.{stream}")
    return on_stream(stream, "CREATE") + register


def follows(kind: str) -> Access:
    return opens(f"ludolog_log_{kind}") + reads(f"ludolog_log_{kind}")


def appends(kind: str) -> Access:
    return follows(kind) + asks(f"log.{kind}.*")


def writes(bucket: str, keys: str) -> Access:
    return on_stream(f"KV_{bucket}", "CREATE", "PURGE") + asks(f"$KV.{bucket}.{keys}")


def keeps(bucket: str, keys: str = ">") -> Access:
    return opens(f"KV_{bucket}") + writes(bucket, keys)


def leases(service: str) -> Access:
    return writes("ludolog_leases", f"{service}.>")


def hosts(kind: str, *callers: str) -> Access:
    live = hears(f"live.partition.{kind}.*", "live.worker.*", "ops.beat.gateway")
    return (
        appends(kind)
        + keeps("ludolog_unfinished", f"{kind}.*")
        + keeps("ludolog_secrets")
        + leases(kind)
        + answers(f"game.*.{kind}.*", *callers)
        + live
        + asks("live.gateway.*", "boards.unfinished_ids")
    )


def any_process(service: str) -> Access:
    return hears(inbox(service), "ops.metrics") + asks(f"ops.beat.{service}", inbox("gateway"))


SNAPSHOTS = (
    reads("OBJ_ludolog_snapshots")
    + on_stream("OBJ_ludolog_snapshots", "CREATE", "PURGE")
    + asks("$O.ludolog_snapshots.>", "$JS.FC.OBJ_ludolog_snapshots.>")
)


def projects(service: str) -> Access:
    return SNAPSHOTS + hears(f"ops.rebuild.{service}")


def waits(plugin: GamePlugin) -> Access:
    """What its process manager does."""
    kinds = (plugin.kind, *plugin.awaits)
    return asks("boards.ranking") + together(
        on_stream(f"ludolog_log_{kind}") + asks_games(kind, "arrange", "peek") for kind in kinds
    )


def game_host(plugin: GamePlugin) -> Access:
    kind, helpers = plugin.kind, plugin.processes[1:]
    callers = [it.kind for it in GAMES if it.process_manager and kind in (it.kind, *it.awaits)]
    access = hosts(kind, *callers) + together(map(keeps, plugin.buckets))
    if plugin.seating:
        access += asks(inbox("matchmaker"))
    if plugin.process_manager:
        access += waits(plugin)
    if kind in plugin.services:
        # Code of the game's own runs beside the host, and reaches its games through their owners.
        access += asks_games(kind, "peek", "command") + asks(inbox(kind))
    if plugin.routes:
        access += answers(calls_of(kind))
    return access + asks(*map(calls_of, helpers))


def game_processes(plugin: GamePlugin) -> dict[str, Access]:
    needs = {name: answers(calls_of(name), plugin.kind) for name in plugin.processes[1:]}
    needs[plugin.kind] = game_host(plugin)
    for name in plugin.projecting:
        needs[name] += follows(plugin.kind) + projects(name)
    return needs


def core_processes() -> dict[str, Access]:
    kinds = [it.kind for it in GAMES]
    rooms = [it.kind for it in GAMES if it.seating]
    return {
        "auth": keeps("ludolog_accounts")
        + answers("auth.>", "workbench")
        + asks("auth.revoked", "auth.erased"),
        "workbench": keeps("ludolog_nets")
        + answers("workbench.>")
        + hears("auth.erased")
        + asks("auth.names"),
        "matchmaker": leases("matchmaker")
        + answers("matchmaker.>")
        + together(asks_games(it, "arrange", "open", "command", "view", "seat") for it in rooms)
        + asks("boards.ranking", "live.notice"),
        "leaderboard": together(opens(f"ludolog_log_{kind}") for kind in kinds)
        + projects("leaderboard")
        + answers("boards.>", "matchmaker", *kinds),
        "audit": together(opens(f"ludolog_log_{kind}") for kind in kinds)
        + SNAPSHOTS
        + appends("ledger")
        + leases("audit")
        + answers("audit.>"),
        "gateway": asks(f"{API}.STREAM.INFO.KV_ludolog_stores")
        + asks("auth.>", "audit.>", "boards.>", "game.>", "matchmaker.>", "workbench.>")
        + asks(*(calls_of(name) for it in GAMES if it.routes for name in it.processes))
        + asks("live.partition.>", "live.worker.*", "live.notice", "ops.metrics")
        + hears("live.gateway.*", "live.notice", "auth.revoked", "ops.beat.*"),
    }


def streams_in(access: Access) -> set[str]:
    return {it.split(".")[-1] for it in access.publish if it.startswith(f"{API}.STREAM.INFO.")}


def with_every_log(own: Access, everyones: Access) -> Access:
    """The logs of uninstalled games too, whose names are not known here.

    A wildcard cannot match part of a stream's name. So this allows reading all streams, and then
    denies each one that any process knows and that is not a game's log.
    """
    others = streams_in(everyones) - {f"ludolog_log_{it.kind}" for it in GAMES}
    denied = set(together(map(reads, others)).publish) - set(own.publish)
    return own + reads("*") + Access(denied=list(denied))


def all_processes() -> dict[str, Access]:
    needs = core_processes()
    for plugin in GAMES:
        taken = streams_in(together([hosts(plugin.kind), *needs.values()]))
        for bucket in (each for each in plugin.buckets if f"KV_{each}" in taken):
            sys.exit(f"The game {plugin.kind} cannot have the bucket {bucket}, which is another's.")
        needs |= game_processes(plugin)
    everyones = together(needs.values())
    for name in ("leaderboard", "audit", "gateway"):
        needs[name] = with_every_log(needs[name], everyones)
    return {name: any_process(name) + needs[name] for name in processes()}


def _user(name: str, access: Access) -> str:
    def listed(subjects: list[str]) -> str:
        return "[" + "".join(f'\n        "{each}"' for each in sorted(set(subjects))) + "\n      ]"

    publish = listed(access.publish)
    if access.denied:
        publish = f"{{ allow: {publish}, deny: {listed(access.denied)} }}"
    return f"""\
    {{ user: {name}, password: ${name.upper()}_PASSWORD, permissions: {{
      publish: {publish}
      subscribe: {listed(access.subscribe)}
    }} }}
"""


def users_conf() -> str:
    users = "".join(_user(name, access) for name, access in all_processes().items())
    return f"""\
# Written by ../access.py; change that instead.
authorization {{
  users: [
    {{ user: admin, password: $ADMIN_PASSWORD }}
{users}  ]
}}
"""


if __name__ == "__main__":
    print(users_conf(), end="")
