"""What the adapters know about the board game. Spaces go row by row, and cards by name."""

from collections.abc import Iterable, Iterator
from typing import Any, Final

from monsterrules import pocket
from monsterrules.adapters import features
from monsterrules.common.checks import check_int, check_one_of
from monsterrules.common.errors import InvalidSetupError
from monsterrules.hosting.match import MAX_CHANCE_RUN
from monsterrules.pocket import TERRITORIES, Action, Event, State, View
from monsterrules.pocket.components.board import MAX_SIDE
from monsterrules.pocket.components.spinner import SECTORS

TITLE: Final = "Monster in My Pocket"
# OpenSpiel has no None, and 1.6 cannot read an empty value back. So these and 0 are the usual.
_OURS: Final = "ours"
PARAMETERS: Final = {
    "card_count": 0,
    "deck": _OURS,
    "deck_size": 0,
    "ratings": "known",
    "board": _OURS,
    "spinner": _OURS,
}
FIXED: Final = ("options", "board", "spinner", "titles", "leaders", "leader_titles", "finalists")

# Trained models rely on these places, so they do not follow the game's own list. Phase "rate"
# has no place: it is the one with no flag.
_PHASES = ("setup", "spin", "move", "give", "take", "challenge", "pick", "field", "over")
_BEST = len(pocket.Rating)


def new_game(
    players: int,
    options: pocket.Options,
    *,
    card_count: int,
    deck: str,
    deck_size: int,
    ratings: str,
    board: str,
    spinner: str,
) -> State:
    cards = (pocket.DECK if deck == _OURS else pocket.load_deck(deck)).cards
    cards = cards[: check_int(deck_size, "deck_size", InvalidSetupError, 0, len(cards)) or None]
    if check_one_of(ratings, ("known", "unknown"), "ratings", InvalidSetupError) == "unknown":
        cards = tuple(pocket.Card(card.title, None, None, None, None) for card in cards)
    return pocket.new_game(
        players,
        card_count=card_count or None,
        options=options,
        board=pocket.BOARD if board == _OURS else _board(board),
        deck=pocket.Deck(cards),
        spinner=pocket.SPINNER if spinner == _OURS else pocket.parse_spinner(spinner),
    )


def _board(rows_or_path: str) -> pocket.Board:
    if "|" in rows_or_path:
        return pocket.parse_board(rows_or_path.replace("|", "\n"))
    return pocket.load_board(rows_or_path)


def common_knowledge(start: State) -> dict[str, Any]:
    """What `sample_state` must keep, because it is the same in every game from this start."""
    return {"deck": start.deck}


def longest_chance_run(start: State) -> int:
    """A spin may leave nothing to decide any number of times, until the match gives up."""
    return MAX_CHANCE_RUN


def spare_chances(start: State) -> int:
    """How many of chance's last ids no game from this start can use."""
    return len(start.deck) * len(pocket.Rating) if start.deck._all_known() else 0


def recalled(events: Iterable[Event]) -> Iterator[Action | None]:
    """The actions that events show to have been played. Picks come once both are shown."""
    last = None
    for event in events:
        match event:
            case pocket.Laid():
                yield from (pocket.Deal(event.card), pocket.Lay(event.space))
            case pocket.Spun():
                yield pocket.Spin(event.result)
            case pocket.Moved():
                yield pocket.Move(event.seat, event.to)
            case pocket.Gave():
                yield pocket.Give(event.seat, event.card, event.rival)
            case pocket.Took():
                yield pocket.Take(event.seat, event.card)
            case pocket.Passed():
                yield pocket.Pass(event.seat)
            case pocket.Challenged():
                yield pocket.Challenge(event.seat, event.rival, event.territory)
            case pocket.Shown():
                yield pocket.Pick(event.challenger, event.attack)
                yield pocket.Pick(event.defender, event.defence)
            case pocket.Rated():
                yield pocket.Rate(event.card, event.rating)
            case pocket.Fought() if not isinstance(last, pocket.Rated):
                yield pocket.Pick(event.challenger, event.attack_name)
                yield pocket.Pick(event.defender, event.defence_name)
            case pocket.Protected():
                yield pocket.Field(event.seat, event.space)
        last = event


