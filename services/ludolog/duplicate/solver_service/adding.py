"""Putting an uploaded lexicon on the shelf. One thread does it, so no two cross."""

import lzma
import os
from pathlib import Path

from ludolog.duplicate.contracts import uploads
from ludolog.duplicate.contracts.calls import Listed
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.lists import from_front_coded
from ludolog.duplicate.words.shelf import Shelf
from ludolog.runtime.files import is_nearly_full
from ludolog.sdk import Refusal, plain


class Adding:
    def __init__(self, data_dir: Path) -> None:
        self._shelf = Shelf(data_dir)
        self._folders = data_dir / "lexicons", data_dir

    def consider(self, offer: uploads.NewLexicon) -> uploads.Prospect:
        lexicon = _unpacked(offer)
        return uploads.Prospect(lexicon=_listed(lexicon), is_new=self._is_new(lexicon, offer))

    def store(self, offer: uploads.NewLexicon) -> Listed:
        """Also a list that is there already, since its file may be damaged."""
        self._is_new(lexicon := _unpacked(offer), offer)
        try:
            self._shelf.add(lexicon)
        except OSError:
            raise _cannot_store() from None
        return _listed(lexicon)

    def _is_new(self, lexicon: Lexicon, offer: uploads.NewLexicon) -> bool:
        """Refuses a list that may not take the name, or could not be written."""
        folder = next(filter(Path.is_dir, self._folders), None)
        if folder and (is_nearly_full(folder) or not os.access(folder, os.W_OK)):
            raise _cannot_store()
        present = next((it.id for it in self._shelf.listing() if it.id.name == offer.name), None)
        if present and present != lexicon.id and present.hash != offer.replaces:
            cause = f"Another list is called {offer.name}. To replace it, give its hash."
            facts = {"lexicon": offer.name, "hash": present.hash}
            raise Refusal("wrong_state", cause, reason="lexicon_exists", **facts)
        return present != lexicon.id


def _unpacked(offer: uploads.NewLexicon) -> Lexicon:
    return Lexicon(offer.name, offer.language, from_front_coded(lzma.decompress(offer.packed)))


def _listed(lexicon: Lexicon) -> Listed:
    return Listed(**plain(lexicon.id), words=len(lexicon), open=False)


def _cannot_store() -> Refusal:
    cause = "The server's folder of lexicons is read-only, or its disk is full."
    return Refusal("wrong_state", cause, reason="cannot_store_lexicon")
