"""The clauses of I've Created a Monster.

A table is the parts in front of one player. A slot is a head, a body, or one arm or leg.
"""

from typing import TYPE_CHECKING, Final

from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.core.clauses import ByDefault, Entry, Rulebook, Wording, make_implements

if TYPE_CHECKING:
    from monsterrules.created.view import View


def _has_specials(view: "View") -> bool:
    return bool(view.deck.igors_per_slot or view.deck.wilds or view.deck.scientists)


def _has_steals(view: "View") -> bool:
    return bool(view.deck.igors_per_slot or view.deck.wilds)


def _specials(view: "View", say: MessageFormatter) -> str:
    deck, cards = view.deck, []
    if deck.wilds:
        cards.append(say.ngettext("{count} Wild", "{count} Wilds", deck.wilds))
    if deck.scientists:
        cards.append(
            say.ngettext("{count} Mad Scientist", "{count} Mad Scientists", deck.scientists)
        )
    if not deck.igors_per_slot:
        return say.gettext("The deck also has {cards}.", cards=say.all_of(cards))
    cards.append(say.ngettext("{count} Igor", "{count} Igors", 6 * deck.igors_per_slot))
    return say.gettext(
        "The deck also has {cards}. An Igor is for one slot, and each slot has {number}.",
        cards=say.all_of(cards),
        number=deck.igors_per_slot,
    )


