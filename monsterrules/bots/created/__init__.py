"""What the bots know about the card game."""
