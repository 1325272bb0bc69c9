"""What a match is started with, and the chance and the limit that follow from that."""

from typing import Final

from attrs import frozen

from monsterrules import api
from monsterrules.common.checks import check_int, check_type
from monsterrules.common.errors import InvalidPositionError, InvalidSetupError
from monsterrules.common.limits import MAX_CORRECTIONS
from monsterrules.common.seeds import digest, to_seed
from monsterrules.core.actions import Action
from monsterrules.core.actors import CHANCE
from monsterrules.core.host_clauses import implements
from monsterrules.core.state import AnyState, chance_outcomes
from monsterrules.hosting.corrections import Correction
from monsterrules.hosting.history import HistoryNode
from monsterrules.hosting.player_names import to_names

MAX_CHANCE_RUN: Final = 10_000


@frozen
class MatchConfig:
    """The arguments of `Match.start`."""

    first_state: AnyState
    seed: int
    max_actions: int | None
    manual_chance: bool
    names: tuple[str, ...] | None

    @classmethod
    def checked(
        cls, state: object, seed: object, max_actions: object, manual_chance: object, names: object
    ) -> "MatchConfig":
        """Return the configuration for a user's arguments, with a random seed if there is none."""
        first = api.checked(state)
        limit = (
            None
            if max_actions is None
            else check_int(max_actions, "max_actions", InvalidSetupError)
        )
        manual = check_type(manual_chance, bool, "manual_chance", InvalidSetupError)
        return cls(first, to_seed(seed), limit, manual, to_names(names, first.players))

    @implements("host.match.limit")
    def at_limit(self, node: HistoryNode) -> bool:
        """Return whether the match must stop here, although its game is not over."""
        if node.chance_run >= MAX_CHANCE_RUN:
            return bool(node.actors)
        if self.max_actions is None or node.decisions < self.max_actions:
            return False
        # The chance that follows the last action still happens, unless it needs a referee.
        return bool(node.actors) and (self.manual_chance or CHANCE not in node.actors)

    def play(self, node: HistoryNode, action: Action | Correction) -> HistoryNode:
        """Return the history with one more action, if the match's limits allow it."""
        if isinstance(action, Correction):
            if node.corrections >= MAX_CORRECTIONS:
                raise InvalidPositionError(f"A match has a limit of {MAX_CORRECTIONS} corrections.")
        elif self.at_limit(node):
            raise api.at_limit()
        return node.after(action)

    def chance_is_due(self, node: HistoryNode) -> bool:
        """Return whether the next action is one of chance's that the match plays by itself."""
        return CHANCE in node.actors and not self.manual_chance and not self.at_limit(node)

    @implements("host.match.chance")
    def play_chance(self, node: HistoryNode) -> HistoryNode:
        """Return the history after all the chance that is due."""
        while self.chance_is_due(node):
            outcomes = chance_outcomes(node.state)
            number = digest(f"{self.seed}:{node.step - node.decisions}")
            node = node.after(outcomes[number % len(outcomes)])
        return node
