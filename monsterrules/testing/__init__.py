"""Hypothesis strategies for testing a frontend. They need the ``testing`` extra.

They draw players, options, components, cards and actions one by one, so Hypothesis shrinks a
failure to a small game with the default options. The failure's report has a picture of each
state or match that was drawn, and Python that rebuilds it.

Importing this module also lets ``st.from_type`` draw `~monsterrules.Match`, ``pocket.Board``, and
each game's ``State``, ``Settings`` and ``Options``.
"""

from monsterrules.common.extras import needs

with needs("testing"):
    from monsterrules.testing.board_positions import pocket_positions
    from monsterrules.testing.board_setups import pocket_boards, pocket_options, pocket_setups
    from monsterrules.testing.card_positions import created_positions
    from monsterrules.testing.card_setups import created_options, created_setups
    from monsterrules.testing.playing import matches, states
    from monsterrules.testing.registry import register as _register
    from monsterrules.testing.reporting import report

__all__ = [
    "created_options",
    "created_positions",
    "created_setups",
    "matches",
    "pocket_boards",
    "pocket_options",
    "pocket_positions",
    "pocket_setups",
    "report",
    "states",
]

_register()
