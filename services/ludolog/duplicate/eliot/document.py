"""From the bytes of a saved game to its XML elements, within limits."""

import re
from typing import Final
from xml.sax.saxutils import escape

from ludolog.duplicate.contracts.calls import LARGEST_SAVED_GAME
from ludolog.petri.errors import BadNet
from ludolog.petri.formats.xml_tree import Element, parse_xml
from ludolog.runtime.text import ENCODINGS, decoded
from ludolog.sdk import Refusal

MOST_TAGS: Final = 120_000
_OPENING_BYTES: Final = 4096
_NAME: Final = re.compile(r"(?<=<Name>)(?:[^<\n]|<(?!/?Name>|!\[CDATA\[)){0,200}+(?=</Name>)")
_BARE_MARKUP: Final = re.compile(r"<|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")


def is_saved_game(data: bytes) -> bool:
    """In UTF-16, every other byte of the tag is zero."""
    return b"<EliotGame" in data[:_OPENING_BYTES].replace(b"\0", b"")


def too_large() -> Refusal:
    most = LARGEST_SAVED_GAME >> 20
    cause = f"A game saved by Eliot has {most} MiB and {MOST_TAGS:,} tags at most."
    return Refusal("too_large", cause, reason="large_eliot", most=most, tags=MOST_TAGS)


def damaged(line: int, cause: str) -> Refusal:
    message = f"Line {line}: This is not as Eliot saves a game. {cause}"
    return Refusal("bad_file", message, reason="eliot_damaged", line=line)


def root_of(data: bytes) -> Element:
    if len(data) > LARGEST_SAVED_GAME or data.count(b"<") > MOST_TAGS:
        raise too_large()
    if (match := decoded(data)) is None:
        cause = f"The file is in another encoding than {ENCODINGS}. Save it as UTF-8."
        raise Refusal("bad_file", cause, reason="foreign_sheet", kind="encoding")
    # Its default attributes would be repeated for every element.
    if (at := (text := str(match)).find("<!DOCTYPE")) >= 0:
        raise damaged(text.count("\n", 0, at) + 1, "It has a DOCTYPE.")
    try:
        root = parse_xml(_NAME.sub(_escaped, text))
    except BadNet as fault:
        raise damaged(fault.end_line or fault.line or 1, fault.message) from None
    if root.tag != "EliotGame":
        raise damaged(root.line, "The outermost element is not EliotGame.")
    return root


def _escaped(name: re.Match[str]) -> str:
    """Eliot writes a name as it was typed, even if it has an ampersand."""
    return _BARE_MARKUP.sub(lambda mark: escape(mark[0]), name[0])


def child(parent: Element, tag: str) -> Element:
    if (found := parent.first(tag)) is None:
        raise damaged(parent.line, f"{parent.tag} lacks {tag}.")
    return found


def text_of(parent: Element, tag: str) -> str:
    return found.text if (found := parent.first(tag)) else ""


def whole_number(text: str, element: Element) -> int:
    if not re.fullmatch(r"-?[0-9]{1,6}", text.strip()):
        raise damaged(element.line, f"{element.tag} has {text[:20]!r} in place of a number.")
    return int(text)
