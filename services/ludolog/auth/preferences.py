"""Settings that follow an account from browser to browser. The server does not read them."""

import json
from typing import Final, Literal

import msgspec

from ludolog.auth.directory import BUCKET
from ludolog.contracts.accounts import KeepPreferences, KeptPreferences
from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import Bus
from ludolog.runtime.storage import Bucket

LARGEST_SETTINGS: Final = 16 * 1024


class _Stored(msgspec.Struct):
    format: Literal[1]
    json: str


async def keep_preferences(bus: Bus, request: KeepPreferences) -> KeptPreferences:
    """Each setting that is given replaces that of its name."""
    bucket, key = Bucket(bus, BUCKET), f"settings.{request.player}"
    changes = json.loads(request.changes)["settings"]
    while True:
        data, revision = await bucket.get(key) or (None, None)
        kept = json.loads(msgspec.msgpack.decode(data, type=_Stored).json) if data else {}
        text = msgspec.json.encode(kept | changes)
        if len(text) > LARGEST_SETTINGS:
            cause = f"An account's settings can have {LARGEST_SETTINGS} bytes in all."
            raise Refusal("too_large", cause, reason="settings_too_large")
        if not changes or await bucket.swap(key, pack(_Stored(1, text.decode())), revision):
            return KeptPreferences(json_text=text.decode())
