"""The rules and the game in words: the rulebook, its search and the narrator."""
