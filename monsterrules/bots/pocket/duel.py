"""The simplified game for two players, solved by dynamic programming."""

from typing import Final, NamedTuple

from monsterrules.bots.pocket.model import Model
from monsterrules.bots.pocket.reach import Offers

LARGEST_DUEL: Final = 18  # the most unfought cards for which the solution is quick to work out
SWEEPS: Final = 12


class Row(NamedTuple):
    """My chances by the size of my army, as my turn opens and as the rival's does."""

    mine: list[float]
    theirs: list[float]
    # The same, when the side that waits has just won its challenge and is protected.
    mine_barred: list[float]
    theirs_barred: list[float]


class Duel(dict[tuple[float, int, int], Row]):
    """``duel[lead, held, cards]`` gives my chances, and works them out when first asked.

    The key is my lead in points, the cards held in both armies, and the cards on the board. A card
    collected or a battle fought leads to another row. Trades and quiet moves stay within a row,
    so each row is worked out again and again until it settles.
    """

    def __init__(self, model: Model) -> None:
        self.model = model

    def __missing__(self, key: tuple[float, int, int]) -> Row:
        lead, held, cards = key
        sizes, model, usual = range(held + 1), self.model, self.model.usual
        result = (lead >= 0) / 2 + (lead > 0) / 2
        if abs(round(lead)) > (held + cards) // 2 or held + cards < 2:
            self[key] = row = Row(*[[result] * len(sizes)] * 4)
            return row
        unfinished = sizes if cards else sizes[1:-1]
        collected = self[lead, held + 1, cards - 1] if cards else None
        battles = {size: self._battles(key, size) for size in sizes[1:-1]}
        mine, theirs = [result] * len(sizes), [result] * len(sizes)
        for size in unfinished:
            # Starting low makes a stand-off count as no win, so that I must be the one to end it.
            onward = (collected.theirs[size + 1], collected.mine[size]) if collected else ()
            mine[size] = theirs[size] = min(onward or battles[size])
        row = Row(mine, theirs, mine[:], theirs[:])
        spins_again = model.options.empty_trade == "spin_again"

        def turn(size: int, own: bool, offers: Offers, may_take: bool = True) -> float:
            """Return my chances as a turn opens, from those of all that it can lead to."""
            after, step = (theirs, 1) if own else (mine, -1)
            quiet, battle, card, army = after[size], None, 0.0, held - size
            if size in battles and (offers.both or offers.battle):
                battle = battles[size][not own] - quiet
            if collected:
                card = (collected.theirs[size + 1] if own else collected.mine[size]) - quiet
                if own and size == 0 and held == 1:
                    first_strike = max(collected.mine[1] - collected.theirs[1], 0)
                    card += model.style.timing * first_strike
            gain, spins_that_count = offers.times(model.gains(battle, card, own, army)), 1.0
            if size - step in sizes:
                gain += usual.give * (after[size - step] - quiet)
            elif spins_again:
                spins_that_count -= usual.give
            if may_take and size + step in sizes:
                gain += usual.take * model.gains(None, after[size + step] - quiet, own, army).card
            elif spins_again:
                spins_that_count -= usual.take
            return quiet + gain / spins_that_count

        my_offers, their_offers = model.offers(cards, True), model.offers(cards, False)
        for _ in range(SWEEPS):
            for size in unfinished:
                mine[size] = turn(size, True, my_offers)
                theirs[size] = turn(size, False, their_offers)
        cards_only, may_take = usual.offers(cards, 0), model.options.shield == "leader"
        for size in unfinished:
            row.mine_barred[size] = turn(size, True, cards_only, may_take)
            row.theirs_barred[size] = turn(size, False, cards_only, may_take)
        self[key] = row
        return row

    def _battles(self, key: tuple[float, int, int], size: int) -> tuple[float, float]:
        """Return my chances if I challenge, and if the rival does."""
        (lead, held, cards), model = key, self.model
        won = self[round(lead) + model.prize, held - 2, cards]
        lost = self[round(lead) - model.prize, held - 2, cards]
        attack, defence, left = model.odds(size, True), model.odds(size, False), size - 1
        return (
            attack * won.theirs_barred[left] + (1 - attack) * lost.theirs[left],
            defence * won.mine[left] + (1 - defence) * lost.mine_barred[left],
        )
