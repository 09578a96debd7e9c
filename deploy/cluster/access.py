"""What each service may reach on NATS. It prints nats/users.conf:

python deploy/cluster/access.py > deploy/cluster/nats/users.conf
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ludolog.cli.registry import processes
from ludolog.runtime.plugins import installed_games

API = "$JS.API"
GAMES = installed_games()


@dataclass
class Access:
    publish: list[str] = field(default_factory=list)
    subscribe: list[str] = field(default_factory=list)

    def __add__(self, other: "Access") -> "Access":
        return Access(self.publish + other.publish, self.subscribe + other.subscribe)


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


def follows(*kinds: str) -> Access:
    return together(opens(f"ludolog_log_{kind}") + reads(f"ludolog_log_{kind}") for kind in kinds)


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


NEEDS = {
    "auth": keeps("ludolog_accounts")
    + answers("auth.>", "workbench")
    + asks("auth.revoked", "auth.erased"),
    "tetris": hosts("tetris", "matchmaker"),
    "dice": hosts("dice"),
    "towerdefense": hosts("towerdefense", "towerdefense")
    + asks("game.arrange.towerdefense.*", "game.peek.towerdefense.*", "boards.ranking"),
    "duplicate": hosts("duplicate", "duplicate")
    + keeps("ludolog_sightings")
    + asks("game.peek.duplicate.*", "game.command.duplicate.*")
    + projects("duplicate")
    + answers("duplicate.>")
    + asks("solver.deal"),
    "solver": answers("solver.>", "duplicate"),
    "workbench": keeps("ludolog_nets")
    + answers("workbench.>")
    + hears("auth.erased")
    + asks("auth.names"),
    "matchmaker": leases("matchmaker")
    + answers("matchmaker.>")
    + asks("game.*.tetris.*", "boards.ranking", "live.notice"),
    "leaderboard": follows(*GAMES)
    + projects("leaderboard")
    + answers("boards.>", "matchmaker", *GAMES),
    "audit": follows(*GAMES) + SNAPSHOTS + appends("ledger") + leases("audit") + answers("audit.>"),
    "gateway": together(reads(f"ludolog_log_{kind}") for kind in GAMES)
    + asks("auth.>", "audit.>", "boards.>", "duplicate.>", "game.>", "matchmaker.>")
    + asks("solver.>", "workbench.>", "ops.metrics")
    + asks("live.partition.>", "live.worker.*", "live.notice")
    + hears("live.gateway.*", "live.notice", "auth.revoked", "ops.beat.*"),
}


def _user(name: str, access: Access) -> str:
    def listed(subjects: list[str]) -> str:
        return "".join(f'\n        "{each}"' for each in sorted(set(subjects))) + "\n      "

    return f"""\
    {{ user: {name}, password: ${name.upper()}_PASSWORD, permissions: {{
      publish: [{listed(access.publish)}]
      subscribe: [{listed(access.subscribe)}]
    }} }}
"""


def users_conf() -> str:
    users = "".join(_user(name, any_process(name) + NEEDS[name]) for name in processes())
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
