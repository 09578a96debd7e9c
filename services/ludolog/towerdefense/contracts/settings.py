"""The three settings pages. The server only keeps them for the browser."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

Page = Literal["sound", "video", "input"]
Settings = dict[str, int | bool | str]

DEFAULTS: Final[dict[Page, Settings]] = {
    "sound": {"volume": 70, "shots": True, "alerts": True},
    "video": {"shake": True, "particles": True, "ranges": False, "net": True},
    "input": {"keys": "both", "assist": True, "left_handed": False},
}


class Changes(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    volume: Annotated[int, Meta(ge=0, le=100)] | None = None
    shots: bool | None = None
    alerts: bool | None = None
    shake: bool | None = None
    particles: bool | None = None
    ranges: bool | None = None
    net: bool | None = None
    keys: Literal["both", "letters", "arrows"] | None = None
    assist: bool | None = None
    left_handed: bool | None = None
