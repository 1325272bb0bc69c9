"""All that is sent to one link. It is made from that viewer's view and events alone."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

import attrs

import monsterrules as mr
from monsterrules.web.games import Touch
from monsterrules.web.lobby import GAMES
from monsterrules.web.messages import Data, TableError
from monsterrules.web.table import Table

MAX_EVENTS: Final = 300  # of a game's past, for the log of a page that has just opened


@attrs.frozen
class Seat:
    """A viewer at a table."""

    table: Table
    viewer: mr.Viewer

    @property
    def view(self) -> Any:
        return self.table.match.view(self.viewer)

    @property
    def player(self) -> int:
        if self.viewer is mr.SPECTATOR:
            raise TableError("A spectator cannot play.")
        return self.viewer

    def summary(self) -> Data:
        """For the lobby's list of games."""
        table, match = self.table, self.table.match
        return {
            "id": table.id,
            "game": match.state.game,
            "seats": [{"name": n, "bot": b} for n, b in zip(table.names, table.bots, strict=True)],
            "seat": None if self.viewer is mr.SPECTATOR else self.viewer,
            "to_act": self.viewer in match.to_act,
            "over": match.outcome is not None,
        }

    def about(self) -> Data:
        """What never changes in a game."""
        view = self.view
        narrator, rules = self._narrator(view), mr.rules_in_force(view)
        return self.summary() | {
            "box": GAMES[view.game].box(view),
            "rules": [self._rule(narrator, clause) for clause in rules],
            "house_rules": _house_rules(view, rules),
        }

    def page(self, since: str | None) -> Data:
        """What has changed since a cursor."""
        match = self.table.match
        update = match.update(self.viewer, since)
        view, events = update.view, update.events[-MAX_EVENTS:]
        choices = update.choices if match.names else mr.choices(view, self.table.names)
        narrator = self._narrator(view)
        return {
            "update": attrs.evolve(update, events=events, choices=choices).to_dict(),
            "said": [narrator.say(event) for event in events],
            "outlook": _outlook(view),
            "may_resign": self.may_resign(),
            "rematch": self.table.rematch is not None,
        }

    def may_resign(self) -> bool:
        match = self.table.match
        if self.viewer is mr.SPECTATOR or match.outcome:
            return False
        return mr.why_illegal(match.state, mr.Resign(self.viewer)) is None

    def why_not(self, touch: Touch) -> Data | None:
        view = self.view
        meant = GAMES[view.game].attempt(view, self.player, touch)
        refusal = meant if isinstance(meant, mr.Refusal) else mr.why_illegal(view, meant)
        return self.refused(refusal) if refusal else None

    def refused(self, refusal: mr.Refusal) -> Data:
        view = self.view
        narrator = self._narrator(view)
        in_force = {clause.id: clause for clause in mr.rules_in_force(view)}
        clause = in_force.get(refusal.clause) or mr.clause(refusal.clause)
        return {"text": narrator.say(refusal), "rule": self._rule(narrator, clause)}

    def record(self) -> str:
        if not self.table.match.outcome:
            raise TableError("The record shows every secret, so it waits until the game is over.")
        return mr.formats.write_record(self.table.match)

    def _narrator(self, view: mr.AnyView) -> mr.Narrator:
        return mr.Narrator(view, self.table.names)

    @staticmethod
    def _rule(narrator: mr.Narrator, clause: mr.Clause) -> Data:
        return {"id": clause.id, "text": narrator.say(clause)}


def _house_rules(view: Any, rules: Sequence[mr.Clause]) -> list[str]:
    """The readings that we do not recommend, but for any that this version has no use for."""
    advised, chosen = GAMES[view.game].RECOMMENDED, view.options
    texts = (
        readings[getattr(chosen, name)]
        for name, readings in chosen.readings().items()
        if getattr(chosen, name) != getattr(advised, name)
    )
    return [text for text in texts if any(text in rule.text for rule in rules)]


def _outlook(view: Any) -> dict[str, Data]:
    """For each legal action, its preview and the next phase, in a world made up from the view."""
    if not view.legal_actions:
        return {}
    world: Any = mr.sample_state(view, Random(0))
    return {
        str(action): {
            "events": [event.to_dict() for event in mr.preview(view, action)],
            "phase": mr.apply(world, action).phase,
        }
        for action in view.legal_actions
    }
