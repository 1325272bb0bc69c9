"""The table that is played inside the manual: the client, Pyodide, and the library as a zip."""

import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZipFile

if TYPE_CHECKING:  # the tests write the table too, and have no Sphinx
    from sphinx.application import Sphinx

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "monsterrules/web/static"
PYODIDE = ROOT / "node_modules/pyodide"
PYODIDE_FILES = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip"
# All are pure Python, so the ones that build the manual also run in a browser.
PACKAGES = "monsterrules attr attrs cattrs typing_extensions openpyxl et_xmlfile"
# The page's scripts replace this. A browser does not run them in a page that is opened from disk.
FROM_DISK = """<main class="notice"><h1>Monster games</h1>
<p>If this stays, the manual was opened from disk, where a browser will not run the games.</p>
<p>In the manual's folder, run <code>python -m http.server --bind 127.0.0.1</code>, and open
<code>http://127.0.0.1:8000/play.html</code>.</p></main>"""


def write_table(site: Path) -> None:
    """Write the table into a folder, which any server of files can then serve."""
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(STATIC, site / "static", ignore=shutil.ignore_patterns("*.ts", "*.json"))
    page = (site / "static/index.html").rename(site / "index.html")
    text = page.read_text("utf-8").replace('"/static/', '"static/')
    text = text.replace('data-host="server"', 'data-host="browser"')
    page.write_text(text.replace("<noscript>", f"{FROM_DISK}<noscript>"), "utf-8")
    (site / "pyodide").mkdir()
    for name in PYODIDE_FILES.split():
        shutil.copy(PYODIDE / name, site / "pyodide")
    with ZipFile(site / "library.zip", "w", ZIP_DEFLATED) as library:
        for package in PACKAGES.split():
            spec = find_spec(package)
            if spec is None or spec.origin is None:
                raise ModuleNotFoundError(f'The manual needs {package}: pip install ".[dev]"')
            top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
            for file in sorted(top.rglob("*.py")) if top.is_dir() else [top]:
                library.write(file, file.relative_to(top.parent))


def build_finished(app: "Sphinx", error: Exception | None) -> None:
    """Add the table to a manual that has been built as HTML, fetching Pyodide if it is missing."""
    from sphinx.util import logging

    if error or app.builder.format != "html":
        return
    if not PYODIDE.exists():
        if (npm := shutil.which("npm")) is None:
            logging.getLogger(__name__).warning("The page for playing needs npm, to fetch Pyodide.")
            return
        quietly = "--silent", "--no-package-lock", "--no-audit", "--no-fund"
        subprocess.run([npm, "install", *quietly], cwd=ROOT, check=True)
    write_table(Path(app.outdir) / "table")


def setup(app: "Sphinx") -> None:
    app.connect("build-finished", build_finished)
