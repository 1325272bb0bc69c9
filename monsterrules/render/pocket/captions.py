"""The words that the text and the SVG pictures share."""

from collections.abc import Iterator

from monsterrules import pocket
from monsterrules.common.sentences.catalogue import N_
from monsterrules.core.actors import CHANCE
from monsterrules.render.pocket import marks, ratings
from monsterrules.render.scene import PocketScene

KINDS = {
    "mouth": N_("tunnel"),
    "field": N_("force field"),
    "transporter": N_("transporter"),
    "start": N_("start"),
}
_TASKS = {
    "spin": N_("{seat} to spin."),
    "move": N_("{seat} to move {spin}."),
    "give": N_("{seat} to give a card."),
    "take": N_("{seat} to take a card, or pass."),
    "challenge": N_("{seat} to challenge."),
    "field": N_("{seat} to choose a force field."),
}


def headline(scene: PocketScene) -> str:
    """Who is to do what, or how the game ended."""
    view, say = scene.view, scene.formatter
    # Chance acts for the player whose turn it is.
    seats = [view.turn if actor is CHANCE else actor for actor in view.to_act]
    if view.phase == "pick" and view.battle:
        return say.ngettext(
            "{seats} to pick a warrior to fight in the {territory}.",
            "{seats} to pick warriors to fight in the {territory}.",
            len(seats),
            seats=seats,
            territory=view.battle.territory,
        )
    if view.phase == "rate" and view.battle:
        return say.gettext(
            "How strong is {card} in the {territory}?",
            card=view.to_rate,
            territory=view.battle.territory,
        )
    if view.phase in _TASKS:
        return say.gettext(_TASKS[view.phase], seat=seats[0], spin=view.spin)
    return scene.headline()


def standing(scene: PocketScene, seat: int) -> str:
    """Where a leader is, and the seat's score."""
    view = scene.view
    if seat in view.resigned:
        words = N_("resigned, score {score}")
    elif not view.positions[seat]:
        words = N_("out, score {score}")
    elif seat in view.protected:
        words = N_("on {space}, protected, score {score}")
    else:
        words = N_("on {space}, score {score}")
    score = len(view.victory_piles[seat])
    return scene.formatter.gettext(words, space=view.positions[seat], score=score)


def leader(scene: PocketScene, seat: int) -> str:
    return scene.formatter.gettext(
        "{player}, as {card}: {standing}",
        player=scene.player(seat),
        card=scene.view.leaders[seat],
        standing=standing(scene, seat),
    )


def warrior(scene: PocketScene, card: str) -> str:
    """A card in an army. A pick is marked for its owner, and for all once it is shown."""
    if (battle := (scene.state or scene.view).battle) and card in (battle.pick, *battle.shown):
        return scene.formatter.gettext("{card} (picked)", card=card)
    return scene.formatter.title(card)


def cards_shown(scene: PocketScene) -> Iterator[str]:
    """The card being laid, or both picks while a rating is awaited, with any that is given."""
    if scene.state and scene.state.dealt:
        yield scene.formatter.gettext("{card} is dealt.", card=scene.state.dealt)
    if (battle := scene.view.battle) and battle.shown:
        clause, (attack, defence) = "pocket.card.unknown", battle.shown
        sides = battle.challenger, battle.defender
        yield scene.formatter.say(pocket.Shown(*sides, attack, defence, clause=clause))
        if battle.rating:
            rated = pocket.Rated(attack, battle.territory, battle.rating, clause=clause)
            yield scene.formatter.say(rated)


def description(scene: PocketScene) -> Iterator[str]:
    """Sentences that tell a screen reader all that the picture shows."""
    view, say = scene.view, scene.formatter
    yield from scene.sentences(*marks.news(scene))
    yield from cards_shown(scene)
    for seat, army in enumerate(view.armies):
        yield f"{leader(scene, seat)}."
        if army:
            cards = say.all_of(warrior(scene, card) for card in army)
            yield say.gettext("{seat} has an army of {cards}.", seat=seat, cards=cards)
    if spaces := marks.destinations(scene):
        yield say.gettext("You can go to these spaces: {spaces}.", spaces=say.series(spaces))
    if route := marks.route(scene):
        spaces = [step.space for step in route]
        yield say.gettext("A route is marked: {spaces}.", spaces=say.series(spaces))
    for space, card in view.board_cards.items():
        yield say.gettext("{card} lies on {space}.", card=card, space=space)
    for secret in ratings.secret_cards(scene):
        yield ratings.sentence(scene, secret)
    for territory in pocket.TERRITORIES:
        here = {s.kind: s for s in view.board.spaces.values() if s.territory == territory}
        yield say.gettext(
            "The {territory} has a tunnel from {mouth} to {far_mouth}, a force field on {field} "
            "and a transporter on {transporter}.",
            territory=territory,
            far_mouth=here["mouth"].far_mouth,
            **{kind: space.name for kind, space in here.items()},
        )
