"""Pieces of the HTML report. Each escapes the text that it is given."""

from collections.abc import Iterable, Sequence
from html import escape


def each_in(tag: str, texts: Iterable[object]) -> str:
    return "".join(f"<{tag}>{escape(str(text))}</{tag}>" for text in texts)


def table(
    title: str, heads: Sequence[str], rows: Sequence[Sequence[object]], level: str = "h2"
) -> str:
    if not rows:
        return ""
    body = "".join(f"<tr>{each_in('td', row)}</tr>\n" for row in rows)
    return f"{each_in(level, [title])}\n<table>\n<tr>{each_in('th', heads)}</tr>\n{body}</table>\n"
