"""Bots, and simulations with them. A bot sees only a view, so it never holds a secret."""

from monsterrules.bots.playing import Bot, by_name, play_out
from monsterrules.bots.report import Estimate, Report
from monsterrules.bots.search import SearchBot
from monsterrules.bots.simple import heuristic_bot, random_bot
from monsterrules.bots.simulation import simulate

__all__ = [
    "Bot",
    "Estimate",
    "Report",
    "SearchBot",
    "by_name",
    "heuristic_bot",
    "play_out",
    "random_bot",
    "simulate",
]
