"""Sentences in a language, with the players' names and the cards' titles filled in."""
