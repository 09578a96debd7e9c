"""What each process may reach on NATS, worked out from the installed games.

games.sh runs it in the image. With only Ludolog's own games, it prints nats/users.conf:

python deploy/cluster/access.py > deploy/cluster/nats/users.conf
"""

import sys
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field
from operator import add

from ludolog.cli.registry import processes
from ludolog.contracts.ids import TOURNAMENT
from ludolog.contracts.score_sheets import score_sheet_call
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.plugins import installed_games
from ludolog.sdk.plugin import GamePlugin
from ludolog.store.events import JOURNAL_STREAMS

API = "$JS.API"
MATCHMAKERS_BUCKETS = ("ludolog_rooms", "ludolog_chats", "ludolog_people")
DIRECTORYS_BUCKETS = ("ludolog_tournaments", "ludolog_listings", "ludolog_meetings")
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
    if process in (
        "archive",
        "boards",
        "game",
        "journal",
        "layout",
        "live",
        "log",
        "ops",
        "results",
        "tournaments",
    ):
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


def follows(stream: str) -> Access:
    return opens(stream) + reads(stream)


def results(kind: str) -> str:
    return f"ludolog_results_{kind}"


def journals(kind: str) -> list[str]:
    return [f"ludolog_journal_{kind}_{number}" for number in range(JOURNAL_STREAMS)]


def logs(kind: str) -> list[str]:
    return [*journals(kind), f"ludolog_archive_{kind}", results(kind)]


def appends(kind: str) -> Access:
    """Results of a single token are its partitions'. Rulings are for the operator and auth."""
    upkeep = together(on_stream(each, "PURGE", "LEADER.STEPDOWN") for each in journals(kind))
    subjects = asks(f"journal.{kind}.>", f"archive.{kind}.*", f"results.{kind}.*")
    return together(map(follows, logs(kind))) + upkeep + subjects


def writes(bucket: str, keys: str) -> Access:
    return on_stream(f"KV_{bucket}", "CREATE", "PURGE") + asks(f"$KV.{bucket}.{keys}")


def keeps(bucket: str, keys: str = ">") -> Access:
    return opens(f"KV_{bucket}") + writes(bucket, keys)


def leases(service: str) -> Access:
    roll_call = f"ops.lease.{service}.*"
    return writes("ludolog_leases", f"{service}.>") + asks(roll_call) + hears(roll_call)


def hosts(kind: str, *callers: str) -> Access:
    live = hears(f"live.partition.{kind}.*", "live.worker.*", "ops.beat.gateway")
    return (
        appends(kind)
        + keeps("ludolog_secrets")
        + leases(kind)
        + answers(f"game.*.{kind}.*", *callers)
        + live
        + asks("live.gateway.*", "live.convened", "boards.unfinished_ids", "audit.keys")
    )


def any_process(service: str) -> Access:
    beats = hears(inbox(service), "ops.metrics") + asks(f"ops.beat.{service}", inbox("gateway"))
    return beats + opens("ludolog_layout")


def projects(service: str) -> Access:
    return hears(f"ops.rebuild.{service}")


def waits(plugin: GamePlugin) -> Access:
    """What its process manager does."""
    kinds = (plugin.kind, *plugin.awaits)
    return asks("boards.ranking") + together(
        asks_games(kind, "arrange", "peek", "progress") for kind in kinds
    )


def game_host(plugin: GamePlugin) -> Access:
    kind, helpers = plugin.kind, plugin.processes[1:]
    callers = [it.kind for it in GAMES if it.process_manager and kind in (it.kind, *it.awaits)]
    callers += [TOURNAMENT] if plugin.disciplines or plugin.score_sheets else []
    access = hosts(kind, "matchmaker", *callers) + together(map(keeps, plugin.buckets))
    if plugin.process_manager:
        access += waits(plugin)
    if kind in plugin.services:
        # Code of the game's own runs beside the host, and reaches its games through their owners.
        access += asks_games(kind, "peek", "view", "command", "progress") + asks(inbox(kind))
    if plugin.buckets:
        # They may hold people's text, which is moderated, and erased with their accounts.
        access += asks("auth.names", "auth.rights", "auth.record") + hears("auth.erased")
    if plugin.score_sheets:
        access += answers(score_sheet_call(kind).subject) + asks_games(kind, "details")
    if plugin.routes:
        access += answers(calls_of(kind))
    return access + asks(*map(calls_of, helpers))


def game_processes(plugin: GamePlugin) -> dict[str, Access]:
    needs = {name: answers(calls_of(name), plugin.kind) for name in plugin.processes[1:]}
    needs[plugin.kind] = game_host(plugin)
    for name in plugin.projecting:
        needs[name] += follows(results(plugin.kind)) + projects(name)
    return needs


