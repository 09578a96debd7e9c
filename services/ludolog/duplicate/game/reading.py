"""Commands as players send them, made into what a log may hold."""

from typing import Any, Final

from ludolog.contracts.duplicate.commands import DuplicateCommand, Options
from ludolog.contracts.moves import Command
from ludolog.contracts.packing import plain
from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.notation import read_coord, read_rack, read_word
from ludolog.duplicate.words.shelf import Shelf
from ludolog.eventlog.commands import Commands

_READERS: Final = {"word": read_word, "coord": read_coord, "rack": read_rack}


class DuplicateCommands(Commands):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(DuplicateCommand)
        self._shelf = shelf

    def receive(self, fields: dict[str, Any]) -> Command:
        fields = dict(fields)
        for key, read in _READERS.items():
            if isinstance(text := fields.get(key), str):
                fields[key] = read(text) if text.strip() else None
        if fields.get("type") == "open":
            fields["lexicon"] = self._lexicon(fields.get("options"))
        return self.parse(fields)

    def _lexicon(self, options: object) -> object:
        name = options.get("lexicon") if isinstance(options, dict) else None
        try:
            return plain(self._shelf.named(name if isinstance(name, str) else Options().lexicon).id)
        except Refusal as refusal:
            cause = f"options.lexicon: {refusal}"
            raise Refusal("invalid", cause, reason="lexicon_not_here") from None
