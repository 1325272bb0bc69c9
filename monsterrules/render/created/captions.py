"""The words that the text and the SVG pictures share."""

from collections import Counter
from collections.abc import Iterator, Sequence

from monsterrules import created
from monsterrules.common.sentences.catalogue import N_
from monsterrules.render.scene import CreatedScene

SLOTS = {
    "head": N_("head"),
    "body": N_("body"),
    "left-arm": N_("left arm"),
    "right-arm": N_("right arm"),
    "left-leg": N_("left leg"),
    "right-leg": N_("right leg"),
}


def headline(scene: CreatedScene) -> str:
    """Who is to do what, or how the game ended."""
    view, say, seat = scene.view, scene.formatter, scene.view.turn
    if view.phase in ("draw", "refill"):
        return say.gettext("{seat} to draw.", seat=seat)
    if view.phase == "trim":
        return say.ngettext(
            "{seat} to discard down to {count} card.",
            "{seat} to discard down to {count} cards.",
            view.hand_size,
            seat=seat,
        )
    if view.phase != "play":
        return scene.headline()
    if view.plays_left == 1:
        return say.gettext("{seat} to play.", seat=seat)
    return say.ngettext(
        "{seat} to play ({count} play left).",
        "{seat} to play ({count} plays left).",
        view.plays_left,
        seat=seat,
    )


def hand_size(scene: CreatedScene, seat: int) -> str:
    if seat in scene.view.resigned:
        return scene.formatter.gettext("resigned")
    return scene.formatter.ngettext("{count} card", "{count} cards", scene.view.hand_sizes[seat])


def version(scene: CreatedScene) -> str:
    return scene.formatter.gettext("Version {version}.", version=scene.view.version)


def piles(scene: CreatedScene) -> str:
    view, say = scene.view, scene.formatter
    sizes = {"draws": view.draw_pile_size, "discards": len(view.discards)}
    if not (top := view.top_discard):
        return say.gettext("Draw pile: {draws}. Discards: {discards}.", **sizes)
    return say.gettext(
        "Draw pile: {draws}. Discards: {discards}, with {card} on top.", card=top, **sizes
    )


def hand(scene: CreatedScene) -> str:
    say = scene.formatter
    if not scene.view.hand:
        return say.gettext("Your hand is empty.")
    return say.gettext("Your hand: {list}", list=say.series(map(say.title, scene.view.hand)))


def secrets(scene: CreatedScene) -> Iterator[str]:
    """Each hand that has a card, and the draw pile. A view's picture shows neither."""
    say = scene.formatter
    for seat, cards in enumerate(scene.state.hands if scene.state else ()):
        if cards:
            titles = say.series(map(say.title, cards))
            yield say.gettext("{seat}'s hand: {list}", seat=seat, list=titles)
    yield from draw_pile(scene)


def draw_pile(scene: CreatedScene) -> list[str]:
    """A line that lists a state's draw pile, unless it is empty."""
    if not (scene.state and scene.state.draw_pile):
        return []
    say, counts = scene.formatter, Counter(scene.state.draw_pile)
    cards = (say.title(card) + (f" ({n})" if n > 1 else "") for card, n in counts.items())
    return [say.gettext("In the draw pile, in no order: {list}", list=say.series(cards))]


def news(scene: CreatedScene) -> list[str]:
    return scene.sentences(scene.last(created.Placed), scene.last(created.Stole))


def in_slot(table: Sequence[str], slot: str) -> list[str]:
    """The monsters whose parts fill a slot, the table's commonest first."""
    monsters = [created.monster_of(part) or "" for part in table]
    here = [m for m, part in zip(monsters, table, strict=True) if created.slot_of(part) == slot]
    return sorted(here, key=lambda monster: -monsters.count(monster))


def description(scene: CreatedScene) -> Iterator[str]:
    """Sentences that tell a screen reader all that the picture shows."""
    view, say = scene.view, scene.formatter
    yield from news(scene)
    if view.hand:
        yield f"{hand(scene)}."
    for seat, table in enumerate(view.tables):
        yield f"{scene.player(seat)}: {hand_size(scene, seat)}."
        if table:
            parts = say.all_of(map(say.title, table))
            yield say.gettext("{seat} has {parts} on the table.", seat=seat, parts=parts)
    yield from (f"{line}." for line in secrets(scene))
    yield piles(scene)
    yield version(scene)
