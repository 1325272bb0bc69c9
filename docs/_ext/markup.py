"""Small pieces of a page, which several directives use."""

from collections.abc import Iterable, Sequence
from html import escape

from docutils import nodes


def raw(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


def folded(summary: str, *contents: nodes.Node) -> nodes.Element:
    """Contents that stay shut until the reader opens them, and that the search leaves out."""
    opening = raw(f"<details><summary>{escape(summary)}</summary>")
    return nodes.container("", opening, *contents, raw("</details>"), classes=["no-search"])


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A table in Markdown."""
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def clause_link(id: str, title: str) -> str:
    return f"{{ref}}`{title} <{id}>`"


def option_link(game: str, name: str) -> str:
    return f"[`{name}`](#{game}.{name})"
