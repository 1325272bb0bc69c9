"""Small pieces of a page, which several directives use."""

from html import escape

from docutils import nodes


def raw(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


def folded(summary: str, *contents: nodes.Node) -> nodes.Element:
    """Contents that stay shut until the reader opens them, and that the search leaves out."""
    opening = raw(f"<details><summary>{escape(summary)}</summary>")
    return nodes.container("", opening, *contents, raw("</details>"), classes=["no-search"])
