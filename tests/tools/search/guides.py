"""For each game, the module that tells the search what to try and what a step shows."""

from tests.tools.search import created, pocket

GUIDES = {"pocket": pocket, "created": created}
