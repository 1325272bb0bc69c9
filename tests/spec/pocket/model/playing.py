"""The steps of a game: what may be done in each, and which rule then applies."""

from collections import Counter

from tests.harness.tracing import clause

from . import battles, moving, setting_up, trading
from .components import RATINGS
from .protection import leader_left
from .turns import end_game, end_turn, spin_again


@clause("pocket.turn.actor", "pocket.turn.spin")
def choices(p):
    """Each action that the step allows, as its words. Those of chance are equally likely."""
    me = p.turn
    match p.phase:
        case "setup" if p.dealt:
            return [("chance", "lay", space) for space in setting_up.spaces_to_lay_on(p)]
        case "setup":
            return [("chance", "deal", card) for card in setting_up.cards_to_deal(p)]
        case "spin":
            return [("chance", "spin", sector) for sector in p.spinner]
        case "move":
            return [(me, "move", space) for space in moving.destinations(p)]
        case "give":
            return [(me, "give", card, rival) for card, rival in trading.gifts(p)]
        case "take":
            takes = [(me, "take", card) for card in trading.cards_to_take(p)]
            return [*takes, (me, "pass")] if takes else []
        case "challenge":
            calls = [(me, "challenge", *whom) for whom in battles.challenges(p)]
            return [*calls, (me, "pass")] if calls and battles.may_decline(p) else calls
        case "pick":
            return [(seat, "pick", card) for seat, card in battles.picks(p)]
        case "rate":
            return [("chance", "rate", battles.warrior_to_rate(p), word) for word in RATINGS]
        case "field":
            return [(p.victor, "field", space) for space in battles.free_fields(p)]
        case "over":
            return []


def legal_actions(p):
    """Each legal action with its weight. Resigning is never listed."""
    return dict(Counter(sorted(" ".join(map(str, words)) for words in choices(p))))


def words_of(action):
    return tuple(int(word) if word.isdigit() else word for word in action.split())


def apply(before, action):
    """The position after an action that no clause forbids."""
    p = before.copy()
    p.log = []
    actor, verb, *arguments = words_of(action)
    rule = {
        "deal": setting_up.deal,
        "lay": setting_up.lay,
        "spin": spin,
        "move": moving.move,
        "give": trading.give,
        "take": trading.take,
        "pass": trading.take_nothing if p.phase == "take" else battles.decline,
        "challenge": battles.challenge,
        "pick": battles.pick,
        "rate": battles.rate,
        "field": battles.go_to_field,
        "resign": resign,
    }[verb]
    rule(p, *arguments) if actor == "chance" else rule(p, actor, *arguments)
    return p


@clause("pocket.turn.spin", "pocket.turn.one-result", "pocket.move.stuck")
def spin(p, result):
    """Give and take replace the move. A spin that leaves nothing to choose is the whole turn."""
    p.emit("Spun", "pocket.turn.spin", seat=p.turn, result=result)
    p.spin, p.phase = result, result if result in ("give", "take") else "move"
    if choices(p):
        return
    if p.phase == "move":
        p.emit("Stuck", "pocket.move.stuck", seat=p.turn, spin=result)
        end_turn(p)
    elif p.options.empty_trade == "spin_again":
        spin_again(p, "pocket.turn.one-result")
    else:
        p.emit("Stuck", "pocket.turn.one-result", seat=p.turn, spin=result)
        end_turn(p)


@clause("pocket.resign.leaves")
def resign(p, seat):
    """The leader and the army leave the game. The victory pile stays."""
    p.emit("Resigned", "pocket.resign.leaves", seat=seat)
    p.resigned |= {seat}
    p.armies[seat] = frozenset()
    del p.positions[seat]
    leader_left(p, seat)
    if len(p.positions) == 1:
        end_game(p, "resignation", list(p.positions))
    else:
        go_on_without(p, seat)


@clause("pocket.resign.mid-turn")
def go_on_without(p, gone):
    """A turn ends with its player, a fighter or the victor gone, or with nothing left to choose."""
    fighters = battles.sides(p) if p.battle else ()
    if gone in (p.turn, *fighters, p.victor) or not choices(p):
        end_turn(p)
