"""What the bots know about the board game."""
