"""Play both games through an installed command: python -m tests.web.wheel COMMAND FOLDER"""

import re
import sys
from pathlib import Path
from random import Random
from urllib.parse import urljoin

import httpx

from tests.web.hosts import Line, command

NEEDS = re.compile(r'(?:^import[^;]*?from |href=|src=)"([./][^"]+)"', re.MULTILINE)


def fetch_the_page(url):
    """The page and all that it needs, so that a file which the wheel lacks is noticed."""
    wanted, fetched = {f"{url}/"}, set()
    with httpx.Client(trust_env=False) as client:
        while wanted:
            fetched.add(address := wanted.pop())
            text = client.get(address).raise_for_status().text
            wanted |= {urljoin(address, path) for path in NEEDS.findall(text)} - fetched
    assert f"{url}/static/games/created/parts.js" in fetched


def play(url, game, settings):
    seats, rng = [{"name": "Ann"}, {"name": "Bot", "bot": "heuristic"}], Random(0)
    with Line(url) as line:
        line.ask(
            "sit", token=line.ask("open", game=game, seats=seats, settings=settings)["tokens"][0]
        )
        while not (update := line.page["update"])["view"]["outcome"]:
            if choices := update["choices"]:
                best = max(
                    choices, key=lambda c: (bool(c["target"]), c["verb"] != "discard", rng.random())
                )
                line.ask("play", action=best["action"], ticket=update["ticket"])
            else:
                line.hear()
        assert "Ann" in line.ask("record")
        print(f"{game}: {line.page['said'][-1]}")


def check(program, folder, cwd=None):
    with command("--games", folder, program=program, cwd=cwd) as url:
        fetch_the_page(url)
        play(url, "pocket", {"card_count": 4})
        play(url, "created", {})
    return url


if __name__ == "__main__":
    program, folder = sys.argv[1], Path(sys.argv[2])
    check([program], folder / "games", cwd=folder)
