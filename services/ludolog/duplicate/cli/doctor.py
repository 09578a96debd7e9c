from collections.abc import Iterator

from ludolog.cli.operating.doctor.finding import Finding
from ludolog.duplicate.words.folder import LexiconFolder
from ludolog.runtime.settings import Settings
from ludolog.sdk import Refusal


def check_lexicons(settings: Settings) -> Iterator[Finding]:
    folder = LexiconFolder(settings.data_dir / "lexicons")
    for name in folder.names():
        try:
            whole = (label := folder.label(name)) and folder.text(label.id) is not None
        except Refusal as refusal:
            yield Finding("lexicons", "problem", refusal.message)
            continue
        if whole:
            yield Finding("lexicons", "ok", f"The lexicon {name} is whole.")
        else:
            yield Finding("lexicons", "problem", f"The words of {name} are gone. Add it again.")
