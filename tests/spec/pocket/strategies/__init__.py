"""What the properties draw. Each strategy takes options as keywords, and varies the others."""

# ruff: noqa: F403
from tests.spec.pocket.strategies.ending import *
from tests.spec.pocket.strategies.moving import *
from tests.spec.pocket.strategies.playing import *
from tests.spec.pocket.strategies.setting_up import *
