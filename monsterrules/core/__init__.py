"""What every game shares. Private: the public names are in `monsterrules`."""

from monsterrules.core import host_clauses as _clauses  # noqa: F401  (before any code cites them)
