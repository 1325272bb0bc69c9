"""Positions that play did not make: edited, checked, and sampled from a view."""
