"""Print a pin for the lowest version of each package that a user's install may bring."""

import tomllib
from pathlib import Path

FOR_A_CHECKOUT = "test", "dev", "measure"

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
extras = project["optional-dependencies"]
wanted = {*project["dependencies"]}.union(*(extras[e] for e in extras if e not in FOR_A_CHECKOUT))
print(*sorted(r.replace(">=", "==") for r in wanted if not r.startswith(project["name"])), sep="\n")
