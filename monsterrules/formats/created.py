"""The set-up as the header of a record has it."""

from functools import partial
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
    unless,
    write_titles,
)

_OF_THE_DECK = {name: field for name, field in fields_dict(Deck).items() if name != "titles"}


def _dealer(state: State) -> int | None:
    return state.turn - 1 if state.phase == "setup" and state.turn else None


def _of_the_deck(name: str, state: State) -> object:
    value = unless(_OF_THE_DECK[name].default, getattr(state.deck, name))
    return write_titles(value, state.deck.titles) if isinstance(value, tuple) else value


SETTINGS = (
    Setting("version", read_choice({"a": "A", "b": "B"}), lambda s: unless("A", s.version)),
    Setting("dealer", read_number, _dealer),
    Setting("hand_size", read_number, lambda s: unless(HAND_SIZE, s.hand_size)),
    *option_settings(Options),
    *(
        Setting(
            name, read_titles if name == "monsters" else read_number, partial(_of_the_deck, name)
        )
        for name in _OF_THE_DECK
    ),
)


def set_up(players: int, **settings: Any) -> State:
    deck = Deck(**{name: settings.pop(name) for name in _OF_THE_DECK if name in settings})
    return new_game(players, deck=deck, **settings)
