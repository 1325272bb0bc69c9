"""How one game's set-up changes the text of the clauses, beyond its options' own readings."""

from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.pocket.components.bundled import SPINNER
from monsterrules.pocket.view import View


def left_out(view: View) -> set[str]:
    """Return the ids of the clauses that cannot apply in this game."""
    ids = set()
    if "give" not in view.spinner:
        ids |= {"pocket.give.must"}
    if "take" not in view.spinner:
        ids |= {"pocket.take.may"}
    if "give" not in view.spinner and "take" not in view.spinner:
        ids |= {"pocket.turn.one-result", "pocket.trade.armies-only"}
    if view.options.tunnel_entry == "on_landing":
        ids |= {"pocket.tunnel.continue", "pocket.tunnel.chain"}
    return ids


def reworded(view: View, formatter: MessageFormatter) -> dict[str, str]:
    """Return, by id, the clauses that need other words or this game's own numbers."""
    texts = {}
    if count := _card_count(view):
        texts["pocket.setup.card-count"] = formatter.ngettext(
            "This game has one card, which is dealt from the deck at random.",
            "This game has {count} cards, which are dealt from the deck at random.",
            count,
        )
    if view.spinner != SPINNER:
        texts["pocket.turn.spin"] = formatter.gettext(
            "A turn begins with a spin. Every sector of the spinner is equally likely, and the "
            "sectors are: {sectors}.",
            sectors=formatter.series(formatter.word(each, "spinner") for each in view.spinner),
        )
    if view.options.tunnel_entry == "on_landing":
        texts["pocket.tunnel.jump"] = formatter.gettext(
            "A leader that ends its move on a mouth jumps to the far mouth."
        )
    if view.options.protection == "until_moved":  # it never ends with the leader still there
        texts["pocket.field.duration"] = formatter.gettext("Each victory starts protection afresh.")
    if view.options.sharing == "battle_only":
        texts["pocket.battle.armed"] = formatter.gettext(
            "A battle takes two players who both have armies."
        )
    if view.options.winners == "still_in":
        texts["pocket.resign.leaves"] = formatter.gettext(
            "Once set-up is over, a player who is still in may resign at any moment. Their leader "
            "and army leave the game, and they keep their score but cannot win. If one player is "
            "then left in, the game ends, and that player wins."
        )
    return texts


def _card_count(view: View) -> int | None:
    """Return how many cards the game has, or None once a resignation has taken an army away."""
    if view.resigned:
        return None
    held = sum(map(len, view.armies + view.victory_piles))
    return view.cards_to_lay + len(view.board_cards) + held
