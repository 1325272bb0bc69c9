"""The cases that the properties name in words, each with its test of the values that were drawn.

`@reaches(name)` demands an example of a case, and `.filter(where(name))` draws no other.
"""

import monsterrules as mr
from monsterrules import pocket
from monsterrules.pocket import Spin
from tests.harness.properties import reaches_among

from .words import (
    NAMES,
    armed,
    challengeable,
    destinations,
    here,
    largest_piles,
    offset,
    protected_spaces,
    rivals,
    rivals_on,
    seats_in,
    spaces_of,
    stayed,
    stays_in_reach,
    targets,
    unprotected,
)


def turns_in_a_tunnel(walk):
    runs, is_straight = walk.stretches, walk.before.options.turning == "straight"
    headings = {offset(*run[:2]) for run in runs if len(run) > 1}
    return is_straight and not walk.bends and len(headings) > 1


def only_the_unarmed_are_in_the_way(walk):
    spaces = walk.crossed - {walk.before.board.start}
    crossed = {rival for space in spaces for rival in rivals_on(walk.before, space)}
    return crossed and not crossed & armed(walk.before)


def loses_on_a_mouth(play):
    has_lost = play.before.victor not in (None, play.player)
    return has_lost and here(play.before).far_mouth and play.after.positions[play.player]


def tunnels(walk):
    return {min(mouth, walk.before.board.spaces[mouth].far_mouth) for mouth in walk.jumps}


def can_call_from(move, kind):
    elsewhere = spaces_of(move.before, kind) - {move.action.to}
    return any(move.before.positions[rival] in elsewhere for rival in targets(move.before))


def crosses_own_field(walk):
    fields = walk.crossed & spaces_of(walk.before, "field")
    return walk.before.turn in walk.before.protected and walk.spaces[0] in fields


def leaves_one_turn_unfinished(play):
    goes_on = play.action.seat == play.player and not mr.outcome(play.after)
    return goes_on and play.before.options.protection == "one_turn"


def nobody_fights(turn):
    return turn.after.board_cards and turn.after.victory_piles == turn.before.victory_piles


def loser_could_fight_on(turn):
    others = rivals(turn.before) - {turn.action.seat} & armed(turn.after) & unprotected(turn.after)
    return turn.action.seat != turn.player and turn.player in armed(turn.after) and others


def all_protected(state):
    return len(state.protected) == len(seats_in(state)) > 1


def gains_moves(play, blocking):
    gained = destinations(play.after) - destinations(play.before)
    return gained and play.before.options.blocking == blocking


