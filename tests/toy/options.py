from typing import Literal

from attrs import field, frozen

from monsterrules.core.options import BaseOptions


@frozen(kw_only=True)
class Options(BaseOptions):
    repeats: Literal["allowed", "forbidden"] = field(
        default="allowed",
        metadata={"allowed": "A guess may be repeated.", "forbidden": "Each guess must be new."},
    )
