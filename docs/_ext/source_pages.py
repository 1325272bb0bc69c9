"""A page for each file of code or tests that the manual links to."""

import ast
import textwrap
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

ROOT = Path(__file__).parents[2]


def _file(module: str) -> str:
    path = module.replace(".", "/")
    return f"{path}/__init__.py" if (ROOT / path).is_dir() else f"{path}.py"


@cache
def _parsed(module: str) -> tuple[list[str], ast.Module]:
    text = (ROOT / _file(module)).read_text("utf-8")
    return text.split("\n"), ast.parse(text)


def _line_numbers(code: Any) -> tuple[int, int]:
    """The first and last lines of a function or a class, with its decorators."""
    node: Any = _parsed(code.__module__)[1]
    # Hypothesis gives each property the qualified name of a local function of its own.
    for name in code.__qualname__.rpartition("<locals>.")[2].split("."):
        node = [each for each in node.body if getattr(each, "name", None) == name][-1]
    return min(each.lineno for each in [node, *node.decorator_list]), node.end_lineno


def source_text(code: Any) -> str:
    """The definition of a function or a class, as it is written."""
    first, last = _line_numbers(code)
    return textwrap.dedent("\n".join(_parsed(code.__module__)[0][first - 1 : last]))


def source_url(env: BuildEnvironment, code: Any) -> str:
    """The address of a function's or a class's first line, from the page that is being read."""
    env.note_dependency(str(ROOT / _file(code.__module__)))
    _linked_modules(env).setdefault(env.docname, set()).add(code.__module__)
    up = "../" * env.docname.count("/")
    return f"{up}_source/{code.__module__}.html#line-{_line_numbers(code)[0]}"


def _linked_modules(env: BuildEnvironment) -> dict[str, set[str]]:
    """The modules that each page links to. Sphinx keeps this from one build to the next."""
    by_page: dict[str, set[str]] = vars(env).setdefault("modules_by_page", {})
    return by_page


def forget_page(app: Sphinx, env: BuildEnvironment, page: str) -> None:
    _linked_modules(env).pop(page, None)


def pages(app: Sphinx) -> Iterator[tuple[str, dict[str, str], str]]:
    for module in sorted(set[str]().union(*_linked_modules(app.env).values())):
        name = _file(module)
        code = highlight(
            (ROOT / name).read_text("utf-8"), PythonLexer(), HtmlFormatter(linespans="line")
        )
        yield f"_source/{module}", {"title": name, "body": f"<h1>{name}</h1>{code}"}, "page.html"


def setup(app: Sphinx) -> None:
    app.connect("env-purge-doc", forget_page)
    app.connect("html-collect-pages", pages)
