"""A game's styles stay loaded after it is left, so they must not reach another's pages."""

import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]
SHELL = ROOT / "webclient/src"
AREAS = {page.parent.name: page for page in ROOT.glob("services/ludolog/*/page")}
AREAS["workbench"] = SHELL / "workbench"


def area_of(file):
    return next((area for area, folder in AREAS.items() if folder in file.parents), "shell")


def classes_in_use():
    users = defaultdict(set)
    for file in [*SHELL.rglob("*.tsx"), *(ROOT / "services").rglob("*.tsx")]:
        for value in re.findall(r'class=("[^"]*"|\{.*)', file.read_text()):
            quoted = " ".join(re.findall(r"""["'`]([^"'`]*)["'`]""", value))
            flags = " ".join(re.findall(r"classes\(\{(.*?)\}", value))
            for name in re.findall(r"[\w-]+", f"{quoted} {flags}"):
                users[name].add(area_of(file))
    return users


def test_no_rule_of_one_area_matches_the_classes_of_another_alone():
    users, leaks = classes_in_use(), []
    assert users["token"] >= {"workbench", "shell"}
    assert len(AREAS) > 1
    for area, folder in AREAS.items():
        for sheet in folder.rglob("*.css"):
            css = re.sub(r"/\*.*?\*/", "", sheet.read_text(), flags=re.S)
            for rule in re.findall(r"([^{};]+)\{", css):
                for selector in re.split(r",\s*\n", rule):
                    names = re.findall(r"\.([a-z][\w-]*)", selector)
                    if names and set.intersection(*(users[name] for name in names)) - {area}:
                        leaks.append((area, selector.strip()))
    assert not leaks, "\n".join(map(str, leaks))