class Features(features.Features):
    def __init__(self, view: View) -> None:
        self.seats = seats = range(view.players)
        self.cards = cards = sorted(view.titles)
        self.fields = view.board.names("field")
        self.spaces = spaces = {
            name: ((space.column + 1) / MAX_SIDE, (space.row + 1) / MAX_SIDE)
            for name, space in view.board.spaces.items()
        }
        parts: dict[str, features.Axes] = {
            "spin": (SECTORS,),
            "positions": (seats, spaces),
            "board_cards": (spaces,),
            "card_places": (cards, ("column", "row")),
            "cards_to_lay": (("share",),),
            "armies": (seats, cards),
            "victory_piles": (seats, cards),
            "revealed": (cards, TERRITORIES),
            "protected": (seats,),
            "waiting_for": (seats, seats),
            "battle": (("challenger", "defender", "picked"), seats),
            "territory": (TERRITORIES,),
            "pick": (cards,),
            "recent_victors": (seats,),
        }
        super().__init__(view.players, _PHASES, parts)

    def decisions(self) -> list[Action]:
        return [
            *(pocket.Move(0, space) for space in self.spaces),
            *(pocket.Give(0, card, rival) for card in self.cards for rival in self.seats),
            *(pocket.Take(0, card) for card in self.cards),
            pocket.Pass(0),
            *(pocket.Challenge(0, rival, t) for rival in self.seats for t in (None, *TERRITORIES)),
            *(pocket.Pick(0, card) for card in self.cards),
            *(pocket.Field(0, space) for space in self.fields),
        ]

    def chances(self) -> list[Action]:
        return [
            *map(pocket.Spin, SECTORS),
            *map(pocket.Deal, self.cards),
            *map(pocket.Lay, self.spaces),
            *(pocket.Rate(card, rating) for card in self.cards for rating in pocket.Rating),
        ]

    def write(self, view: Any, out: features.Numbers) -> None:
        super().write(view, out)
        if view.spin:
            out[self.at["spin"][view.spin]] = 1
        self._write_leaders(view, out)
        self._write_cards(view, out)
        if view.battle:
            self._write_battle(view, view.battle, out)

    def _write_leaders(self, view: View, out: features.Numbers) -> None:
        at = self.at
        for seat, space in enumerate(view.positions):
            if space:
                out[at["positions"][seat][space]] = 1
        for seat in view.protected:
            out[at["protected"][seat]] = 1
            for rival in view.waiting_for[seat]:
                out[at["waiting_for"][seat][rival]] = 1
        for rank, seat in enumerate(view.recent_victors, 1):
            out[at["recent_victors"][seat]] = rank / view.players

    def _write_cards(self, view: View, out: features.Numbers) -> None:
        at = self.at
        out[at["cards_to_lay"]["share"]] = view.cards_to_lay / len(self.cards)
        for space, name in view.board_cards.items():
            out[at["board_cards"][space]] = 1
            place = at["card_places"][name]
            out[place["column"]], out[place["row"]] = self.spaces[space]
        for part, piles in ("armies", view.armies), ("victory_piles", view.victory_piles):
            for seat, pile in enumerate(piles):
                places = at[part][seat]
                for name in pile:
                    out[places[name]] = 1
        for name, card in view.revealed.items():
            for territory, place in at["revealed"][name].items():
                out[place] = (getattr(card, territory) or 0) / _BEST

    def _write_battle(self, view: View, battle: pocket.Battle, out: features.Numbers) -> None:
        at = self.at
        out[at["battle"]["challenger"][battle.challenger]] = 1
        out[at["battle"]["defender"][battle.defender]] = 1
        for seat in battle.picked:
            out[at["battle"]["picked"][seat]] = 1
        out[at["territory"][battle.territory]] = 1
        if battle.pick:
            out[at["pick"][battle.pick]] = 1
        for name in battle.shown:
            out[at["pick"][name]] = 1 if name == view.to_rate else 0.5
        if battle.rating:
            out[at["revealed"][battle.shown[0]][battle.territory]] = battle.rating / _BEST
