"""`ludolog admin`."""

import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from ludolog.cli.conventions import AsJson, DataDir, NatsUrl, data_folder, group
from ludolog.runtime.fatal import Fatal

if TYPE_CHECKING:
    from ludolog.auth.directory import StoredAccount
    from ludolog.auth.operator import Operator
    from ludolog.runtime.bus import Bus

T = TypeVar("T")
Player = Annotated[str, typer.Argument(help="A player's name or id.")]
Yes = Annotated[bool, typer.Option("--yes", help="Confirm: it cannot be undone.")]

admin = group("Look after the players and results of a running server.")


@admin.command("list")
def list_players(
    part: Annotated[str, typer.Argument(help="Only names that contain this, or this id.")] = "",
    banned: Annotated[bool, typer.Option("--banned", help="Only banned players.")] = False,
    data_dir: DataDir = None,
    nats_url: NatsUrl = None,
    as_json: AsJson = False,
) -> None:
    """List the players, by name."""
    found = [
        each
        for each in _moderate(data_dir, nats_url, lambda it: it.accounts())
        if (part.casefold() in each.name.casefold() or part == each.player_id)
        and (each.is_banned or not banned)
    ]
    if as_json:
        print(json.dumps({"players": list(map(_facts, found))}))
        return
    for each in found:
        standing = "moderator" if each.moderator else "guest" if each.public.guest else "registered"
        standing = "banned" if each.is_banned else standing
        print(f"{each.player_id}  {standing:10}  {each.name}")


@admin.command()
def ban(player: Player, data_dir: DataDir = None, nats_url: NatsUrl = None) -> None:
    """End a player's tokens and sockets, and refuse their sign-in. Their results stay."""
    print(f"Banned {_who(_moderate(data_dir, nats_url, lambda it: it.ban(player)))}.")


@admin.command()
def unban(player: Player, data_dir: DataDir = None, nats_url: NatsUrl = None) -> None:
    """Let a banned player sign in again."""
    account = _moderate(data_dir, nats_url, lambda it: it.unban(player))
    print(f"{_who(account)} is not banned.")
    if account.public.guest and not account.token_hashes:
        print("A guest has no password to sign in with; `admin reset-password` gives one.")


@admin.command()
def moderator(
    player: Player,
    remove: Annotated[bool, typer.Option("--remove", help="Take the role away.")] = False,
    data_dir: DataDir = None,
    nats_url: NatsUrl = None,
) -> None:
    """Make a player a moderator, who can read reports and act on them in the browser."""
    account = _moderate(
        data_dir, nats_url, lambda it: (it.dismiss if remove else it.appoint)(player)
    )
    print(f"{_who(account)} is {'not ' if remove else ''}a moderator.")


@admin.command("reset-password")
def reset_password(
    player: Player, data_dir: DataDir = None, nats_url: NatsUrl = None, as_json: AsJson = False
) -> None:
    """Give a player a new random password, and sign them out everywhere."""
    account, password = _moderate(data_dir, nats_url, lambda it: it.reset_password(player))
    if as_json:
        print(json.dumps(_facts(account) | {"password": password}))
    else:
        print(f"The password of {_who(account)} is now: {password}")


@admin.command()
def erase(
    player: Player,
    yes: Yes = False,
    data_dir: DataDir = None,
    nats_url: NatsUrl = None,
) -> None:
    """Erase a player's name, password and tokens. Their games stay, under the bare id."""
    account = _moderate(data_dir, nats_url, lambda it: (it.erase if yes else it.find)(player))
    if not yes:
        raise Fatal(f"Erasing {_who(account)} cannot be undone. Add --yes to do it.")
    print(f"Erased {_who(account)}.")


@admin.command()
def void(
    game: Annotated[str, typer.Argument(help="The id of a game that has ended.")],
    yes: Yes = False,
    data_dir: DataDir = None,
    nats_url: NatsUrl = None,
) -> None:
    """Take a game off the leaderboards. Its log stays, and the ledger shows the ruling."""
    from ludolog.cli.operating import results

    if not yes:
        raise Fatal("Voiding a game is public and cannot be undone. Add --yes to do it.")
    is_news = _on_server(data_dir, nats_url, lambda bus: results.void(bus, game.strip()))
    print(f"Voided {game}." if is_news else f"{game} was void already.")


@admin.command()
def rebuild(
    service: Annotated[str, typer.Argument(help="A service with a projection.")] = "leaderboard",
    data_dir: DataDir = None,
    nats_url: NatsUrl = None,
) -> None:
    """Have a service work out its projection again from the logs. It serves meanwhile."""
    from ludolog.cli.operating import results

    done = _on_server(data_dir, nats_url, lambda bus: results.rebuild(bus, service))
    print(f"Processes of {service} that have rebuilt: {done}.")


def _on_server(
    data_dir: Path | None, nats_url: str | None, work: Callable[["Bus"], Awaitable[T]]
) -> T:
    from ludolog.cli.operating.access import on_server

    return on_server(data_folder(data_dir), nats_url, work)


def _moderate(
    data_dir: Path | None, nats_url: str | None, work: Callable[["Operator"], Awaitable[T]]
) -> T:
    from ludolog.auth.operator import Operator

    return _on_server(data_dir, nats_url, lambda bus: work(Operator(bus)))


def _who(account: "StoredAccount") -> str:
    return f"{account.name} ({account.player_id})"


def _facts(account: "StoredAccount") -> dict[str, object]:
    return account.public.model_dump() | {
        "banned": account.is_banned,
        "moderator": account.moderator,
        "tokens": len(account.token_hashes),
    }
