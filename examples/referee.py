"""Referee a game at a real table: python examples/referee.py pocket|created [PLAYERS]

Type what happens, in notation: 'chance spin 3', '0 move e2'. The actor may be left out when only
one can act. '?' lists the legal actions, and 'undo' takes one back. The record comes at the end.
"""

import sys
from typing import Any

import monsterrules as mr


def enter(match: mr.Match[Any], line: str) -> mr.Match[Any]:
    step = len(match.history)
    if line == "undo":
        return match.rewind(max(step - 1, 0))
    if line in ("?", ""):
        print(match.state, ", ".join(map(str, mr.legal_actions(match.state))), sep="\n")
        return match
    actor = line.split()[0]
    if not (actor.isdigit() or actor == "chance") and len(match.to_act) == 1:
        line = f"{match.to_act[0]} {line}"
    action = mr.parse_action(match.state, line)
    match = match.play(action, seat=action.seat)
    for event in match.events(mr.SPECTATOR, since=step):
        print(event)
    return match


def referee(state: mr.AnyState) -> None:
    match: mr.Match[Any] = mr.Match.start(state, manual_chance=True)
    while not match.outcome:
        try:
            line = input(f"{' or '.join(map(str, match.to_act))} ({match.state.phase})> ")
            match = enter(match, line.strip().lower())
        except mr.MonsterRulesError as error:
            print(error)
        except (EOFError, KeyboardInterrupt):
            break
    print("\n" + mr.formats.write_record(match))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["pocket" | "created" as game, *rest] if all(map(str.isdigit, rest)):
            players = int(rest[0]) if rest else 2
            referee(
                mr.pocket.new_game(players) if game == "pocket" else mr.created.new_game(players)
            )
        case _:
            sys.exit(__doc__)