def tournaments() -> Access:
    """Its process manager opens and follows the matches, and its directory asks its own workers."""
    played = [it.kind for it in GAMES if it.disciplines]
    return (
        hosts(TOURNAMENT, TOURNAMENT)
        + together(asks_games(kind, "arrange", "outcome", "match") for kind in played)
        + asks(*(score_sheet_call(it.kind).subject for it in GAMES if it.score_sheets))
        + asks("boards.ranking")
        + hears("live.convened")
        + leases(f"{TOURNAMENT}-directory")
        + answers("tournaments.>")
        + together(keeps(it) + reads(f"KV_{it}") for it in DIRECTORYS_BUCKETS)
        + asks_games(TOURNAMENT, "open", "bulletin")
        + asks("auth.names", "auth.rights", "auth.record")
        + hears("auth.erased")
    )


def core_processes() -> dict[str, Access]:
    kinds = [it.kind for it in GAMES]
    rooms = [it.kind for it in GAMES if it.seating]
    keepers = [it.kind for it in GAMES if it.buckets]
    return {
        "auth": keeps("ludolog_accounts")
        + keeps("ludolog_moderation")
        + together(map(reads, ("KV_ludolog_accounts", "KV_ludolog_moderation")))
        + answers("auth.>", "workbench", "matchmaker", TOURNAMENT, "auth", *keepers)
        + asks("auth.revoked", "auth.erased", "auth.names")
        + together(on_stream(results(it)) + asks(f"results.{it}.voided.*") for it in kinds),
        "workbench": keeps("ludolog_nets")
        + answers("workbench.>")
        + hears("auth.erased")
        + asks("auth.names"),
        "matchmaker": leases("matchmaker")
        + answers("matchmaker.>")
        + together(keeps(it) + reads(f"KV_{it}") for it in MATCHMAKERS_BUCKETS)
        + together(asks_games(it, "arrange", "match", "view") for it in rooms)
        + together(asks_games(it, "seat") for it in kinds)
        + asks("auth.names", "auth.rights", "auth.record", "boards.ranking")
        + asks("live.notice", "live.news.*", "live.roll_call")
        + hears("auth.erased", "live.convened"),
        TOURNAMENT: tournaments(),
        "leaderboard": together(opens(results(kind)) for kind in kinds)
        + projects("leaderboard")
        + answers("boards.>", "matchmaker", TOURNAMENT, *kinds),
        "audit": together(opens(results(kind)) for kind in (*kinds, TOURNAMENT))
        + follows("ludolog_log_ledger")
        + asks("log.ledger.all")
        + writes("ludolog_cosignatures", ">")
        + leases("audit")
        + answers("audit.>", TOURNAMENT, *kinds),
        "gateway": asks("auth.>", "audit.>", "boards.>", "game.>", "matchmaker.>", "workbench.>")
        + asks("tournaments.>")
        + asks(*(calls_of(name) for it in GAMES if it.routes for name in it.processes))
        + asks("live.partition.>", "live.worker.*", "ops.metrics")
        + hears("live.gateway.*", "live.news.*", "live.notice", "live.roll_call")
        + hears("auth.revoked", "ops.beat.*"),
    }


def streams_in(access: Access) -> set[str]:
    return {it.split(".")[-1] for it in access.publish if it.startswith(f"{API}.STREAM.INFO.")}


def with_every_log(own: Access, everyones: Access, wanted: Iterable[str]) -> Access:
    """The logs of uninstalled games too, whose names are not known here.

    A wildcard cannot match part of a stream's name. So this allows reading all streams, and then
    denies each one that any process knows and that is not wanted.
    """
    others = streams_in(everyones) - set(wanted)
    denied = set(together(map(reads, others)).publish) - set(own.publish)
    return own + reads("*") + Access(denied=list(denied))


def all_processes() -> dict[str, Access]:
    needs = core_processes()
    for plugin in GAMES:
        taken = streams_in(together([hosts(plugin.kind), *needs.values()]))
        for bucket in (each for each in plugin.buckets if f"KV_{each}" in taken):
            sys.exit(f"The game {plugin.kind} cannot have the bucket {bucket}, which is another's.")
        needs |= game_processes(plugin)
    needs = {name: any_process(name) + needs[name] for name in processes()}
    everyones = together(needs.values())
    kinds = [it.kind for it in GAMES]
    for name, followed in (("leaderboard", kinds), ("audit", [*kinds, TOURNAMENT])):
        needs[name] = with_every_log(needs[name], everyones, map(results, followed))
    every_log = [stream for kind in (*kinds, TOURNAMENT) for stream in logs(kind)]
    needs["gateway"] = with_every_log(needs["gateway"], everyones, every_log)
    return needs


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
