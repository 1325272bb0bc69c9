"""The clauses of Monster in My Pocket.

An army is a player's collected cards that have not fought. A rival is another player still in.
"""

from typing import TYPE_CHECKING, Final

from monsterrules.core.clauses import ByDefault, Entry, Rulebook, Wording, make_implements

if TYPE_CHECKING:
    from monsterrules.pocket.view import View


def _cards_in_game(view: "View") -> int:
    held = sum(map(len, view.armies + view.victory_piles))
    return view.cards_to_lay + len(view.board_cards) + held


RULEBOOK: Final[Rulebook["View"]] = Rulebook(
    title="Monster in My Pocket",
    entries=(
        Entry(
            id="pocket.board.territories",
            title="The four territories",
            text="The board has a start and four territories: volcano, swamp, ice and city. Every "
            "other space belongs to one of them.",
            sections="Introduction",
            ruling=True,
            keywords="map layout terrain new york cave pit regions zones areas",
        ),
        Entry(
            id="pocket.board.specials",
            title="The special spaces",
            text="A territory has exactly one tunnel mouth, one force field and one transporter.",
            sections="Introduction",
            keywords="symbols how many tunnels force fields transporters",
        ),
        Entry(
            id="pocket.board.tunnels",
            title="Where the tunnels lead",
            text="The tunnel mouths in ice and volcano are the two ends of one tunnel, and those "
            "in swamp and city of the other. Either end is an entrance.",
            sections="Special Spaces",
            keywords="connect join link other end exit direction one-way",
        ),
        Entry(
            id="pocket.card.ratings",
            title="A warrior's ratings",
            text="Each card shows a warrior, which has a rating for each territory. From the "
            "lowest, the ratings are weak, normal, strong and superpower.",
            sections="Playing the Game 3, 5",
            keywords="strength order rank scale best worst what is a warrior",
        ),
        Entry(
            id="pocket.card.unknown",
            title="Unknown ratings",
            text="A deck may leave ratings unknown. If either warrior's rating in the battle's "
            "territory is, both picks are shown once they are made, and chance gives each unknown "
            "one, the challenger's first, with the four ratings equally likely. Then the battle "
            "is decided.",
            sections="Playing the Game 3, 5",
            ruling=True,
            keywords="missing blank question mark random strength",
        ),
        Entry(
            id="pocket.card.faces-public",
            title="Everyone sees the cards' faces",
            text="Everyone knows which cards lie on the board, in each army and in each victory "
            "pile.",
            sections="Getting Ready 4; Playing the Game 3",
            ruling=True,
            keywords="face up visible hide open opponent's army names pictures",
        ),
        Entry(
            id="pocket.card.backs-secret",
            title="Ratings are hidden until a card fights",
            text="A card's ratings are hidden from everyone, its owner too, until it fights. Then "
            "the card is turned over, and everyone knows its ratings in all four territories, "
            "except any that the deck leaves unknown.",
            sections="Getting Ready 4; Playing the Game 2c, 3, 5",
            keywords="look back own card flip turn over secret strength know how strong before "
            "battle",
        ),
        Entry(
            id="pocket.setup.players",
            title="Two to four players",
            text="The game is for two, three or four players.",
            sections="Getting Ready 2",
            keywords="how many number people solo alone maximum minimum play with five six",
        ),
        Entry(
            id="pocket.setup.start",
            title="Leaders begin on the start",
            text="Every leader begins on the start.",
            sections="Getting Ready 2",
            keywords="starting space where centre middle",
        ),
        Entry(
            id="pocket.setup.leaders",
            title="Choosing a leader",
            text="Any monster can be a leader. If the deck has a card of that monster, it stays "
            "in the box.",
            sections="Getting Ready 1, 3",
            keywords="playing piece character remove matching card what is a leader",
        ),
        Entry(
            id="pocket.setup.card-count",
            title="How many cards are used",
            text="Cards are dealt from the deck at random, each at most once. Unless a house rule "
            "sets another number, two players use 16, and three or four use 24.",
            sections="Getting Ready 3",
            keywords="number deal shuffle board sixteen twenty-four",
            wordings=(
                Wording(
                    when=lambda view: not view.resigned,  # or an army has left, uncounted
                    text=lambda view, say: say.ngettext(
                        "This game has one card, which is dealt from the deck at random.",
                        "This game has {count} cards, which are dealt from the deck at random.",
                        _cards_in_game(view),
                    ),
                ),
            ),
        ),
        Entry(
            id="pocket.setup.placement",
            title="Where the cards are laid",
            text="Each card is laid on a random plain space of its own: not on a tunnel, a "
            "force field, a transporter or the start.",
            sections="Getting Ready 4",
            ruling=True,
            keywords="place put scatter board special space",
        ),
        Entry(
            id="pocket.setup.finishable",
            title="A set-up must be able to finish",
            text="A set-up is refused unless a lone leader could, sooner or later, land on every "
            "plain space, from the start, from each force field and from anywhere that it can get "
            "to.",
            keywords="custom board spinner unreachable impossible endless",
        ),
        Entry(
            id="pocket.turn.order",
            title="The order of turns",
            text="The chosen player has the first turn. Turns then go up the seats and round "
            "again, skipping players who are out.",
            sections="Playing the Game 1",
            keywords="who goes first starts next clockwise which way play goes",
        ),
        Entry(
            id="pocket.turn.actor",
            title="Acting out of turn",
            text="Each step belongs to chance, to one player, or to the two sides of a battle. "
            "Nobody else may act in it, except to resign.",
            keywords="interrupt whose turn wait",
        ),
        Entry(
            id="pocket.turn.spin",
            title="A turn begins with a spin",
            text="A turn begins with a spin, which gives a number from 1 to 6, give or take. "
            "Every sector of the spinner is equally likely.",
            sections="Playing the Game 2",
            keywords="odds probability results numbers sectors what to do on my turn",
            wordings=(
                Wording(
                    text=lambda view, say: say.gettext(
                        "A turn begins with a spin. Every sector of the spinner is equally likely, "
                        "and the sectors are: {sectors}.",
                        sectors=say.series(say.word(each, "spinner") for each in view.spinner),
                    ),
                ),
            ),
        ),
        Entry(
            id="pocket.turn.one-result",
            title="Give and take replace the move",
            text=(
                "A player who spins give or take does not move.",
                ByDefault("By default, if no card can change hands, their turn ends."),
            ),
            sections="Playing the Game 2",
            ruling=True,
            options=("empty_trade",),
            keywords="nothing to give no cards to take spin again respin lose turn",
            applies=lambda view: "give" in view.spinner or "take" in view.spinner,
        ),
        Entry(
            id="pocket.move.exact",
            title="Move exactly the number spun",
            text="On a number, the leader must move that many steps, no more and no fewer.",
            sections="Playing the Game 2a",
            keywords="full whole count less short early how far distance stay still where skip "
            "not move all rolled only go fewer spaces three four five six",
        ),
        Entry(
            id="pocket.move.orthogonal",
            title="No diagonal steps",
            text=(
                "A step goes to the next space up, down, left or right, never diagonally or round "
                "the board's edge. It may cross from one territory to another.",
                ByDefault("By default a move may turn corners."),
            ),
            sections="Playing the Game 2a",
            ruling=True,
            options=("turning",),
            keywords="direction corner turning straight line bend sideways wrap border",
        ),
        Entry(
            id="pocket.move.backtracking",
            title="Doubling back",
            text=ByDefault(
                "By default a route may use a space more than once, and may end where it "
                "began, which counts as landing there."
            ),
            options=("backtracking",),
            keywords="backwards reverse back and forth retrace same space twice revisit circle "
            "return end up where started",
        ),
        Entry(
            id="pocket.move.blocking",
            title="Passing other leaders",
            text=ByDefault(
                "By default only a force field that holds a protected rival is closed to a "
                "moving leader."
            ),
            sections="Introduction; Special Spaces",
            ruling=True,
            options=("blocking",),
            keywords="block in the way through over opponent occupied obstacle jump over another "
            "player hop",
        ),
        Entry(
            id="pocket.move.sharing",
            title="Sharing a space",
            text=ByDefault(
                "By default a move may end where rivals stand, whether or not a battle can follow."
            ),
            sections="Playing the Game 3, 4a",
            ruling=True,
            options=("sharing",),
            keywords="same space occupied together two leaders",
        ),
        Entry(
            id="pocket.move.stuck",
            title="A leader that cannot move",
            text="A leader with no route of the full length stays where it is. That is no "
            "landing, and the turn ends.",
            keywords="no legal move trapped boxed in surrounded",
        ),
        Entry(
            id="pocket.give.must",
            title="Giving a card",
            text="On give, a player who has an army must choose one of its cards and a rival to "
            "hand it to.",
            sections="Playing the Game 2b",
            keywords="spin give away donate refuse have to which card who",
            applies=lambda view: "give" in view.spinner,
        ),
        Entry(
            id="pocket.take.may",
            title="Taking a card",
            text="On take, the player chooses one card from any rival's army and takes it, or "
            "passes.",
            sections="Playing the Game 2c",
            keywords="spin take steal opponent decline optional",
            applies=lambda view: "take" in view.spinner,
        ),
        Entry(
            id="pocket.trade.armies-only",
            title="Which cards can be given or taken",
            text=(
                "Give and take move cards between armies, never to or from a victory pile. "
                "Protection never stops a give.",
                ByDefault("By default it does not stop a take either."),
            ),
            sections="Playing the Game 5",
            ruling=True,
            options=("shield",),
            keywords="steal victory pile won cards protected force field",
            applies=lambda view: "give" in view.spinner or "take" in view.spinner,
        ),
        Entry(
            id="pocket.collect.on-landing",
            title="Landing on a card collects it",
            text="A leader that ends its move on a card adds the card to its army.",
            sections="Playing the Game 3",
            keywords="pick up get gain recruit warrior more monsters build army what is an army",
        ),
        Entry(
            id="pocket.collect.not-passing",
            title="Passing over a card does not collect it",
            text="A card that is only passed over stays put.",
            sections="Playing the Game 3",
            keywords="pick up along the way through go over",
        ),
        Entry(
            id="pocket.tunnel.jump",
            title="Entering a tunnel",
            text=(
                "A leader that steps onto a tunnel's mouth jumps to the tunnel's far end.",
                ByDefault("By default it has no choice."),
            ),
            sections="Special Spaces",
            options=("tunnel_entry",),
            keywords="how tunnels work sucked in avoid have to walk over optional",
            wordings=(
                Wording(
                    when=lambda view: view.options.tunnel_entry == "on_landing",
                    text="A leader that ends its move on a tunnel's mouth jumps to its far end.",
                ),
            ),
        ),
        Entry(
            id="pocket.tunnel.continue",
            title="Moving on after a tunnel",
            text=(
                "After a jump through a tunnel, the leader takes its remaining steps from the far "
                "end.",
                ByDefault("By default the jump itself uses none."),
            ),
            sections="Special Spaces",
            options=("tunnel_cost",),
            keywords="count cost step keep going leftover",
            applies=lambda view: view.options.tunnel_entry != "on_landing",
        ),
        Entry(
            id="pocket.tunnel.last-step",
            title="Ending a move on a tunnel",
            text=(
                "If the step onto a tunnel is the last, the leader always jumps, and lands on the "
                "far end.",
                ByDefault("By default the move is then over."),
            ),
            sections="Introduction; Special Spaces",
            ruling=True,
            options=("tunnel_exit",),
            keywords="land exactly final spin again",
        ),
        Entry(
            id="pocket.tunnel.no-bounce",
            title="Starting on a tunnel, or coming out of one",
            text="A leader that comes out of a tunnel, or begins its move on one, is not pulled "
            "in.",
            keywords="sucked back standing exit",
        ),
        Entry(
            id="pocket.tunnel.chain",
            title="Tunnel chaining",
            text="A move may jump as often as its steps allow, and may use both tunnels.",
            sections="Special Spaces",
            keywords="two tunnels in one move twice loop same turn how many times more than once "
            "again",
            applies=lambda view: view.options.tunnel_entry != "on_landing",
        ),
        Entry(
            id="pocket.field.no-landing",
            title="No landing on a force field",
            text="A move cannot end on a force field.",
            sections="Introduction; Special Spaces",
            keywords="stop enter empty end move on shield stand",
        ),
        Entry(
            id="pocket.field.crossing",
            title="Crossing a force field",
            text="A force field that is not protecting anyone is crossed like any other space, "
            "for one step.",
            sections="Introduction; Special Spaces",
            keywords="pass through over across inactive empty count",
        ),
        Entry(
            id="pocket.field.victor",
            title="The winner goes to a force field",
            text="The winner of a battle chooses a free force field and goes there at once. A "
            "defender does so out of turn, and it happens even after the game's last battle.",
            sections="Playing the Game 6; Special Spaces",
            keywords="after battle where which reward must have to go",
        ),
        Entry(
            id="pocket.field.one-leader",
            title="One leader to a force field",
            text="Two leaders never share a force field.",
            sections="Special Spaces",
            keywords="same occupied taken",
        ),
        Entry(
            id="pocket.field.protects",
            title="A protected leader cannot be challenged",
            text="Nobody can challenge a protected leader, whether by landing on it or by "
            "transporter.",
            sections="Introduction; Playing the Game 6; Special Spaces",
            keywords="force field attack what does it do",
        ),
        Entry(
            id="pocket.field.duration",
            title="How long protection lasts",
            text=(
                "Each victory starts protection afresh.",
                ByDefault(
                    "By default it lasts until every rival has finished a turn begun after the "
                    "battle, or the leader moves; being stuck is not moving, and nobody waits for "
                    "a rival who is out."
                ),
                "A leader left on the field after that can be called by transporter.",
            ),
            sections="Introduction; Playing the Game 6; Special Spaces",
            ruling=True,
            options=("protection",),
            keywords="force field round expire wear off stay leave",
            wordings=(
                Wording(
                    when=lambda view: view.options.protection == "until_moved",
                    text="Each victory starts protection afresh.",
                ),
            ),
        ),
        Entry(
            id="pocket.battle.by-landing",
            title="Landing on a rival starts a battle",
            text=(
                "A leader that lands on rivals challenges one of them, of its player's choice.",
                ByDefault("By default it must."),
            ),
            sections="Playing the Game 4a",
            options=("battles",),
            keywords="how to attack have to refuse decline avoid same space defender run away "
            "escape say no to battle",
        ),
        Entry(
            id="pocket.battle.armed",
            title="Both sides need an army to fight",
            text="A battle takes two players who both have armies. Without them, a landing is "
            "just a landing.",
            sections="Playing the Game 3",
            keywords="no cards no warriors unarmed empty",
            wordings=(
                Wording(
                    when=lambda view: view.options.sharing == "battle_only",
                    text="A battle takes two players who both have armies.",
                ),
            ),
        ),
        Entry(
            id="pocket.battle.only-on-landing",
            title="Only a landing starts a battle",
            text="Only the mover's landing starts a battle, and only one. Standing with a rival, "
            "passing over one or being brought to one does not.",
            sections="Playing the Game 4",
            ruling=True,
            keywords="pass through already same space two battles in one turn again",
        ),
        Entry(
            id="pocket.battle.start-space",
            title="Battles on the start",
            text=(
                "The start is in no territory.",
                ByDefault("By default nobody fights there."),
                "A transporter can still call a leader from it.",
            ),
            options=("start_space",),
            keywords="starting space centre middle safe",
        ),
        Entry(
            id="pocket.battle.secret-picks",
            title="Warriors are picked in secret",
            text="Each side picks a warrior from its own army, and either may pick first. A pick "
            "stays secret until both are made.",
            sections="Playing the Game 5",
            ruling=True,
            keywords="choose who first same time simultaneous see opponent's card change",
        ),
        Entry(
            id="pocket.battle.higher-wins",
            title="The higher rating wins a battle",
            text="The warriors are compared in the territory where the leaders stand, and the "
            "higher rating wins.",
            sections="Playing the Game 5",
            keywords="who stronger compare strength resolve decide how fights work which territory",
        ),
        Entry(
            id="pocket.battle.tie",
            title="The challenger wins a tie in a battle",
            text="If the ratings are equal, the challenger wins.",
            sections="Playing the Game 5",
            keywords="draw same strength attacker defender both warriors weak normal superpower "
            "level",
        ),
        Entry(
            id="pocket.battle.spoils",
            title="The winner takes both warriors",
            text="The winner puts both warriors on their victory pile, where they stay.",
            sections="Playing the Game 5",
            keywords="cards after battle keep reuse again retired lose score use the same warrior "
            "twice die killed back",
        ),
        Entry(
            id="pocket.battle.loser-stays",
            title="The loser stays put",
            text="The loser's leader stays where it fought.",
            sections="Playing the Game 6",
            keywords="what happens defeated beaten back to start penalty",
        ),
        Entry(
            id="pocket.battle.next-turn",
            title="Who plays after a battle",
            text="Whoever won, the next turn goes to the player after the one who spun.",
            sections="Playing the Game 6",
            ruling=True,
            keywords="whose turn extra again",
        ),
        Entry(
            id="pocket.transporter.summons",
            title="A transporter brings a rival to battle",
            text=(
                "A leader that lands on a transporter chooses an unprotected rival, even if "
                "another is standing there. That rival is brought to the transporter for a "
                "battle, and cannot refuse.",
                ByDefault("By default both players need an army, and the mover cannot pass."),
            ),
            sections="Playing the Game 4b; Special Spaces",
            ruling=True,
            options=("battles", "summons"),
            keywords="how work call pull refuse do use have to",
        ),
        Entry(
            id="pocket.transporter.no-target",
            title="A transporter with nobody to bring",
            text=(
                "A transporter brings nobody if every rival is protected.",
                ByDefault(
                    "By default it also brings nobody if the mover has no army, or if no "
                    "unprotected rival has one."
                ),
            ),
            sections="Playing the Game 3",
            ruling=True,
            options=("summons",),
            keywords="no cards no warriors empty nothing",
        ),
        Entry(
            id="pocket.transporter.not-passing",
            title="Passing over a transporter",
            text="A transporter that is only passed over does nothing.",
            keywords="through across",
        ),
        Entry(
            id="pocket.end.out",
            title="When a player is out",
            text="If a turn ends with the board bare of cards, every player without an army is "
            "out, and their leader leaves the board.",
            sections="Ending the Game",
            keywords="eliminated knocked out lose run out no cards left come back in ran out of "
            "cards dead",
        ),
        Entry(
            id="pocket.end.over",
            title="When the game ends",
            text="The game is over once one player is left, or none: the last two can go out "
            "together. Nobody acts after that.",
            sections="Ending the Game",
            ruling=True,
            keywords="finish last card how long",
        ),
        Entry(
            id="pocket.end.winner",
            title="Who wins the game",
            text=(
                "The player with the largest victory pile wins. Cards in an army count for "
                "nothing.",
                ByDefault("By default even a player who is out can win."),
            ),
            sections="Object of the Game; Ending the Game",
            ruling=True,
            options=("winners",),
            keywords="how to win score points count most goal object supreme leader leftover "
            "unused already out eliminated",
        ),
        Entry(
            id="pocket.end.ties",
            title="A tie at the end of the game",
            text=ByDefault("By default, players who tie for the largest pile all win."),
            options=("ties",),
            keywords="draw same score equal points tiebreak shared win",
        ),
        Entry(
            id="pocket.resign.leaves",
            title="Resigning",
            text="Once set-up is over, a player who is still in may resign at any moment. Their "
            "leader and army leave the game, and they keep their score but cannot win. If one "
            "player is then left in, the game ends, and the largest pile among those who did not "
            "resign wins.",
            keywords="leave early drop out give up stop playing go home",
            wordings=(
                Wording(
                    when=lambda view: view.options.winners == "still_in",
                    text="Once set-up is over, a player who is still in may resign at any moment. "
                    "Their leader and army leave the game, and they keep their score but cannot "
                    "win. If one player is then left in, the game ends, and that player wins.",
                ),
            ),
        ),
        Entry(
            id="pocket.resign.mid-turn",
            title="Resigning in the middle of a turn",
            text="A resignation ends the turn if the turn is that player's own (even while a "
            "defender who won is choosing a field), or if it leaves the present step with nothing "
            "to choose. A lone pass is no choice. A fighter who resigns before the battle is "
            "decided calls it off and ends the turn: a sealed pick is not shown, and a rating "
            "that was given for it is forgotten.",
            keywords="leave during battle drop out",
        ),
    ),
)

implements = make_implements(RULEBOOK)
