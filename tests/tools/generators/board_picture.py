"""The picture of the board in the README and the manual."""

import monsterrules as mr
from monsterrules import pocket
from tests.kit import ROOT

FILE = ROOT / "docs" / "board.svg"


def text():
    state = mr.Match.start(pocket.new_game(3), seed=2).state
    view = mr.view(pocket.edit(state, positions={0: "c4"}, spin=3), 0)
    route = pocket.routes(view, "h8")[0]
    return mr.render.svg(view, names=["Blue", "Red", "Green"], destinations=True, route=route)


def write():
    FILE.write_text(text(), "utf-8")
