"""Commands as players send them, made into what a log may hold."""

from typing import Any, Final

from ludolog.duplicate.contracts.commands import Options
from ludolog.duplicate.game.editions import Edition
from ludolog.duplicate.notation import read_coord, read_rack, read_word
from ludolog.duplicate.words.shelf import Shelf
from ludolog.sdk import Refusal, plain

_READERS: Final = {"word": read_word, "coord": read_coord, "rack": read_rack}


def read_typed(edition: Edition, shelf: Shelf, typed: dict[str, Any]) -> dict[str, Any]:
    fields = dict(typed)
    for key, read in _READERS.items():
        if isinstance(text := fields.get(key), str):
            fields[key] = read(text) if text.strip() else None
    is_redraw = fields.get("type") == "next" and str(typed.get("rack")).lstrip().startswith("-")
    if is_redraw and edition.has_arbiters:
        fields.setdefault("draw", "redraw")
    if fields.get("type") == "rule_word" and isinstance(word := fields.get("word"), str):
        fields["word"] = word.upper()
    if fields.get("type") == "open":
        fields["lexicon"] = _lexicon(shelf, fields.get("options"))
    return fields


def _lexicon(shelf: Shelf, options: object) -> object:
    name = options.get("lexicon") if isinstance(options, dict) else None
    try:
        return plain(shelf.named(name if isinstance(name, str) else Options().lexicon).id)
    except Refusal as refusal:
        raise Refusal("invalid", f"options.lexicon: {refusal}", reason="lexicon_not_here") from None
