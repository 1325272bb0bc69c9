"""The words in which the properties state the rules. Each is a plain reading of the public API."""

from contextlib import suppress
from hashlib import sha256

import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import viewers

NAMES = ("Ada", "Bo", "Player Three", "Dée", "陳", "0")


def seats(match):
    return range(match.state.players)


def refusal(call, *args, **kwargs):
    """The refusal with which a call must fail."""
    with pytest.raises(mr.IllegalActionError) as caught:
        call(*args, **kwargs)
    return caught.value.refusal


def foreign_action(match):
    """An action of the other game."""
    return created.Discard(0, "wild") if match.state.game == "pocket" else pocket.Pass(0)


def saved(match):
    """The match after it was saved and opened again."""
    return mr.loads(mr.dumps(match), mr.Match)


def hashed(text):
    """The SHA-256 of a text, as a big-endian integer."""
    return int(sha256(text.encode()).hexdigest(), 16)


def equally_likely(state):
    """One action for each card of the pile, sector of the spinner or other result, by name."""
    if state.game == "created":
        return sorted(map(type(mr.legal_actions(state)[0]), state.draw_pile), key=str)
    spins = state.phase == "spin"
    return sorted(map(pocket.Spin, state.spinner) if spins else mr.legal_actions(state), key=str)


def is_stale(match, earlier):
    """Whether a match refuses every seat's ticket from an earlier one."""
    tried = [(mr.Resign(s), {"seat": s, "ticket": earlier.ticket(s)}) for s in seats(match)]
    return all(refusal(match.play, a, **by).clause == "host.match.ticket" for a, by in tried)


def begins_again(match, earlier):
    """Whether each client that is up to date with an earlier match is told everything anew."""
    updates = {v: match.update(v, earlier.update(v).cursor) for v in viewers(match.state)}
    return all(update.restart and update.events == match.events(v) for v, update in updates.items())


def slips(state):
    """Keywords of `edit` that mend slips at a table. Some give no possible position."""
    found = [{"turn": seat} for seat in range(state.players)]
    for key in ("armies",) if state.game == "pocket" else ("hands", "tables"):
        first, second, *_ = getattr(state, key)
        found.append({key: {0: first[1:], 1: second + first[:1]}})
        found.append({key: {0: first + second[:1], 1: second[1:]}})
    return found[::-1]


def edited(match, changes):
    """The position that keywords of `edit` give, or None if it is impossible."""
    with suppress(mr.InvalidPositionError):
        return getattr(mr, match.state.game).edit(match.state, **changes)


def corrections(match):
    """The keywords among `slips` that give another possible position."""
    return [each for each in slips(match.state) if edited(match, each) not in (None, match.state)]