HARD_CASES = {
    # The cards
    "somebody is out": lambda play: None in play.before.positions,
    "the game ends with an army left": lambda play: (
        mr.outcome(play.after) and any(play.after.armies)
    ),
    # Getting Ready
    "the fourth seat begins": lambda state: state.turn == 3,
    "two leaders are the same monster": lambda names: len(set(names)) < len(names),
    "four different leaders": lambda names: len(set(names)) == 4,
    "it has room for 24 cards": lambda board: len(board.names("plain")) >= 24,
    "no leader has a card": lambda names, board: set(names).isdisjoint(NAMES),
    "the last card is laid": lambda lay: lay.before.cards_to_lay == 1,
    "over thirty cards are laid": lambda lay: len(lay.before.board_cards) > 30,
    "a space is out of reach": lambda game, numbers: not stays_in_reach(game, numbers),
    "every space stays in reach": stays_in_reach,
    # Playing the Game 1 and 2: the turn and the spin
    "the defender has won": lambda state: state.victor not in (None, state.turn),
    "one side has picked": lambda state: state.phase == "pick" and state.battle.picked,
    "the game goes on": lambda turn: not mr.outcome(turn.after),
    "a seat is skipped": lambda turn: turn.after.turn != (turn.player + 1) % turn.before.players,
    "the spinner repeats a sector": lambda state: len(state.spinner) > len(set(state.spinner)),
    "nothing to give": lambda spin: spin.action == Spin("give") and spin.after.phase != "give",
    "nothing to take": lambda spin: spin.action == Spin("take") and spin.after.phase != "take",
    # Playing the Game 2: give and take
    "the giver's last card": lambda gift: not gift.after.armies[gift.player],
    "three rivals": lambda gift: len(rivals(gift.before)) == 3,
    "the player has an army": lambda state: state.armies[state.turn],
    "the board is bare": lambda spin: not spin.before.board_cards,
    "the taker must take to stay in": lambda take: (
        not take.before.armies[take.player] and not take.before.board_cards
    ),
    "the player has a victory pile": lambda trade: trade.before.victory_piles[trade.player],
    "a rival has an army": lambda state: armed(state) & rivals(state),
    "an armed rival is unprotected": lambda spin: targets(spin.before),
    # Playing the Game 2a: moving a leader
    "a one": lambda move: move.before.spin == 1,
    "a six": lambda move: move.before.spin == 6,
    "the leader is on an edge": lambda state: len(state.board.neighbours(here(state).name)) < 4,
    "the board is seven spaces wide": lambda game: {"a2", "g2"} <= game.board.spaces.keys(),
    "a straight route turns in a tunnel": turns_in_a_tunnel,
    "the route uses a space again": lambda walk: walk.revisits,
    "the route ends on a rival": lambda walk: rivals_on(walk.before, walk.to),
    "a protected leader comes back": lambda walk: (
        walk.to == walk.spaces[0] and walk.move.player in walk.state.protected
    ),
    "a legal route uses a space again": lambda walk: walk.is_legal and walk.revisits,
    "a legal route jumps": lambda walk: walk.is_legal and walk.jumps,
    "the route is illegal": lambda walk: not walk.is_legal,
    # Playing the Game 2a: the rivals and the cards on a leader's way
    "the route is legal": lambda walk: walk.is_legal,
    "the route crosses a protected rival": lambda walk: (
        walk.crossed & protected_spaces(walk.before)
    ),
    "only rivals with no army are in the way": only_the_unarmed_are_in_the_way,
    "a legal route ends on a rival": lambda walk: walk.is_legal and rivals_on(walk.before, walk.to),
    "the route ends on two rivals": lambda walk: len(rivals_on(walk.before, walk.to)) > 1,
    "nobody can be challenged": lambda move: not challengeable(move.after),
    "a protected leader is stuck": lambda spin: (
        spin.player in spin.before.protected and spin.before.board_cards
    ),
    "stuck on a transporter with armies about": lambda spin: (
        here(spin.before).kind == "transporter" and len(armed(spin.before)) > 1
    ),
    "an army of ten or more": lambda move: len(move.before.armies[move.player]) > 9,
    "an army of five": lambda move: len(move.before.armies[move.player]) == 5,
    "the board's last card is collected": lambda move: len(move.before.board_cards) == 1,
    "the board's last card is passed": lambda walk: len(walk.before.board_cards) == 1,
    "the route jumps": lambda walk: walk.jumps,
    # Special Spaces: the tunnels
    "the route walks over a mouth": lambda walk: not all(walk.jumps_midway),
    "a six begins with a mouth": lambda walk: (
        walk.spin == 6 and walk.spaces[1] in spaces_of(walk.before, "mouth")
    ),
    "a protected rival is on the far mouth": lambda walk: (
        walk.is_legal and protected_spaces(walk.before) & {*walk.jumps}
    ),
    "the route both jumps and walks over": lambda walk: len(set(walk.jumps_midway)) == 2,
    "the route jumps with steps to spare": lambda walk: any(walk.jumps_midway),
    "five steps follow the jump": lambda walk: len(walk.stretches[-1]) == 6,
    "a spin of three or more": lambda move: move.before.spin > 2,
    "a rival can be challenged": lambda move: challengeable(move.after),
    "a spin is earned beside a rival": lambda move: (
        rivals_on(move.before, move.action.to) and not move.ends_turn
    ),
    "the route begins on a mouth": lambda walk: here(walk.before).far_mouth,
    "the challenger loses on a mouth": loses_on_a_mouth,
    "the next player has no army": lambda play: (
        play.before.spin and not play.after.armies[play.after.turn]
    ),
    "the route jumps twice": lambda walk: len(walk.jumps) > 1,
    "three jumps": lambda walk: len(walk.jumps) > 2,
    "both tunnels at a cost": lambda walk: (
        len(tunnels(walk)) == 2 and walk.before.options.tunnel_cost
    ),
    # Special Spaces: the transporters
    "a rival is on the start": lambda move: can_call_from(move, "start"),
    "a rival is on a force field": lambda move: can_call_from(move, "field"),
    "a rival is on another transporter": lambda move: can_call_from(move, "transporter"),
    "only the mover lacks an army": lambda move: targets(move.before) and move.ends_turn,
    "only a target is lacking": lambda move: move.player in armed(move.before) and move.ends_turn,
    "the mover has no army": lambda call: call.player not in armed(call.before),
    "the rival has no army": lambda call: call.action.rival not in armed(call.before),
    "the route ends on no transporter": lambda walk: (
        walk.to not in spaces_of(walk.before, "transporter")
    ),
    # Special Spaces: the force fields
    "a leader comes back to its own field": lambda walk: (
        walk.to == here(walk.before).name and walk.before.protected
    ),
    "a long route crosses the leader's own field": lambda walk: (
        walk.spin > 3 and crosses_own_field(walk)
    ),
    "a legal route crosses a rival": lambda walk: (
        walk.is_legal and walk.crossed & spaces_of(walk.before, "rival")
    ),
    "the defender wins": lambda fight: fight.after.victor == fight.defender,
    "the battle ends the game": lambda fight: (
        not fight.after.board_cards and len(armed(fight.after)) < 2
    ),
    "two fields are taken": lambda state: (
        len(spaces_of(state, "field") & set(state.positions)) == 2
    ),
    # Special Spaces: a victor's protection
    "the move ends on a protected rival": lambda move: (
        rivals_on(move.before, move.action.to) & {*move.before.protected}
    ),
    "the victor was protected already": lambda play: play.before.victor in play.before.protected,
    "nobody goes out": lambda play: play.after.board_cards,
    "the last turn that is waited for": lambda turn: (turn.player,) in turn.before.waiting_for,
    "nobody fights or goes out": nobody_fights,
    "the leader does not move": lambda turn: not turn.events(pocket.Moved),
    "a protected challenger has lost": lambda play: (
        play.player in set(play.before.protected) - {play.before.victor}
    ),
    "under one_turn, the mover resigns": leaves_one_turn_unfinished,
    # Playing the Game 4: when a battle begins
    "two armed rivals are met": lambda move: len(move.met & armed(move.before)) > 1,
    "a transporter forces the battle": lambda state: (
        (state.options.battles, here(state).kind) == ("forced_by_transporter", "transporter")
    ),
    "one of two rivals has no army": lambda move: (
        challengeable(move.after) and move.met - armed(move.after)
    ),
    "the loser could fight on": loser_could_fight_on,
    "two rivals can be challenged": lambda move: len(challengeable(move.after)) > 1,
    # Playing the Game 4 to 6: fighting a battle
    "a battle is on": lambda state: state.battle,
    "the battle is on a mouth": lambda fight: here(fight.before).kind == "mouth",
    "the defender's last card": lambda fight: not fight.after.armies[fight.defender],
    "the challenger loses": lambda turn: turn.action.seat != turn.player,
    "the defender won among four": lambda play: (
        play.action.seat != play.player and len(rivals(play.after)) == 3
    ),
    "both ratings are unknown": lambda state: state.battle.rating,
    "no rating has been given": lambda state: not state.battle.rating,
    "both are weak": lambda fight: fight.rating(fight.challenger) == pocket.Rating.WEAK,
    "both have a superpower": lambda fight: (
        fight.rating(fight.challenger) == pocket.Rating.SUPERPOWER
    ),
    # Ending the Game
    "the turn clears the board": lambda turn: (
        turn.before.board_cards and not turn.after.board_cards
    ),
    "a protected player goes out": lambda turn: set(turn.before.protected) - seats_in(turn.after),
    "nobody is left": lambda turn: not seats_in(turn.after),
    "two are left on a bare board": lambda turn: (
        len(seats_in(turn.after)) == 2 and not turn.after.board_cards
    ),
    "all are protected on a bare board": lambda turn: (
        all_protected(turn.after) and not turn.after.board_cards
    ),
    "a winner was out already": lambda turn: (
        set(mr.outcome(turn.after).winners) - seats_in(turn.before)
    ),
    "one who was out has the largest pile": lambda turn: (
        largest_piles(turn.after, stayed(turn.after)) - seats_in(turn.before)
    ),
    "the largest piles are tied": lambda turn: (
        len(largest_piles(turn.after, stayed(turn.after))) > 1
    ),
    "three are tied": lambda turn: len(largest_piles(turn.after, stayed(turn.after))) > 2,
    "the tie is broken": lambda turn: len(mr.outcome(turn.after).winners) == 1,
    # Resigning
    "two players are in": lambda state: len(seats_in(state)) == 2,
    "the one who resigns was ahead": lambda play: (
        largest_piles(play.after, seats_in(play.before)) == {play.action.seat}
    ),
    "one rating has been given": lambda play: play.before.battle and play.before.battle.rating,
    "one pick is sealed": lambda play: play.before.battle.pick,
    "a gift is due on a bare board": lambda play: (
        play.before.phase == "give" and not play.before.board_cards
    ),
    "one with no pile resigns after a battle": lambda play: (
        play.before.phase == "field" and not play.before.victory_piles[play.action.seat]
    ),
    "the mover could only pass": lambda play: (
        play.ends_turn and play.before.options.battles == "optional"
    ),
    "the turn ends": lambda play: play.ends_turn,
    "the turn goes on": lambda play: not play.ends_turn,
    "a field opens": lambda play: gains_moves(play, "active_field"),
    "a space opens": lambda play: gains_moves(play, "all_leaders"),
    "a space closes": lambda play: destinations(play.before) > destinations(play.after) > set(),
}
reaches = reaches_among(HARD_CASES)
where = HARD_CASES.__getitem__
