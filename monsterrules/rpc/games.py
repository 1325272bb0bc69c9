"""Describing each game, and setting it up from the parameters of ``start``."""

from collections.abc import Callable
from typing import Any, Final

import attrs
from attrs import frozen

import monsterrules as mr
from monsterrules import created, pocket
from monsterrules.formats import rpc_messages as messages


@frozen
class RpcGame:
    """What the protocol knows about one game."""

    title: str
    players: range
    recommended: pocket.Options | created.Options
    settings: type[messages.Params]
    start_params: type[messages.PocketStartParams | messages.CreatedStartParams]
    # Takes the number of players, the options by name, and the settings that were given.
    new_game: Callable[[int, dict[str, Any], dict[str, Any]], mr.AnyState]

    def info(self) -> messages.GameInfo:
        """Return the game's entry in the result of ``games``."""
        readings = self.recommended.readings()
        options = {
            name: messages.Option(
                topic, question, [messages.Reading(*each) for each in readings[name].items()]
            )
            for topic, questions in self.recommended.questions().items()
            for name, question in questions.items()
        }
        settings, recommended = attrs.fields_dict(self.settings), attrs.asdict(self.recommended)
        return messages.GameInfo(self.title, [*self.players], [*settings], options, recommended)


def _new_pocket(players: int, options: dict[str, Any], settings: dict[str, Any]) -> pocket.State:
    parsers = {"board": pocket.parse_board, "deck": pocket.parse_deck}
    settings |= {name: parse(settings[name]) for name, parse in parsers.items() if name in settings}
    return pocket.new_game(players, options=pocket.Options(**options), **settings)


def _new_created(players: int, options: dict[str, Any], settings: dict[str, Any]) -> created.State:
    deck = created.Deck(**settings.pop("deck", {}))
    return created.new_game(players, options=created.Options(**options), deck=deck, **settings)


GAMES: Final = {
    "pocket": RpcGame(
        "Monster in My Pocket",
        range(2, 5),
        pocket.RECOMMENDED,
        messages.PocketSettings,
        messages.PocketStartParams,
        _new_pocket,
    ),
    "created": RpcGame(
        "I've Created a Monster",
        range(2, 7),
        created.RECOMMENDED,
        messages.CreatedSettings,
        messages.CreatedStartParams,
        _new_created,
    ),
}
