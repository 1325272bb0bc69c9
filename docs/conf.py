import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "docs" / "_ext")]

project = "monsterrules"
copyright = "2026, the monsterrules developers"
extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "rule_pages",
    "ambiguity_page",
    "reference",
    "source_pages",
    "table_page",
]
exclude_patterns = ["_build", "rulebooks"]
default_role = "py:obj"
myst_heading_anchors = 3
myst_enable_extensions = ["attrs_inline", "deflist"]

html_theme = "furo"
html_title = "monsterrules"
html_static_path = ["_static"]
html_css_files = ["rules.css"]

autodoc_member_order = "bysource"
python_maximum_signature_line_length = 90
toc_object_entries_show_parents = "hide"
add_module_names = False

# The build is offline, so other libraries' types have no page to link to. Nor have type variables.
nitpick_ignore_regex = [
    ("py:.*", r"(collections|concurrent|enum|fractions|json|os|pathlib|random|typing)\..*"),
    ("py:.*", r"(hypothesis|numpy|pettingzoo)\..*"),
    ("py:.*", r"T|Chance|FastAPI|OSError|Translations|gettext|.*NDArray"),
]
