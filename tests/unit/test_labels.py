"""What the pages show in the place of a name cannot be taken as one."""

import re
from pathlib import Path

import pytest

from ludolog.auth import passwords
from ludolog.auth.labels import check_not_a_label
from ludolog.auth.names import clean
from ludolog.contracts.refusal import Refusal

ROOT = Path(__file__).parents[2]
PAGES = ROOT / "webclient" / "src"


def is_reserved(typed):
    name = clean(typed)
    try:
        check_not_a_label(name)
    except Refusal as refusal:
        return refusal.detail == {"reason": "name_reserved"}
    return False


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_labels_in_the_catalogues(language):
    shell = (PAGES / "i18n" / f"{language}.ts").read_text()
    deleted, bot = (re.search(rf"\b{key}: '(.+)'", shell)[1] for key in ("deletedPlayer", "bot"))
    tetris = (ROOT / "services/ludolog/tetris/page/text" / f"{language}.ts").read_text()
    bots = re.findall("'(.+?)'", re.search(r"botNames: \{(.+?)\}", tetris, re.DOTALL)[1])
    assert len(bots) == 4
    labels = [deleted, bot, f"{bot} ×3", f"Ada ({bot})", *bots, *(f"{each} 12" for each in bots)]
    assert [label for label in labels if not is_reserved(label)] == []


@pytest.mark.parametrize(
    "name",
    [
        *(
            "DELETED  PLAYER",
            "DeIeted pIayer",
            "Dеlеtеd рlауеr",
            "[deleted-player]",
            "De1eted_player.",
        ),
        *("Joueur supprime", "JOUEUR SUPPRIMÈ", "B0t", "Expertbot #2", "…"),
    ],
)
def test_their_look_alikes(name):
    assert is_reserved(name)


@pytest.mark.parametrize(
    "name", ["Player", "Bot 1", "Bot a1f3 2", "Abbot", "Robota", "Ada (B)", "❤"]
)
def test_other_names_stay_free(name):
    assert not is_reserved(name)


def test_the_forms_state_the_length_that_the_server_asks():
    stated = f"[{passwords.SHORTEST_PASSWORD}, {passwords.LONGEST_PASSWORD}]"
    assert stated in (PAGES / "account" / "PasswordField.tsx").read_text()
