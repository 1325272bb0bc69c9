"""The rules, a file for each topic of the rulebook, and the position that they act on."""
