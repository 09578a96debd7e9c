"""How anything says no."""

from typing import Final, Literal

from pydantic import ValidationError

Code = Literal[
    "invalid", "bad_name", "bad_password", "bad_move", "bad_file",
    "signed_out", "wrong_password",
    "forbidden", "bad_origin", "bad_invite", "signup_closed", "banned",
    "not_found", "bad_method",
    "name_taken", "id_reused", "wrong_state", "room_full", "game_over", "out_of_step", "too_early",
    "too_large", "too_frequent",
    "internal", "unavailable", "at_capacity", "disk_full",
]  # fmt: skip

_LONGEST_CAUSE: Final = 200


class Refusal(Exception):
    """A request had no effect, for a reason that its sender may be told."""

    def __init__(self, code: Code, message: str, /, **detail: object) -> None:
        """Where a code has several causes, `reason` names this one, so that a page can say it in
        its own language. The other keywords are the facts that such a sentence needs."""
        super().__init__(message)
        self.code = code
        self.message = message
        self.detail = {name: str(fact) for name, fact in detail.items()} or None


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server cannot answer just now. Try again in a moment.")


def no_such_game() -> Refusal:
    return Refusal("not_found", "There is no such game.", reason="no_such_game")


def no_such_player() -> Refusal:
    return Refusal("not_found", "There is no such player.", reason="no_such_player")


def no_such_room() -> Refusal:
    return Refusal("not_found", "There is no such room.", reason="no_such_room")


def removed() -> Refusal:
    return Refusal("forbidden", "The host has removed you from this game.", reason="removed")


def private(is_over: bool) -> Refusal:
    cause = "This game is private. Ask its players for the link."
    return Refusal("forbidden", cause, reason="private_over" if is_over else "private")


def seatless() -> Refusal:
    return Refusal("forbidden", "You have no seat in this game.", reason="seatless")


def malformed(message: str) -> Refusal:
    """For what no page sends, but only a program that is wrong."""
    return Refusal("invalid", message, reason="malformed")


def at_capacity() -> Refusal:
    return Refusal("at_capacity", "The server is full, so no new game can start. Try again soon.")


def disk_full() -> Refusal:
    return Refusal("disk_full", "The server's disk is full, so no new game can start.")


def first_cause(error: ValidationError) -> str:
    """The first thing wrong, as a short sentence that names the field."""
    problem = error.errors(include_url=False)[0]
    return as_cause(
        ".".join(map(str, problem["loc"])), problem["msg"].removeprefix("Value error, ")
    )


def as_cause(field: str, cause: str) -> str:
    return (f"{field}: {cause}" if field else cause)[:_LONGEST_CAUSE].rstrip(".") + "."


def invalid(error: ValidationError) -> Refusal:
    field = ".".join(map(str, error.errors()[0]["loc"]))[:_LONGEST_CAUSE]
    return Refusal("invalid", first_cause(error), reason="bad_field", field=field)
