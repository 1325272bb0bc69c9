"""A page for each file of code or tests that a clause links to."""

from collections.abc import Iterator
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


def source_link(env: BuildEnvironment, function: Any) -> str:
    """A link to a function's first line, from a page at the top of the manual."""
    module = function.__module__
    path = ROOT / _file(module)
    env.note_dependency(str(path))
    vars(env).setdefault("linked_modules", set()).add(module)
    lines = enumerate(path.read_text("utf-8").splitlines(), 1)
    line = next(number for number, text in lines if f"def {function.__name__}(" in text)
    name = function.__name__
    label = (
        name.removeprefix("test_").replace("_", " ")
        if name.startswith("test_")
        else f"<code>{module.removeprefix('monsterrules.')}.{function.__qualname__}</code>"
    )
    return f'<a href="_source/{module}.html#line-{line}">{label}</a>'


def pages(app: Sphinx) -> Iterator[tuple[str, dict[str, str], str]]:
    for module in sorted(vars(app.env).get("linked_modules", ())):
        name = _file(module)
        code = highlight(
            (ROOT / name).read_text("utf-8"), PythonLexer(), HtmlFormatter(linespans="line")
        )
        yield f"_source/{module}", {"title": name, "body": f"<h1>{name}</h1>{code}"}, "page.html"


def setup(app: Sphinx) -> None:
    app.connect("html-collect-pages", pages)
