"""Errors, limits and checks on arguments, which every other package uses."""