RULEBOOK: Final[Rulebook["View"]] = Rulebook(
    title="I've Created a Monster",
    ignored_option=lambda view: "challenge_building" if view.version == "A" else "mixed_building",
    entries=(
        Entry(
            id="created.deck.parts",
            title="The six parts of a monster",
            text="A monster is six cards, one for each slot: head, body, left arm, right arm, "
            "left leg and right leg.",
            sections="Setup; Version A; Version B",
            ruling=True,
            keywords="how many body pieces limbs need to win five",
        ),
        Entry(
            id="created.deck.specials",
            title="The special cards in the deck",
            text="The deck also has 2 Wilds, 4 Mad Scientists and 18 Igors. An Igor is for one "
            "slot, and each slot has three.",
            sections="Version A",
            ruling=True,
            keywords="how many count contents box",
            applies=_has_specials,
            wordings=(Wording(text=_specials),),
        ),
        Entry(
            id="created.setup.players",
            title="Two to six players",
            text="The game is for two to six players. The deck needs a hand for each, and two "
            "more.",
            keywords="how many number people solo alone maximum minimum play with five seven eight",
        ),
        Entry(
            id="created.setup.deal",
            title="The deal",
            text="Random cards are dealt one at a time, beginning at the dealer's left, until "
            "everyone has a full hand: three cards, unless a house rule sets another size.",
            sections="Setup",
            keywords="how many cards starting opening hand size shuffle",
            wordings=(
                Wording(
                    text=lambda view, say: say.ngettext(
                        "Beginning at the dealer's left, everyone is dealt one random card.",
                        "Random cards are dealt one at a time, beginning at the dealer's left, "
                        "until everyone has {count} cards.",
                        view.hand_size,
                    ),
                ),
            ),
        ),
        Entry(
            id="created.setup.discard",
            title="The first discard",
            text="The next card is turned up as the first discard. It does nothing, whatever it "
            "is.",
            sections="Setup",
            keywords="flip face up start discard pile",
        ),
        Entry(
            id="created.secret.hands",
            title="Hands are secret",
            text="A hand is known to its owner alone, but everyone knows its size.",
            sections="Setup",
            keywords="see look show hidden opponent's cards",
        ),
        Entry(
            id="created.secret.draw-pile",
            title="The draw pile is secret",
            text="Of the draw pile, only its size is known. Everyone knows the tables and the "
            "discards.",
            sections="Setup",
            ruling=True,
            keywords="see look through count discard pile face down hidden deck",
        ),
        Entry(
            id="created.turn.order",
            title="The order of turns",
            text="The player at the dealer's left, who is the next seat up, has the first turn. "
            "Turns go on up the seats and round again.",
            sections="Version A",
            keywords="who goes first starts next clockwise direction which way play goes",
        ),
        Entry(
            id="created.turn.actor",
            title="Acting out of turn",
            text="Each step belongs to chance or to the player whose turn it is. Nobody else may "
            "act in it, except to resign.",
            keywords="interrupt block counter defend respond stop a steal",
        ),
        Entry(
            id="created.turn.draw",
            title="A turn begins with a draw",
            text="A turn begins with one card drawn from the draw pile. The discards cannot be "
            "drawn from.",
            sections="Version A",
            keywords="pick up take top discard pile deck what to do on my turn",
        ),
        Entry(
            id="created.turn.one-play",
            title="One play a turn",
            text="After the draw comes one play, with a card from the hand. Placing a part, "
            "playing an Igor, a Wild or a Mad Scientist, and discarding each use one play.",
            sections="Version A",
            keywords="how many cards two parts at once more than one steal and place same turn "
            "what to do on my turn",
            wordings=(
                Wording(
                    when=lambda view: view.deck.scientists and view.options.scientist_cost == 0,
                    text="After the draw comes one play, with a card from the hand. Playing a Mad "
                    "Scientist is free. Playing any other card, or discarding a card, uses one "
                    "play.",
                ),
                Wording(
                    when=lambda view: (
                        0 in (view.deck.igors_per_slot, view.deck.wilds, view.deck.scientists)
                    ),
                    text="After the draw comes one play, with a card from the hand. Playing a "
                    "card, or discarding one, uses one play.",
                ),
            ),
        ),
        Entry(
            id="created.turn.discard",
            title="Discarding instead of playing",
            text="A player may use a play to discard any card, which then does nothing. Nobody "
            "can pass.",
            sections="Version A",
            keywords="skip pass do nothing cannot play throw away have to nothing to play useless "
            "stuck",
        ),
        Entry(
            id="created.turn.specials",
            title="When special cards may be played",
            text=ByDefault(
                "By default an Igor, a Wild or a Mad Scientist may be played even when a part "
                "could be placed."
            ),
            sections="Version A",
            options=("specials",),
            keywords="have to must play part first action cards",
            applies=_has_specials,
        ),
        Entry(
            id="created.part.place",
            title="Placing a part",
            text="A player places a part from their hand in its slot on their own table.",
            sections="Setup; Version A",
            keywords="put lay down build body opponent's table left right wrong side position",
        ),
        Entry(
            id="created.part.one-per-slot",
            title="A second part for a slot",
            text=ByDefault(
                "By default a slot that holds a part takes no other in Version A, and any number "
                "in Version B."
            ),
            sections="Setup",
            ruling=True,
            options=("challenge_building", "mixed_building"),
            keywords="two heads duplicate spare second replace swap already have",
            wordings=(
                Wording(
                    when=lambda view: (
                        view.version == "B" and view.options.challenge_building == "matching"
                    ),
                    text="A slot that holds a part takes no other.",
                ),
            ),
        ),
        Entry(
            id="created.part.mixed",
            title="Parts need not match in Version A",
            text="In Version A a table may mix parts of any monsters.",
            sections="Setup; Version A",
            keywords="different same monster mismatched mix match",
            applies=lambda view: view.version == "A",
        ),
        Entry(
            id="created.igor.steals",
            title="An Igor steals a part for its slot",
            text="A player discards an Igor to take a part for the Igor's slot from another "
            "player's table.",
            sections="Version A",
            keywords="what does igor do take card steal from hand wrong part",
            applies=lambda view: view.deck.igors_per_slot > 0,
        ),
        Entry(
            id="created.wild.steals",
            title="A Wild steals any part",
            text="A player discards a Wild to take any one part from another player's table. A "
            "Wild cannot stand in for a part.",
            sections="Version A",
            keywords="what does wild do substitute missing use as steal from hand wild card",
            applies=lambda view: view.deck.wilds > 0,
        ),
        Entry(
            id="created.steal.need",
            title="Stealing a part that you cannot place",
            text=ByDefault(
                "By default an Igor takes only a part that the thief could place. A Wild takes "
                "any, and one that cannot be placed is discarded."
            ),
            sections="Version A",
            ruling=True,
            options=("spite_steals", "challenge_building", "mixed_building"),
            keywords="already have need spite duplicate sabotage stop someone winning spoil",
            applies=_has_steals,
            # The readings name both an Igor and a Wild, and a deck may lack one of them.
            wordings=(
                Wording(
                    when=lambda view: (
                        (not view.deck.wilds and view.options.spite_steals != "always")
                        or (not view.deck.igors_per_slot and view.options.spite_steals == "never")
                    ),
                    text="A player may steal only a part that they could place.",
                    replaces="spite_steals",
                ),
                Wording(
                    when=lambda view: not (view.deck.wilds and view.deck.igors_per_slot),
                    text="A player may steal a part that they cannot place. It is discarded, "
                    "unless stolen parts go to the hand.",
                    replaces="spite_steals",
                ),
            ),
        ),
        Entry(
            id="created.steal.destination",
            title="Where a stolen part goes",
            text=ByDefault(
                "By default a stolen part is placed on the thief's table at once, as part of "
                "the same play."
            ),
            options=("stolen_part",),
            keywords="hand table immediately keep put",
            applies=_has_steals,
        ),
        Entry(
            id="created.scientist.draws",
            title="A Mad Scientist draws two cards",
            text="A Mad Scientist that is played goes to the discards, and its player next draws "
            "two cards.",
            sections="Version A",
            keywords="what does mad scientist do",
            applies=lambda view: view.deck.scientists > 0,
        ),
        Entry(
            id="created.scientist.plays",
            title="A Mad Scientist gives two more plays",
            text=(
                "After those draws the player has two more plays, with any cards in their hand.",
                ByDefault("By default the Mad Scientist itself uses a play."),
            ),
            sections="Version A",
            ruling=True,
            options=("scientist_cost",),
            keywords="extra count cost free both which cards must play drawn",
            applies=lambda view: view.deck.scientists > 0,
        ),
        Entry(
            id="created.scientist.saved",
            title="Saving a Mad Scientist",
            text="A Mad Scientist may be played in the turn when it is drawn, or held as a card "
            "of the hand and played in a later turn of its owner's.",
            sections="Version A",
            ruling=True,
            keywords="keep later right away immediately hold someone else's turn",
            applies=lambda view: view.deck.scientists > 0,
        ),
        Entry(
            id="created.scientist.chain",
            title="Chaining Mad Scientists",
            text=ByDefault(
                "By default a Mad Scientist played as an extra play adds its two plays to "
                "those that are left."
            ),
            options=("scientist_chain",),
            keywords="second another two in a row same turn stack combo",
            applies=lambda view: view.deck.scientists > 1,
            wordings=(
                Wording(
                    when=lambda view: (
                        view.options.scientist_chain == "reset" and view.options.scientist_cost == 0
                    ),
                    text="A second Mad Scientist in one turn sets the plays left to three.",
                    replaces="scientist_chain",
                ),
            ),
        ),
        Entry(
            id="created.hand.trim",
            title="The hand limit",
            text="A player who has more than a full hand (three cards, by the book) after their "
            "last play discards until only a full hand is left.",
            sections="Version A",
            keywords="too many cards hold keep maximum hand size end of turn discard down four "
            "five cards extra",
            wordings=(
                Wording(
                    text=lambda view, say: say.ngettext(
                        "A player who has more than one card after their last play discards down "
                        "to one.",
                        "A player who has more than {count} cards after their last play discards "
                        "down to {count}.",
                        view.hand_size,
                    ),
                ),
            ),
        ),
        Entry(
            id="created.hand.refill",
            title="Refilling the hand",
            text="A player who has less than a full hand (three cards, by the book) after their "
            "last play draws until it is full, and cannot play those cards in this turn.",
            sections="Version A",
            keywords="too few fewer cards draw back up end of turn one or two cards left in hand "
            "replenish top up",
            wordings=(
                Wording(
                    text=lambda view, say: say.ngettext(
                        "A player who has no card after their last play draws one, and cannot play "
                        "it in this turn.",
                        "A player who has fewer than {count} cards after their last play draws "
                        "until they have {count}, and cannot play those cards in this turn.",
                        view.hand_size,
                    ),
                ),
            ),
        ),
        Entry(
            id="created.hand.empty",
            title="An empty hand",
            text="If the hand is empty while plays are left, those plays are lost.",
            keywords="run out no cards left play all cards",
        ),
        Entry(
            id="created.pile.empty",
            title="When the draw pile runs out",
            text=(
                ByDefault(
                    "By default, when a card is due and the draw pile is empty, the discards of "
                    "earlier turns become the draw pile."
                ),
                "A draw that finds no card is skipped, unless it is the one that begins a turn.",
            ),
            options=("empty_pile",),
            keywords="deck reshuffle shuffle no cards left",
        ),
        Entry(
            id="created.pile.stalemate",
            title="Stalemate",
            text="If there is no card to draw when a turn begins, the game ends and nobody wins.",
            options=("empty_pile",),
            keywords="tie drawn game no winner deadlock",
        ),
        Entry(
            id="created.win.mixed",
            title="Winning Version A",
            text="Version A is won by the first player to fill all six slots.",
            sections="Version A",
            keywords="how to win goal object complete finish monster game end",
            applies=lambda view: view.version == "A",
        ),
        Entry(
            id="created.win.matching",
            title="Winning Version B",
            text="Version B is won by the first player whose table has all six parts of one "
            "monster.",
            sections="Version B",
            keywords="how to win goal monster challenge complete matching set",
            applies=lambda view: view.version == "B",
        ),
        Entry(
            id="created.win.at-once",
            title="The game ends at once",
            text="The game ends as the winning part is placed, even if plays are left, and nobody "
            "acts after a game's end. A part in a hand counts for nothing.",
            sections="Version A",
            ruling=True,
            keywords="immediately last turn final round sixth part in hand",
        ),
        Entry(
            id="created.challenge.building",
            title="Building in Version B",
            text=(
                "Version B is played by Version A's rules.",
                ByDefault("By default a table holds any number of parts, of any monsters."),
            ),
            sections="Setup; Version B",
            ruling=True,
            options=("challenge_building",),
            keywords="monster challenge match switch change different monster replace swap",
            applies=lambda view: view.version == "B",
        ),
        Entry(
            id="created.resign.leaves",
            title="Resigning",
            text="Once set-up is over, a player may resign at any moment. Their hand and table "
            "are discarded, their turn ends if it is theirs, and they get no more turns. The last "
            "player left wins.",
            keywords="leave early drop out give up stop playing go home",
        ),
    ),
)

implements = make_implements(RULEBOOK)
