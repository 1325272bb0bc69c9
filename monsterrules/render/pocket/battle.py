"""A battle as SVG: its two cards, face to face."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from monsterrules import pocket
from monsterrules.render.pocket import ratings, signs
from monsterrules.render.scene import PocketScene
from monsterrules.render.shapes import FAINT, INK, WHITE, box, centred_lines, group, label, tag

CARD, CARD_HEIGHT, GAP, HEIGHT = 204, 126, 56, 172

_SWORDS = "M-14-14L12 12M14-14L-12 12M4 13l9-9M-4 13l-9-9"


class Side(NamedTuple):
    seat: int
    title: str | None  # None while the pick is a secret, or has not been made
    ratings: Mapping[str, pocket.Rating | None]  # by territory, as far as the viewer knows them
    won: bool = False


def draw(scene: PocketScene, fought: pocket.Fought | None, x: int, y: int) -> str:
    """The battle that is on, or else the one that was fought, or nothing."""
    if battle := (scene.state or scene.view).battle:
        territory, seats = battle.territory, (battle.challenger, battle.defender)
        sides = [_undecided_side(scene, battle, seat) for seat in seats]
    elif fought:
        territory = fought.territory
        cards = (fought.challenger, fought.attack), (fought.defender, fought.defence)
        sides = [
            Side(seat, card.title, _ratings(card), seat == fought.winner) for seat, card in cards
        ]
    else:
        return ""
    swords = tag("path", d=_SWORDS, stroke=INK, stroke_width=4, stroke_linecap="round")
    parts = [
        group(_side(scene, sides[0], territory), 0, 0),
        group([swords], CARD + GAP / 2, 36 + CARD_HEIGHT / 2),
        group(_side(scene, sides[1], territory), CARD + GAP, 0),
    ]
    return group(parts, x, y, data_shows="battle")


def _ratings(card: pocket.Card) -> dict[str, pocket.Rating | None]:
    return {territory: card.rating(territory) for territory in pocket.TERRITORIES}


def _undecided_side(scene: PocketScene, battle: pocket.Battle, seat: int) -> Side:
    """One side of a battle that is still on, as far as the picture may show it."""
    challenges = seat == battle.challenger
    if battle.shown:
        pick: str | None = battle.shown[0 if challenges else 1]
    else:
        pick = battle.pick if seat in battle.picked else None
    known = _ratings(scene.state.deck[pick]) if scene.state and pick else {}
    if challenges and battle.rating:
        known[battle.territory] = battle.rating
    return Side(seat, pick and scene.formatter.title(pick), known)


def _side(scene: PocketScene, side: Side, territory: str) -> Iterator[str]:
    say = scene.formatter
    name = say.gettext("{seat} wins", seat=side.seat) if side.won else say.player(side.seat)
    yield signs.token(side.seat, 13, 15)
    yield label(name, 34, 20, 14, CARD - 34, font_weight="bold")
    if side.won:
        yield box(-5, 31, CARD + 10, CARD_HEIGHT + 10, signs.GOLD, rx=11, data_shows="winner")
    yield group(_card(scene, side, territory), 0, 36)


def _card(scene: PocketScene, side: Side, territory: str) -> Iterator[str]:
    say, battle = scene.formatter, scene.view.battle
    if not side.title:
        picked = battle is not None and side.seat in battle.picked
        edge = {"stroke": INK} if picked else {"stroke": FAINT, "stroke_dasharray": "5 4"}
        words = say.gettext("has picked") if picked else say.gettext("yet to pick")
        yield box(0, 0, CARD, CARD_HEIGHT, "#dedae6" if picked else "none", rx=7, **edge)
        yield centred_lines(words, CARD / 2, CARD_HEIGHT / 2, 13, CARD - 16)
        return
    yield box(0, 0, CARD, CARD_HEIGHT, WHITE, stroke=INK, stroke_width=1 + side.won, rx=7)
    yield label(side.title, CARD / 2, 21, 14, CARD - 16, text_anchor="middle", font_weight="bold")
    for index, ground in enumerate(pocket.TERRITORIES):
        top, counts = 31 + index * 22, ground == territory
        style = {"font_weight": "bold"} if counts else {"fill": FAINT}
        yield signs.ground(ground, 8, top, CARD - 16 if counts else 19, 19)
        yield label(say.word(ground, "label"), 32, top + 14, 12, 70, **style)
        word = ratings.word(scene, side.ratings.get(ground))
        yield label(word, CARD - 13, top + 14, 12, 86, text_anchor="end", **style)
