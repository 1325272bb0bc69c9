"""Reading boards and decks from people's files. No rule imports this package."""
