"""The ratings of the cards that have not fought, which only a state's picture shows."""

from collections.abc import Iterator

from monsterrules import pocket
from monsterrules.render.lettering import columns
from monsterrules.render.pocket import signs
from monsterrules.render.scene import PocketScene
from monsterrules.render.shapes import FAINT, box, label, tag, tooltip

_CELL = 14
STRIP = _CELL * len(pocket.TERRITORIES)


def secret_cards(scene: PocketScene) -> list[pocket.Card]:
    """The cards in armies, on the board and being laid. A view's picture has none."""
    if not (state := scene.state):
        return []
    held = [card for army in state.armies for card in army]
    return [state.deck[card] for card in (*held, *state.board_cards.values(), state.dealt) if card]


def word(scene: PocketScene, rating: pocket.Rating | None) -> str:
    """A rating as a label, or a question mark for an unknown one."""
    return scene.formatter.word(rating, "label") if rating else "?"


def sentence(scene: PocketScene, card: pocket.Card) -> str:
    """A card's title and its four ratings."""
    say = scene.formatter
    rated = (f"{say.word(t, 'label')} {word(scene, card.rating(t))}" for t in pocket.TERRITORIES)
    return f"{card.title}: {say.series(rated)}."


def table(scene: PocketScene) -> Iterator[str]:
    """Lines of text with a row for each secret card, and a column for each territory."""
    if not (cards := secret_cards(scene)):
        return
    say = scene.formatter
    rows = [[say.gettext("Ratings"), *(say.word(t, "label") for t in pocket.TERRITORIES)]]
    rows += [
        [f"  {card.title}", *(word(scene, card.rating(t)) for t in pocket.TERRITORIES)]
        for card in cards
    ]
    widths = [max(map(columns, column)) + 2 for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        yield "".join(cell + " " * (width - columns(cell)) for cell, width in cells).rstrip()


def strip(scene: PocketScene, name: str, x: float, y: float) -> str:
    """SVG of a card's ratings, as digits on the territories' colours. A view's picture has none."""
    if not scene.state:
        return ""
    card = scene.state.deck[name]
    parts = [tooltip(sentence(scene, card))]
    for index, territory in enumerate(pocket.TERRITORIES):
        left, rating = x + index * _CELL, card.rating(territory)
        digit = str(rating.value) if rating else "?"
        parts.append(box(left, y, _CELL, _CELL, signs.TERRITORY_COLOURS[territory], stroke=FAINT))
        parts.append(label(digit, left + _CELL / 2, y + 11, 10, text_anchor="middle"))
    return tag("g", *parts, data_shows="ratings")


def key(scene: PocketScene) -> list[str]:
    """The sentence that explains the strips, if the picture has any."""
    if not secret_cards(scene):
        return []
    say = scene.formatter
    territories = say.series(say.word(t, "label") for t in pocket.TERRITORIES)
    digits = say.series(f"{rating.value} {word(scene, rating)}" for rating in pocket.Rating)
    return [say.gettext("Ratings ({territories}): {list}.", territories=territories, list=digits)]
