"""The board game as an `AdaptedGame`. Spaces go row by row, and cards by name."""

from collections.abc import Iterator, Sequence
from typing import Final
from urllib.parse import quote as percent_encode
from urllib.parse import unquote as percent_decode

from monsterrules import pocket
from monsterrules.adapters.features import OURS, Axes, Features, Floats, Parameters
from monsterrules.common.checks import check_int, check_one_of
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.words import quote
from monsterrules.core.events import Event
from monsterrules.hosting.config import MAX_CHANCE_RUN
from monsterrules.pocket import TERRITORIES, Action, State, View
from monsterrules.pocket.components.board import MAX_SIDE
from monsterrules.pocket.components.cards import UNKNOWN, is_fully_rated
from monsterrules.pocket.components.spinner import SECTORS

OWN_PARAMETERS: Final[Parameters] = {"deck": OURS, "deck_size": 0, "ratings": "known"}
OBSERVED: Final = (
    *("seat", "phase", "turn", "to_act", "outcome", "positions", "board_cards"),
    *("cards_to_lay", "armies", "victory_piles", "revealed", "protected", "waiting_for"),
    *("spin", "battle", "victor", "recent_victors", "resigned", "to_rate"),
)

# Trained models rely on these places, so they do not follow the game's own list. Phase "rate"
# has no place: it is the one with no flag.
_PHASES = ("setup", "spin", "move", "give", "take", "challenge", "pick", "field", "over")
_BEST = len(pocket.Rating)


def read_own_parameters(parameters: Parameters) -> tuple[dict[str, object], dict[str, str]]:
    """Choose the deck's first `deck_size` cards, with or without their ratings."""
    given = str(parameters["deck"])
    whole = pocket.DECK if given == OURS else _deck(given)
    size = check_int(parameters["deck_size"], "deck_size", InvalidSetupError, 0, len(whole))
    deck = pocket.Deck(whole.cards[: size or None])
    ratings = parameters["ratings"]
    if check_one_of(ratings, ("known", "unknown"), "ratings", InvalidSetupError) == "unknown":
        deck = deck.unrated()
    return {"deck": deck}, {"deck": OURS if given == OURS else "|".join(map(_card_row, whole))}


def _deck(rows_or_path: str) -> pocket.Deck:
    if "|" in rows_or_path and ";" in rows_or_path:
        return pocket.Deck(map(_card, rows_or_path.split("|")))
    return pocket.load_deck(rows_or_path)


def _card(row: str) -> pocket.Card:
    title, *ratings = row.split(";")
    if len(ratings) != len(TERRITORIES):
        raise InvalidSetupError(f"A card in deck needs a title and four ratings, not {quote(row)}.")
    return pocket.Card(percent_decode(title), *ratings)


def _card_row(card: pocket.Card) -> str:
    ratings = (str(card.rating(territory) or UNKNOWN) for territory in TERRITORIES)
    return ";".join([percent_encode(card.title, safe=" '"), *ratings])


def remembered_deck(start: State) -> pocket.Deck:
    return start.deck


def steps_before_a_decision(start: State) -> int:
    """Count a deal and a lay for each card, and then one spin."""
    return 2 * start.cards_to_lay + 1


def longest_chance_run(start: State) -> int:
    """Return the match's own limit, since any number of spins may leave nothing to decide."""
    return MAX_CHANCE_RUN


def unused_chance_ids(start: State) -> int:
    """Count the ids of ratings if the deck has them all, since chance then gives none."""
    return len(start.deck) * len(pocket.Rating) if is_fully_rated(start.deck) else 0


def actions_shown_by(events: Sequence[Event]) -> Iterator[Action | None]:
    """Yield the actions. A battle's picks come when they are shown, the challenger's first."""
    for before, event, after in zip([None, *events], events, [*events[1:], None], strict=False):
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
            case pocket.Summoned() if not isinstance(after, pocket.Challenged):
                yield pocket.Challenge(event.seat, event.rival)
            case pocket.Shown():
                yield pocket.Pick(event.challenger, event.attack)
                yield pocket.Pick(event.defender, event.defence)
            case pocket.Rated():
                yield pocket.Rate(event.card, event.rating)
            case pocket.Fought() if not isinstance(before, pocket.Rated):
                yield pocket.Pick(event.challenger, event.attack_name)
                yield pocket.Pick(event.defender, event.defence_name)
            case pocket.Protected():
                yield pocket.Field(event.seat, event.space)


class PocketFeatures(Features[View]):
    """The board game's ids and observations. docs/adapters.md describes their order."""

    def __init__(self, view: View) -> None:
        seats = range(view.players)
        self.cards = cards = sorted(view.titles)
        self.fields = view.board.names("field")
        self.spaces = spaces = {
            name: ((space.column + 1) / MAX_SIDE, (space.row + 1) / MAX_SIDE)
            for name, space in view.board.spaces.items()
        }
        parts: dict[str, Axes] = {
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

    def decisions(self, seat: int) -> list[Action]:
        territories = None, *TERRITORIES
        return [
            *(pocket.Move(seat, space) for space in self.spaces),
            *(pocket.Give(seat, card, rival) for card in self.cards for rival in self.seats),
            *(pocket.Take(seat, card) for card in self.cards),
            pocket.Pass(seat),
            *(pocket.Challenge(seat, rival, t) for rival in self.seats for t in territories),
            *(pocket.Pick(seat, card) for card in self.cards),
            *(pocket.Field(seat, space) for space in self.fields),
        ]

    def chances(self) -> list[Action]:
        return [
            *map(pocket.Spin, SECTORS),
            *map(pocket.Deal, self.cards),
            *map(pocket.Lay, self.spaces),
            *(pocket.Rate(card, rating) for card in self.cards for rating in pocket.Rating),
        ]

    def write(self, view: View, out: Floats) -> None:
        super().write(view, out)
        if view.spin:
            out[self.at["spin"][view.spin]] = 1
        self._write_leaders(view, out)
        self._write_cards(view, out)
        if view.battle:
            self._write_battle(view, view.battle, out)

    def _write_leaders(self, view: View, out: Floats) -> None:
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

    def _write_cards(self, view: View, out: Floats) -> None:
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

    def _write_battle(self, view: View, battle: pocket.Battle, out: Floats) -> None:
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


features = PocketFeatures
