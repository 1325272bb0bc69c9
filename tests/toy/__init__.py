"""Marbles, a third game, made by the steps under "Adding a game" in docs/architecture.md.

Each player hides some marbles. Each then guesses how many there are in all, and the nearest wins.
"""

from . import clauses as _clauses  # noqa: F401  (before any code cites them)
