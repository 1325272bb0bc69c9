"""The table in a browser. Private: its interface is ``monsterrules serve``.

It is written on the library's public API alone, and holds no rule.
"""
