"""A game being hosted: the match, its history, tickets, updates and corrections."""
