"""Positions in which everything varies, and the turns that are played from them.

A property narrows only what its clause speaks of. Most positions are built at the opening of a
turn, so that the later steps are reached by play.
"""

import attrs

import monsterrules as mr
from monsterrules import created
from tests.spec.created.reading import (
    KINDS,
    SCIENTIST,
    SLOTS,
    STEALS,
    WILD,
    Step,
    building,
    in_slot,
    kind_of,
    misfits,
    monster_of,
    score,
    seats_in,
    slot_of,
)
from tests.spec.steps import any_action, any_options, some

MONSTERS = ("wolfman", "mummy", "sea-hag", "igor-jr", "left", "wild-man", "yeti")
TABLE_SIZES = (0, 0, 1, 1, 2, 3, 4, 5, 5, 6, 11)
HAND_SIZES = (3, 3, 3, 3, 3, 3, 1, 1, 2, 2, 4, 5, 7, 10)


def any_game(rng, players=range(2, 7), versions="ABB", hand_sizes=HAND_SIZES, **options):
    """A game before set-up, with any deck, dealer and options."""
    count, size = rng.choice(players), rng.choice(hand_sizes)
    deck = created.Deck()
    if rng.random() < 0.6:
        monsters = some(rng, MONSTERS, rng.choice([1, 2, 2, 3, 4, 7]))
        deck = created.Deck(monsters, rng.randint(0, 3), rng.randint(0, 4), rng.randint(0, 6))
    if (short := count * size + 2 - len(deck.cards)) > 0:
        deck = attrs.evolve(deck, igors_per_slot=deck.igors_per_slot + (short + 5) // 6)
    return created.new_game(
        count,
        version=rng.choice(versions),
        dealer=rng.randrange(count),
        hand_size=size,
        options=any_options("created", rng, **options),
        deck=deck,
    )


@attrs.frozen
class Scenes:
    """Random games in random positions. A number is the chance of what it is named for."""

    options: dict = attrs.field(factory=dict)
    versions: str = "ABB"
    hand_sizes: tuple = HAND_SIZES
    holding: tuple = ()
    """Kinds of card that the player holds if the deck allows, however large the hand becomes."""
    keen_on: tuple = ()
    """The verbs that are played when they can be."""
    spare: tuple = (0, 0, 0, 0, 0, 0, -1, -2, -10, 1, 2, 4)
    """By how many cards a hand may be over the size."""
    nearly: float = 0.15
    """The player lacks one part of a monster, and it is within reach."""
    short_pile: float = 0.3
    no_discards: float = 0.15
    mid_turn: float = 0.25
    resigning: float = 0.03
    turns: int = 1

    but = attrs.evolve

    def steps(self, rng):
        game = any_game(rng, versions=self.versions, hand_sizes=self.hand_sizes, **self.options)
        for _ in range(3):
            yield from self._play(self._position(game, rng), rng)

    def _position(self, game, rng):
        me, rival, *others = some(rng, range(game.players), 6)
        resigned = [seat for seat in others if rng.random() < 0.2]
        left = [seat for seat in (rival, *others) if seat not in resigned]
        cards = some(rng, game.deck.cards, 1000)
        tables, hands = {seat: [] for seat in (me, *left)}, {seat: [] for seat in (me, *left)}
        if len(cards) > 7 and rng.random() < self.nearly:
            _nearly_build(game, cards, tables[me], hands[me], tables[rival], rng)
        # Extremes come together in play, far more often than chance alone would bring them.
        sizes = rng.choice([TABLE_SIZES] * 6 + [(0,), (0, 0, 1), (4, 5, 5)])
        kinds = rng.choice([("part", *KINDS, None)] * 15 + [(kind,) for kind in KINDS])
        for seat in some(rng, tables, 6):
            _build(game, cards, tables[seat], rng.choice(sizes), rng)
        prey = {slot_of(part) for seat in left for part in tables[seat]}
        for kind in self.holding * rng.choice([1, 1, 1, 1, 1, 1, 1, 3]):
            hands[me] += _take(cards, kind, prey, rng)
        for seat, hand in hands.items():
            for _ in range(game.hand_size + rng.choice(self.spare) - len(hand)):
                wanted = rng.choice(kinds) if seat == me or rng.random() < 0.2 else None
                hand += _take(cards, wanted, prey, rng)
        mid_turn = hands[me] and rng.random() < self.mid_turn
        most = 2 if rng.random() < self.short_pile else len(cards)
        pile = [cards.pop() for _ in range(min(rng.randint(not mid_turn, most), len(cards)))]
        new = [cards.pop() for _ in range(min(rng.randrange(4), len(cards)) if mid_turn else 0)]
        if rng.random() < self.no_discards:
            (hands[rival] if len(pile) <= 2 else pile).extend(cards)
            cards = []
        step = {"phase": "draw"}
        if mid_turn:
            barred = game.options.scientist_chain == "forbidden" and rng.random() < 0.3
            step = {"plays_left": rng.choice([1, 1, 2, 2, 3, 5]), "scientist_played": barred}
        places = {"hands": hands, "tables": tables, "discards": cards + new, "turn_discards": new}
        state = created.edit(game, turn=me, resigned=resigned, **places, **step)
        assert state.draw_pile == tuple(sorted(pile))
        return state

    def _play(self, state, rng):
        step, turns = None, self.turns
        while turns and state.phase != "over":
            if rng.random() < self.resigning:
                action = mr.Resign(rng.choice(seats_in(state)))
            else:
                action = any_action(state, rng, self.keen_on)
            step = Step(state, action, rng, step)
            yield step
            state, turns = step.after, turns - (step.after.turn != step.me)


def _take(cards, kind, prey, rng):
    """A card of a kind, or of any, if one can be spared. An Igor mostly has something to steal."""
    aimed = kind == "igor" and prey and rng.random() < 0.8
    for card in cards[1:]:
        if kind in (None, kind_of(card)) and (not aimed or slot_of(card) in prey):
            cards.remove(card)
            return [card]
    return [cards.pop()] if kind and len(cards) > 1 else []


def _build(game, cards, table, size, rng):
    """Add parts to a table, up to a size but short of a win. Some keep to one monster."""
    only = rng.choice(game.deck.monsters) if rng.random() < 0.3 else None
    for part in cards[1:]:
        if len(table) >= size:
            return
        if kind_of(part) == "part" and only in (None, monster_of(part)):
            clash = building(game) == "replace" and in_slot(table, part)
            if not (clash or misfits(game, table, part) or score(game, [*table, part]) == 6):
                table.append(part)
                cards.remove(part)


def _nearly_build(game, cards, table, hand, rivals_table, rng):
    """Five parts on the table. The sixth is in the hand, or a rival has it and it can be stolen."""
    monsters = game.deck.monsters if game.version == "A" else [rng.choice(game.deck.monsters)]
    last, *placed = (f"{rng.choice(monsters)}-{slot}" for slot in some(rng, SLOTS, 6))
    thief = rng.choice([None, WILD, f"igor-{slot_of(last)}"])
    table += placed
    hand.append(thief if thief in cards else last)
    rivals_table += [last] * (thief in cards)
    for card in *table, *hand, *rivals_table:
        cards.remove(card)


class Deals:
    """Random games, through their set-up."""

    def steps(self, rng):
        step, state = None, any_game(rng)
        while state.phase == "setup":
            step = Step(state, mr.random_action(state, rng), rng, step)
            yield step
            state = step.after


ANY, DEALS = Scenes(), Deals()
PLACINGS = ANY.but(holding=("part", "part"), keen_on=(created.Place, created.Scientist))
THEFTS = ANY.but(holding=("igor", WILD), keen_on=(*STEALS, created.Scientist))
EXPERIMENTS = ANY.but(holding=(SCIENTIST,), keen_on=(created.Scientist,))
FINISHES = ANY.but(nearly=0.7, keen_on=(created.Place, *STEALS, created.Scientist))
