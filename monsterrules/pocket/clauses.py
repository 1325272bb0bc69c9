"""The clauses of Monster in My Pocket.

An army is a player's collected cards that have not fought. A rival is another player still in.
"""

from monsterrules.core.actions import Resign
from monsterrules.core.events import GameOver, Resigned, TurnBegan
from monsterrules.core.rulebook import Rulebook, implements

add = Rulebook("pocket", "Monster in My Pocket").add

add(
    "board.territories",
    "The board has a start and four territories: volcano, swamp, ice and city. Every other space "
    "belongs to one of them.",
    "Introduction",
    ruling=True,
)
add(
    "board.specials",
    "A territory has exactly one tunnel mouth, one force field and one transporter.",
    "Introduction",
)
add(
    "board.tunnels",
    "The mouths in ice and volcano are the two ends of one tunnel, and those in swamp and city of "
    "the other. Either end is an entrance.",
    "Special Spaces",
)
add(
    "card.ratings",
    "A warrior has a rating for each territory. From the lowest, they are weak, normal, strong and "
    "superpower.",
    "Playing the Game 3, 5",
)
add(
    "card.unknown",
    "A deck may leave ratings unknown. If either warrior's rating in the battle's territory is, "
    "both picks are shown once they are made, and chance gives each unknown one, the challenger's "
    "first, with the four ratings equally likely. Then the battle is decided.",
    "Playing the Game 3, 5",
    ruling=True,
)
add(
    "card.faces-public",
    "Everyone knows which cards lie on the board, in each army and in each victory pile.",
    "Getting Ready 4; Playing the Game 3",
    ruling=True,
)
add(
    "card.backs-secret",
    "A card's ratings are hidden from everyone, its owner too, until it fights. From then on "
    "everyone knows all of them that the deck does.",
    "Getting Ready 4; Playing the Game 2c, 3, 5",
)
add("setup.players", "The game is for two, three or four players.", "Getting Ready 2")
add("setup.start", "Every leader begins on the start.", "Getting Ready 2")
add(
    "setup.leaders",
    "Any monster can be a leader. If the deck has a card of that monster, it stays in the box.",
    "Getting Ready 1, 3",
)
add(
    "setup.card-count",
    "Cards are dealt from the deck at random, each at most once. Unless a house rule sets another "
    "number, two players use 16, and three or four use 24.",
    "Getting Ready 3",
)
add(
    "setup.placement",
    "Each card is laid on a random plain space of its own: not on a mouth, a force field, a "
    "transporter or the start.",
    "Getting Ready 4",
    ruling=True,
)
add(
    "setup.finishable",
    "A set-up is refused unless a lone leader could, sooner or later, land on every plain space, "
    "from the start, from each force field and from anywhere that it can get to.",
)
add(
    "turn.order",
    "The chosen player has the first turn. Turns then go up the seats and round again, skipping "
    "players who are out.",
    "Playing the Game 1",
)
add(
    "turn.actor",
    "Each step belongs to chance, to one player, or to the two sides of a battle. Nobody else may "
    "act in it, except to resign.",
)
add(
    "turn.spin",
    "A turn begins with a spin, which gives a number from 1 to 6, give or take. Every sector of "
    "the spinner is equally likely.",
    "Playing the Game 2",
)
add(
    "turn.one-result",
    "A player who spins give or take does not move. By default, if no card can change hands, "
    "their turn ends.",
    "Playing the Game 2",
    ruling=True,
    options="empty_trade",
)
add(
    "move.exact",
    "On a number, the leader must move that many steps, no more and no fewer.",
    "Playing the Game 2a",
)
add(
    "move.orthogonal",
    "A step goes to the next space up, down, left or right, never diagonally or round the board's "
    "edge. A move may turn corners and cross from one territory to another.",
    "Playing the Game 2a",
    ruling=True,
    options="turning",
)
add(
    "move.backtracking",
    "By default a route may use a space more than once, and may end where it began, which counts "
    "as landing there.",
    options="backtracking",
)
add(
    "move.blocking",
    "By default only a force field that holds a protected rival is closed to a moving leader.",
    "Introduction; Special Spaces",
    ruling=True,
    options="blocking",
)
add(
    "move.sharing",
    "By default a move may end where rivals stand, whether or not a battle can follow.",
    "Playing the Game 3, 4a",
    ruling=True,
    options="sharing",
)
add(
    "move.stuck",
    "A leader with no route of the full length stays where it is. That is no landing, and the "
    "turn ends.",
)
add(
    "give.must",
    "On give, a player who has an army must choose one of its cards and a rival to hand it to.",
    "Playing the Game 2b",
)
add(
    "take.may",
    "On take, the player chooses one card from any rival's army and takes it, or passes.",
    "Playing the Game 2c",
)
add(
    "trade.armies-only",
    "Give and take move cards between armies, never to or from a victory pile. They work on "
    "protected players too.",
    "Playing the Game 5",
    ruling=True,
    options="shield",
)
add(
    "collect.on-landing",
    "A leader that ends its move on a card adds the card to its army.",
    "Playing the Game 3",
)
add("collect.not-passing", "A card that is only passed over stays put.", "Playing the Game 3")
add(
    "tunnel.jump",
    "A leader that steps onto a mouth jumps to the far mouth. By default it has no choice.",
    "Special Spaces",
    options="tunnel_entry",
)
add(
    "tunnel.continue",
    "After a jump the leader takes its remaining steps from the far mouth. By default the jump "
    "itself uses none.",
    "Special Spaces",
    options="tunnel_cost",
)
add(
    "tunnel.last-step",
    "If the step onto a mouth is the last, the leader always jumps, and lands on the far mouth.",
    "Introduction",
    ruling=True,
    options="tunnel_exit",
)
add(
    "tunnel.no-bounce",
    "A leader that comes out of a mouth, or begins its move on one, is not pulled in.",
)
add(
    "tunnel.chain",
    "A move may jump as often as its steps allow, and may use both tunnels.",
    "Special Spaces",
)
add("field.no-landing", "A move cannot end on a force field.", "Introduction; Special Spaces")
add(
    "field.crossing",
    "A force field that is not protecting anyone is crossed like any other space, for one step.",
    "Introduction; Special Spaces",
)
add(
    "field.victor",
    "The winner of a battle chooses a free force field and goes there at once. A defender does so "
    "out of turn, and it happens even after the game's last battle.",
    "Playing the Game 6; Special Spaces",
)
add("field.one-leader", "Two leaders never share a force field.", "Special Spaces")
add(
    "field.protects",
    "Nobody can challenge a protected leader, whether by landing on it or by transporter.",
    "Introduction; Playing the Game 6; Special Spaces",
)
add(
    "field.duration",
    "Each victory starts protection afresh. By default it lasts until every rival has finished a "
    "turn begun after the battle, or the leader moves; being stuck is not moving, and nobody waits "
    "for a rival who is out. A leader left on the field after that can be called by transporter.",
    "Introduction; Playing the Game 6; Special Spaces",
    ruling=True,
    options="protection",
)
add(
    "battle.by-landing",
    "A leader that lands on rivals challenges one of them, of its player's choice. By default it "
    "must.",
    "Playing the Game 4a",
    options="battles",
)
add(
    "battle.armed",
    "A battle takes two players who both have armies. Without them, a landing is just a landing.",
    "Playing the Game 3",
)
add(
    "battle.only-on-landing",
    "Only the mover's landing starts a battle, and only one. Standing with a rival, passing over "
    "one or being brought to one does not.",
    "Playing the Game 4",
    ruling=True,
)
add(
    "battle.start-space",
    "The start is in no territory. By default nobody fights there. A transporter can still "
    "call a leader from it.",
    options="start_space",
)
add(
    "battle.secret-picks",
    "Each side picks a warrior from its own army, and either may pick first. A pick stays secret "
    "until both are made.",
    "Playing the Game 5",
    ruling=True,
)
add(
    "battle.higher-wins",
    "The warriors are compared in the territory where the leaders stand, and the higher rating "
    "wins.",
    "Playing the Game 5",
)
add("battle.tie", "If the ratings are equal, the challenger wins.", "Playing the Game 5")
add(
    "battle.spoils",
    "The winner puts both warriors on their victory pile, where they stay.",
    "Playing the Game 5",
)
add("battle.loser-stays", "The loser's leader stays where it fought.", "Playing the Game 6")
add(
    "battle.next-turn",
    "Whoever won, the next turn goes to the player after the one who spun.",
    "Playing the Game 6",
    ruling=True,
)
add(
    "transporter.summons",
    "A leader that lands on a transporter chooses any armed, unprotected rival, even if another is "
    "standing there. That rival is brought to the transporter and must fight.",
    "Playing the Game 4b; Special Spaces",
    options="battles",
)
add(
    "transporter.no-target",
    "A transporter brings nobody if the mover has no army, or if every rival is unarmed or "
    "protected.",
    "Playing the Game 3",
    ruling=True,
    options="summons",
)
add("transporter.not-passing", "A transporter that is only passed over does nothing.")
add(
    "end.out",
    "If a turn ends with the board bare of cards, every player without an army is out, and their "
    "leader leaves the board.",
    "Ending the Game",
)
add(
    "end.over",
    "The game is over once one player is left, or none: the last two can go out together. Nobody "
    "acts after that.",
    "Ending the Game",
    ruling=True,
)
add(
    "end.winner",
    "The player with the largest victory pile wins, even one who is out. Cards in an army count "
    "for nothing.",
    "Object of the Game; Ending the Game",
    options="winners",
)
add("end.ties", "By default, players who tie for the largest pile all win.", options="ties")
add(
    "resign.leaves",
    "Once set-up is over, a player who is still in may resign at any moment. Their leader and army "
    "leave the game, and they keep their score but cannot win. If one player is then left in, the "
    "game ends, and the largest pile among those who did not resign wins.",
)
add(
    "resign.mid-turn",
    "A resignation ends the turn if the turn is that player's own (even while a defender who won "
    "is choosing a field), or if it leaves the present step with nothing to choose. A fighter who "
    "resigns before the battle is decided calls it off and ends the turn: a sealed pick is not "
    "shown, and a rating that was given for it is forgotten.",
)

# The classes that every game shares cannot cite this game's clauses themselves.
implements("pocket.resign.leaves", "pocket.resign.mid-turn")(Resign)
implements("pocket.resign.leaves")(Resigned)
implements("pocket.turn.order")(TurnBegan)
implements("pocket.end.winner", "pocket.resign.leaves")(GameOver)
