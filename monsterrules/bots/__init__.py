"""Bots, and simulations with them. A bot sees only a view, so it never holds a secret."""

from monsterrules.bots.analysis import analyse
from monsterrules.bots.expert import Expert, expert_bot
from monsterrules.bots.hints import Hint, hint
from monsterrules.bots.playing import MAX_ACTIONS, Bot, by_name, play_out, rng_for
from monsterrules.bots.report import Comparison, Estimate, Report
from monsterrules.bots.search import SearchBot
from monsterrules.bots.simple import heuristic_bot, random_bot
from monsterrules.bots.simulation import compare, simulate
from monsterrules.common.field_docs import show_fields_in_help

__all__ = [
    "MAX_ACTIONS",
    "Bot",
    "Comparison",
    "Estimate",
    "Expert",
    "Hint",
    "Report",
    "SearchBot",
    "analyse",
    "by_name",
    "compare",
    "expert_bot",
    "heuristic_bot",
    "hint",
    "play_out",
    "random_bot",
    "rng_for",
    "simulate",
]

show_fields_in_help(globals()[name] for name in __all__)
