"""The readings of I've Created a Monster's ambiguities."""

from typing import Final, Literal

from attrs import frozen

from monsterrules.core.options import BaseOptions, option


@frozen(kw_only=True)
class Options(BaseOptions):
    """How to read each ambiguity of the rulebook. Pass the options to `new_game`.

    Each option is a keyword argument, and each of its values is one reading of the book. The
    first value is the default.

    :param challenge_building: In Version B, what becomes of a part that does not match?
        (created.part.one-per-slot, created.steal.need, created.challenge.building)

        - ``"several"``: In Version B, a player may place any number of parts, of any monsters.
          Games finish most often this way, but players who set out to block can still stall one.
        - ``"matching"``: In Version B, a player may place only parts of the monster that they have
          begun. With no parts on the table, they may begin any. Good players seldom finish such a
          game.
        - ``"replace"``: In Version B, a player may replace their head card, or any other part, with
          another of its kind. The old one is discarded.
        - ``"locked"``: In Version B, a player may place parts of any monsters, but only one head,
          one body and so on. A part stays until it is stolen.

    :param mixed_building: In Version A, may a part go into a full slot? (created.part.one-per-slot,
        created.steal.need)

        - ``"locked"``: In Version A, a player may place only one head, one body and so on.
        - ``"replace"``: In Version A, a player may replace their head card, or any other part, with
          another of its kind. The old one is discarded.
        - ``"several"``: In Version A, a player may place any number of parts, even two heads.

    :param specials: May a special card be played when a part could be placed?
        (created.turn.specials)

        - ``"any_time"``: A special card, which is any card but a monster's part, can be played
          whatever else the hand holds.
        - ``"when_no_part"``: A special card, which is any card but a monster's part, cannot be
          played while a part in the hand could fill a gap in the player's monster. It can still be
          discarded.

    :param scientist_chain: What does a second Mad Scientist in one turn do?
        (created.scientist.chain)

        - ``"stack"``: A second Mad Scientist in one turn adds two plays to those that are left.
        - ``"reset"``: A second Mad Scientist in one turn sets the plays left to two.
        - ``"forbidden"``: Only one Mad Scientist can be played in a turn.

    :param scientist_cost: Does the Mad Scientist use up the turn's play? (created.scientist.plays)

        - ``1``: Playing a Mad Scientist uses up a play, as any other card does.
        - ``0``: Playing a Mad Scientist is free, so its player also keeps the play that it would
          have used.

    :param stolen_part: Where does a stolen part go? (created.steal.destination)

        - ``"table"``: A stolen part goes onto the thief's table at once, in the same play.
        - ``"hand"``: A stolen part goes to the thief's hand.

    :param spite_steals: May a player steal a part that they cannot place? (created.steal.need)

        - ``"wild"``: An Igor steals only a part that the thief could place. A Wild steals any part,
          and one that cannot be placed is discarded, unless stolen parts go to the hand.
        - ``"never"``: An Igor or a Wild steals only a part that the thief could place.
        - ``"always"``: An Igor steals any part of the kind that it shows, and a Wild any part at
          all. One that the thief cannot place is discarded, unless stolen parts go to the hand.

    :param empty_pile: What happens when the draw pile runs out? (created.pile.empty,
        created.pile.stalemate)

        - ``"reshuffle"``: When a card is due and the draw pile is empty, the discards of earlier
          turns become the draw pile. This turn's stay out, so that every turn ends.
        - ``"stalemate"``: An empty draw pile stays empty: the discards never come back.

    :raises InvalidSetupError: If a name or a value is unknown. The message lists the valid ones.

    >>> state = created.new_game(options=created.Options(stolen_part="hand"))
    >>> state.options.stolen_part
    'hand'
    """

    challenge_building: Literal["several", "matching", "replace", "locked"] = option(
        topic="Building",
        question="In Version B, what becomes of a part that does not match?",
        nearest="locked",
        readings={
            "several": "In Version B, a player may place any number of parts, of any monsters. "
            "Games finish most often this way, but players who set out to block can still stall "
            "one.",
            "matching": "In Version B, a player may place only parts of the monster that they have "
            "begun. With no parts on the table, they may begin any. Good players seldom finish "
            "such a game.",
            "replace": "In Version B, a player may replace their head card, or any other part, "
            "with another of its kind. The old one is discarded.",
            "locked": "In Version B, a player may place parts of any monsters, but only one head, "
            "one body and so on. A part stays until it is stolen.",
        },
    )
    specials: Literal["any_time", "when_no_part"] = option(
        topic="Special cards",
        question="May a special card be played when a part could be placed?",
        nearest="when_no_part",
        readings={
            "any_time": "A special card, which is any card but a monster's part, can be played "
            "whatever else the hand holds.",
            "when_no_part": "A special card, which is any card but a monster's part, cannot be "
            "played while a part in the hand could fill a gap in the player's monster. It can "
            "still be discarded.",
        },
    )
    stolen_part: Literal["table", "hand"] = option(
        topic="Stealing",
        question="Where does a stolen part go?",
        readings={
            "table": "A stolen part goes onto the thief's table at once, in the same play.",
            "hand": "A stolen part goes to the thief's hand.",
        },
    )
    spite_steals: Literal["wild", "never", "always"] = option(
        topic="Stealing",
        question="May a player steal a part that they cannot place?",
        readings={
            "wild": "An Igor steals only a part that the thief could place. A Wild steals any "
            "part, and one that cannot be placed is discarded, unless stolen parts go to the hand.",
            "never": "An Igor or a Wild steals only a part that the thief could place.",
            "always": "An Igor steals any part of the kind that it shows, and a Wild any part at "
            "all. One that the thief cannot place is discarded, unless stolen parts go to the "
            "hand.",
        },
    )
    scientist_chain: Literal["stack", "reset", "forbidden"] = option(
        topic="Special cards",
        question="What does a second Mad Scientist in one turn do?",
        readings={
            "stack": "A second Mad Scientist in one turn adds two plays to those that are left.",
            "reset": "A second Mad Scientist in one turn sets the plays left to two.",
            "forbidden": "Only one Mad Scientist can be played in a turn.",
        },
    )
    empty_pile: Literal["reshuffle", "stalemate"] = option(
        topic="The draw pile",
        question="What happens when the draw pile runs out?",
        readings={
            "reshuffle": "When a card is due and the draw pile is empty, the discards of earlier "
            "turns become the draw pile. This turn's stay out, so that every turn ends.",
            "stalemate": "An empty draw pile stays empty: the discards never come back.",
        },
    )
    scientist_cost: Literal[1, 0] = option(
        topic="Special cards",
        question="Does the Mad Scientist use up the turn's play?",
        readings={
            1: "Playing a Mad Scientist uses up a play, as any other card does.",
            0: "Playing a Mad Scientist is free, so its player also keeps the play that it would "
            "have used.",
        },
    )
    mixed_building: Literal["locked", "replace", "several"] = option(
        topic="Building",
        question="In Version A, may a part go into a full slot?",
        readings={
            "locked": "In Version A, a player may place only one head, one body and so on.",
            "replace": "In Version A, a player may replace their head card, or any other part, "
            "with another of its kind. The old one is discarded.",
            "several": "In Version A, a player may place any number of parts, even two heads.",
        },
    )


RECOMMENDED: Final = Options()
"""The `Options` that we advise for play between people. In this game they are the defaults."""
