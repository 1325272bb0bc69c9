"""The parameters and results of the protocol's methods. The JSON Schema is made from these."""

from typing import ClassVar, Literal, TypeVar

from attrs import frozen

import monsterrules as mr

A_co = TypeVar("A_co", covariant=True)
V_co = TypeVar("V_co", bound=mr.AnyView, covariant=True)
E_co = TypeVar("E_co", bound=mr.Event, covariant=True)


@frozen
class Params:
    """No parameters."""

    CLOSED: ClassVar = True  # a key that is not a field is an error, since it may be a typo


@frozen(kw_only=True)
class PocketSettings(Params):
    """The set-up of a game of pocket. What is left out has the default of `new_game`."""

    leaders: list[str] | None = None
    """The monster that each seat plays as."""
    first: int | None = None
    """The seat that takes the first turn."""
    card_count: int | None = None
    """How many cards to lay."""
    board: str | None = None
    """The text of a board file."""
    deck: str | None = None
    """The text of a deck file."""
    spinner: list[int | Literal["give", "take"]] | None = None
    """The spinner's equal sectors."""


@frozen(kw_only=True)
class CreatedDeckSettings(Params):
    """The cards of a game of created. What is left out is as in the book."""

    monsters: list[str] | None = None
    """The monsters, each of which has six parts."""
    igors_per_slot: int | None = None
    """How many Igors there are for each kind of part."""
    wilds: int | None = None
    """How many Wilds there are."""
    scientists: int | None = None
    """How many Mad Scientists there are."""


@frozen(kw_only=True)
class CreatedSettings(Params):
    """The set-up of a game of created. What is left out has the default of `new_game`."""

    version: Literal["A", "B"] | None = None
    """In A any six parts win. In B they must be of one monster."""
    dealer: int | None = None
    """The seat that deals."""
    hand_size: int | None = None
    """A house rule: the number of cards in a hand."""
    deck: CreatedDeckSettings | None = None
    """Other monsters, or other numbers of special cards."""


@frozen(kw_only=True)
class StartParams(Params):
    players: int | None = None
    """The number of players. By default it is the number of names, or else 2."""
    options: dict[str, int | str] | None = None
    """The reading of each option that is not to have its default."""
    names: list[str] | None = None
    """The players' names, by seat."""
    seed: int | str | None = None
    """The integer that decides all chance. Give a large one as decimal text."""
    max_actions: int | None = None
    """How many actions the players may take in all, before the match ends with no winner."""
    manual_chance: bool | None = None
    """Whether the client plays chance's actions itself, with the seat "chance"."""


@frozen(kw_only=True)
class PocketStartParams(StartParams):
    """A new match of Monster in My Pocket."""

    game: Literal["pocket"]
    settings: PocketSettings | None = None


@frozen(kw_only=True)
class CreatedStartParams(StartParams):
    """A new match of I've Created a Monster."""

    game: Literal["created"]
    settings: CreatedSettings | None = None


@frozen
class LoadParams(Params):
    """A stored game."""

    text: str
    """A save or a record."""


@frozen
class MatchParams(Params):
    """One open match."""

    match: str
    """The id that `start` or `load` gave."""


@frozen
class ViewerParams(MatchParams):
    """A match, and who looks at it."""

    viewer: int | Literal["spectator"]


@frozen
class UpdateParams(ViewerParams):
    """A match, who looks at it, and how much they have been told."""

    since: str | None = None
    """The `cursor` of this viewer's last update."""


@frozen
class SeatParams(MatchParams):
    """A match, and who acts in it."""

    seat: int | Literal["chance"]


@frozen
class ActionParams(SeatParams):
    """An action to ask about."""

    action: str
    """The action in notation, as a choice has it."""


@frozen
class PlayParams(ActionParams):
    """An action to play."""

    ticket: int | None = None
    """The `ticket` of the update in which the player chose it."""


@frozen
class PlayerParams(MatchParams):
    """A match, and one of its players."""

    seat: int


@frozen
class PreviewParams(PlayerParams):
    """A player's action to look ahead from."""

    action: str
    """The action in notation, as a choice has it."""


@frozen
class SuggestParams(PlayerParams):
    """A player's loose typing."""

    text: str


@frozen
class BotParams(PlayerParams):
    """A bot to ask for a seat's action."""

    name: str
    """The name of the bot: "random", "heuristic", "search" or "expert"."""


@frozen
class Reading:
    """One value of an option."""

    value: int | str
    text: str
    """What the value means, in whole sentences."""


@frozen
class Option:
    """One question that a rulebook leaves open."""

    topic: str
    question: str
    readings: list[Reading]
    """The answers. The first is the default."""


@frozen
class GameInfo:
    """All that a form for starting one game needs."""

    title: str
    players: list[int]
    """The numbers of players that the game allows."""
    settings: list[str]
    """The keys that `start` takes in `settings`."""
    options: dict[str, Option]
    """The keys that `start` takes in `options`."""
    recommended: dict[str, int | str]
    """The readings that we recommend, to pass to `start` as `options`."""


@frozen
class Opened:
    """A match that is now open."""

    match: str
    """Its id. No other match of the session ever has it."""


@frozen(kw_only=True)
class RpcUpdate(mr.Update[A_co, V_co, E_co]):
    """All that one client needs, with its events in words."""

    said: list[str]
    """A sentence for each event."""
