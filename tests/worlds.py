"""Two worlds that differ only in what one viewer may not know. Built without `sample_state`."""

import attrs

import monsterrules as mr
from monsterrules import created, pocket

POCKET_FACTS = (
    "phase turn positions board_cards armies victory_piles protected waiting_for spin battle "
    "victor recent_victors resigned cards_to_lay dealt finalists"
)


def twin(state, viewer, rng, action=None):
    """Another state, and an action in it, that the viewer cannot tell from these."""
    return (_pocket if state.game == "pocket" else _created)(state, viewer, rng, action)


def _pocket(state, viewer, rng, action):
    after = mr.apply(state, action) if action else state
    rated = [b for b in (state.battle, after.battle) if b and b.shown]

    def back(card, territory):
        # Once two warriors are shown, all can tell which of their ratings there are unknown.
        if any(card.name in b.shown and territory == b.territory for b in rated):
            return card.rating(territory) and rng.choice(list(pocket.Rating))
        return rng.choice([*pocket.Rating, None])

    cards = [
        card
        if card.name in after.revealed
        else pocket.Card(card.title, *(back(card, t) for t in pocket.TERRITORIES))
        for card in state.deck
    ]
    rng.shuffle(cards)
    facts = {key: getattr(state, key) for key in POCKET_FACTS.split()}
    battle, shown = state.battle, after.revealed != state.revealed or bool(rated)
    if battle and battle.picked and viewer not in battle.picked and not shown:
        facts["battle"] = attrs.evolve(battle, pick=rng.choice(state.armies[battle.picked[0]]))
    if isinstance(action, pocket.Pick) and action.seat != viewer and not shown:
        action = pocket.Pick(action.seat, rng.choice(state.armies[action.seat]))
    start = pocket.new_game(
        state.players,
        leaders=state.leaders,
        card_count=1,
        options=state.options,
        board=state.board,
        deck=pocket.Deck(cards),
        spinner=state.spinner,
    )
    outcome = mr.outcome(state)
    return pocket.edit(start, **facts, reason=outcome and outcome.reason), action


def _created(state, viewer, rng, action):
    # A card that the action shows to the viewer stays where it is. All other unseen ones move.
    places = {seat: list(hand) for seat, hand in enumerate(state.hands)}
    places["pile"] = list(state.draw_pile)
    fixed = {place: [] for place in places}
    hidden_draw = False
    for event in mr.events(state, action, viewer) if action else ():
        if isinstance(event, created.Drew) and event.seat != viewer:
            hidden_draw = True
        elif isinstance(event, created.Drew | created.TurnedUp):
            fixed["pile"].append(event.card)
        elif isinstance(event, created.Placed):
            fixed[event.seat].append(event.part)
        elif isinstance(event, created.Discarded) and event.origin == "hand":
            fixed[event.seat].append(event.card)
    if viewer is not mr.SPECTATOR:
        fixed[viewer] = list(state.hands[viewer])
    for place, cards in fixed.items():
        for card in cards:
            places[place].remove(card)
    loose = [card for cards in places.values() for card in cards]
    rng.shuffle(loose)
    dealt = {place: fixed[place] + [loose.pop() for _ in places[place]] for place in places}
    pile = dealt.pop("pile")
    other = created.edit(state, hands=dealt, phase=state.phase)
    if hidden_draw:
        action = created.Draw(rng.choice(pile))
    if action and mr.why_illegal(other, action):  # a part in the new hand bars the special
        return state, action
    return other, action
