from monsterrules.core.rulebook import Rulebook

add = Rulebook("toy", "Marbles").add

add("setup.hide", "Chance puts from none to the most marbles in each fist, with equal odds.")
add("secret.fist", "A player sees only their own marbles.")
add("turn.actor", "Players guess in seat order.")
add(
    "guess.total",
    "A guess is a number of marbles that the fists could hold. By default it may be repeated.",
    options="repeats",
)
add("end.nearest", "When all have guessed, the nearest wins, or else the last player left.")
add("resign.leaves", "A player may resign after set-up.")
