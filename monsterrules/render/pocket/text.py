"""The board game as text."""

from textwrap import fill

from monsterrules import pocket
from monsterrules.common.sentences.catalogue import N_
from monsterrules.pocket.components.board import CELLS, space_name
from monsterrules.render.pocket import captions, marks, ratings
from monsterrules.render.scene import PocketScene

_CODES = {meaning: cell for cell, meaning in CELLS.items()}
_KEY = {
    "*": captions.KINDS["start"],
    "o": captions.KINDS["mouth"],
    "f": captions.KINDS["field"],
    "t": captions.KINDS["transporter"],
    "#": N_("card"),
    "0-3": N_("leaders"),
}
_MARKS = {"[ ]": N_("you can go here"), "+": N_("route"), "~": N_("last move")}


def draw_text(scene: PocketScene) -> str:
    view, say, news = scene.view, scene.formatter, marks.news(scene)
    walked = [news.move.origin, *(step.space for step in news.move.route)] if news.move else []
    route = [step.space for step in marks.route(scene)]
    marked = {"[ ]": marks.destinations(scene), "+": route, "~": walked}
    signs = _KEY | {sign: words for sign, words in _MARKS.items() if marked[sign]}
    key = [f"{_CODES[each, 'plain']} {say.word(each, 'label')}" for each in pocket.TERRITORIES]
    key += [f"{sign} {say.word(words)}" for sign, words in signs.items()]
    cards = [f"{space} {say.title(card)}" for space, card in view.board_cards.items()]
    lines = [
        *_grid(view, marked),
        _list(scene, key),
        _list(scene, cards, N_("Cards: {list}")),
    ]
    for seat, army in enumerate(view.armies):
        warriors = [captions.warrior(scene, card) for card in army]
        lines.append(f"{seat} {captions.leader(scene, seat)}")
        lines.append(_list(scene, warriors, N_("Army: {list}"), indent="  "))
    lines += ratings.table(scene)
    return "\n".join(
        [*lines, *scene.sentences(*news), *captions.cards_shown(scene), captions.headline(scene)]
    )


def _grid(view: pocket.View, marked: dict[str, list[str]]) -> list[str]:
    cells = {}
    for name, space in view.board.spaces.items():
        leaders = "".join(str(seat) for seat, at in enumerate(view.positions) if at == name)
        trail = "".join(sign for sign in "+~" if name in marked[sign])
        cell = _CODES[space.territory, space.kind] + "#" * (name in view.board_cards)
        cell += leaders + trail
        cells[name] = f"[{cell}]" if name in marked["[ ]"] else f" {cell}"
    width = max(6, *map(len, cells.values()))
    columns = range(max(space.column for space in view.board.spaces.values()) + 1)
    rows = range(max(space.row for space in view.board.spaces.values()) + 1)
    lines = ["   " + "".join(f" {space_name(column, 0)[0]}".ljust(width) for column in columns)]
    for row in rows:
        drawn = (cells.get(space_name(column, row), "").ljust(width) for column in columns)
        lines.append(f"{row + 1:2} {''.join(drawn)}")
    return [line.rstrip() for line in lines]


def _list(scene: PocketScene, items: list[str], form: str = "", indent: str = "") -> str:
    say = scene.formatter
    # No-break spaces keep each item on one line.
    line = say.series(item.replace(" ", "\xa0") for item in items) or say.gettext("none")
    lines = fill(
        say.gettext(form, list=line) if form else line,
        79,
        initial_indent=indent,
        subsequent_indent="    " if form else "",
        break_on_hyphens=False,
    )
    return lines.replace("\xa0", " ")
