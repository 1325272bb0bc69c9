"""The settings of I've Created a Monster, for a record's header and the command line."""

from typing import Any

from attrs import fields_dict

from monsterrules.created.components.cards import Deck
from monsterrules.created.functions import new_game
from monsterrules.created.options import Options
from monsterrules.created.rules.position import HAND_SIZE
from monsterrules.created.state import State
from monsterrules.formats.settings import (
    Setting,
    option_settings,
    read_choice,
    read_number,
    read_titles,
    unless_default,
    write_titles,
)

_DECK_FIELDS = {name: field for name, field in fields_dict(Deck).items() if name != "titles"}


def _dealer(state: State) -> int | None:
    return state.turn - 1 if state.phase == "setup" and state.turn else None


def _deck_setting(name: str) -> Setting:
    def value_in(state: State) -> object:
        value = unless_default(_DECK_FIELDS[name].default, getattr(state.deck, name))
        return write_titles(value, state.deck.titles) if isinstance(value, tuple) else value

    return Setting(name, read_titles if name == "monsters" else read_number, value_in)


SETTINGS = (
    Setting("version", read_choice({"a": "A", "b": "B"}), lambda s: unless_default("A", s.version)),
    Setting("dealer", read_number, _dealer),
    Setting("hand_size", read_number, lambda s: unless_default(HAND_SIZE, s.hand_size)),
    *option_settings(Options),
    *map(_deck_setting, _DECK_FIELDS),
)


def set_up(players: int, **settings: Any) -> State:
    deck = Deck(**{name: settings.pop(name) for name in _DECK_FIELDS if name in settings})
    return new_game(players, deck=deck, **settings)
