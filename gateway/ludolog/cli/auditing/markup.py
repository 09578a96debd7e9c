"""Pieces of the HTML report. Each escapes the text that it is given."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple


class Link(NamedTuple):
    text: str
    address: str


def each_in(tag: str, texts: Iterable[object]) -> str:
    return "".join(f"<{tag}>{_escaped(text)}</{tag}>" for text in texts)


def _escaped(text: object) -> str:
    if isinstance(text, Link):
        return f'<a href="{escape(text.address)}">{escape(text.text)}</a>'
    return escape(str(text))


def table(
    title: str, heads: Sequence[str], rows: Sequence[Sequence[object]], level: str = "h2"
) -> str:
    if not rows:
        return ""
    body = "".join(f"<tr>{each_in('td', row)}</tr>\n" for row in rows)
    return f"{each_in(level, [title])}\n<table>\n<tr>{each_in('th', heads)}</tr>\n{body}</table>\n"
