"""All that is sent to one link. It is made from what that viewer may know."""

from collections.abc import Sequence
from typing import Any, Final

import attrs

import monsterrules as mr
from monsterrules.web import created, lobby, pocket
from monsterrules.web.games import GameFile, Selection
from monsterrules.web.messages import Data, TableError
from monsterrules.web.table import Table

GAMES: Final[dict[str, GameFile[Any, Any]]] = {"pocket": pocket, "created": created}
MAX_EVENTS: Final = 300  # of a game's past, for the log of a page that has just opened


@attrs.frozen
class Participant:
    """A player or a spectator at one table. ``static/messages.d.ts`` declares what it returns."""

    table: Table
    viewer: mr.Viewer

    @property
    def view(self) -> mr.AnyView:
        """What this participant may know now."""
        view: mr.AnyView = self.table.match.view(self.viewer)
        return view

    @property
    def player(self) -> int:
        """The participant's seat. For a spectator it raises `TableError`."""
        if self.viewer is mr.SPECTATOR:
            raise TableError("A spectator cannot play.")
        return self.viewer

    def summary(self) -> Data:
        """Return the game's row in the lobby's list."""
        table, match = self.table, self.table.match
        return {
            "id": table.id,
            "game": match.state.game,
            "title": mr.GAMES[match.state.game].title,
            "seats": [{"name": n, "bot": b} for n, b in zip(table.names, table.bots, strict=True)],
            "seat": None if self.viewer is mr.SPECTATOR else self.viewer,
            "to_act": match.to_act,
            "over": match.outcome is not None,
            "scores": self._scores(),
            "played_at": table.touched,
            "rematch": table.rematch,
        }

    def about(self) -> Data:
        """Return the summary, with the cards and the rules, which never change in a game."""
        match, view = self.table.match, self.view
        game, rules = GAMES[view.game], mr.rules_in_force(view)
        return self.summary() | {
            "faces": game.faces(match),
            "rules": [_rule(rule) for rule in rules],
            "house_rules": [
                *game.unusual_settings(match),
                *_unusual_values(match.state),
                *_unusual_readings(view, rules),
            ],
        }

    def page(self, since: str | None) -> dict[str, Any]:
        """Return what has changed since a cursor, or with None the whole game so far."""
        match = self.table.match
        update = match.update(self.viewer, since)
        view, events = update.view, update.events[-MAX_EVENTS:]
        choices = update.choices if match.names else mr.choices(view, self.table.names)
        narrator = mr.Narrator(view, self.table.names)
        return {
            "update": attrs.evolve(update, events=events, choices=choices).to_dict(),
            "said": [narrator.say(event) for event in events],
            "scores": self._scores(),
            "previews": {
                str(action): [event.to_dict() for event in mr.preview(view, action)]
                for action in view.legal_actions
            },
            "towards_battle": GAMES[view.game].towards_battle(view),
            "may_resign": self.may_resign(),
            "rematch": self.table.rematch is not None,
        }

    def may_resign(self) -> bool:
        """Return whether the rules let this participant resign now."""
        match = self.table.match
        if self.viewer is mr.SPECTATOR or match.outcome:
            return False
        return mr.why_illegal(match.state, mr.Resign(self.viewer)) is None

    def why_not(self, selection: Selection) -> Data | None:
        """Return why a selection cannot be played, or None if it can, or can only be a look."""
        view = self.view
        if not view.legal_actions:
            return None
        meant = GAMES[view.game].attempt(view, self.player, selection)
        refusal = mr.why_illegal(view, meant) if isinstance(meant, mr.Action) else meant
        return self.refused(refusal) if refusal else None

    def refused(self, refusal: mr.Refusal) -> Data:
        """Return a refusal in words, with its rule as this game reads it."""
        view = self.view
        in_force = {clause.id: clause for clause in mr.rules_in_force(view)}
        return {
            "text": mr.Narrator(view, self.table.names).say(refusal),
            "rule": _rule(in_force.get(refusal.clause) or mr.clause(refusal.clause)),
        }

    def record(self) -> str:
        """Return the record of a finished game."""
        if not self.table.match.outcome:
            raise TableError("The record shows every secret, so it waits until the game is over.")
        return mr.formats.write_record(self.table.match)

    def _scores(self) -> tuple[int, ...]:
        """Return the scores that the game would end with if it were stopped now."""
        outcome = self.table.match.stop().outcome
        assert outcome is not None
        return outcome.scores


def _rule(clause: mr.Clause) -> Data:
    return {"id": clause.id, "title": clause.title, "text": clause.text}


def _unusual_values(state: mr.AnyState) -> list[str]:
    """Return a line for each number, choice or flag of the form that is not at its default."""
    values = state.settings.values()
    return [
        f"{setting.label}: {setting.format(values[name])}, in place of {usual}."
        for name, setting in lobby.form_settings(mr.GAMES[state.game]).items()
        if setting.kind in ("number", "choice", "flag")
        and name != "version"  # both are in the book
        and (usual := setting.format(setting.default))
        and values[name] != setting.default
    ]


def _unusual_readings(view: mr.AnyView, rules: Sequence[mr.Clause]) -> list[str]:
    """Return the chosen readings that we do not recommend, if they have an effect in this game."""
    advised, chosen = mr.GAMES[view.game].recommended, view.options
    texts = (
        readings[getattr(chosen, name)]
        for name, readings in chosen.readings().items()
        if getattr(chosen, name) != getattr(advised, name)
    )
    return [text for text in texts if any(text in rule.text for rule in rules)]
