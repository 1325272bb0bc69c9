"""What the games' options share: their checks, and the reading behind each value."""

from typing import Any, Self, get_args

from attrs import fields_dict

from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.words import listed, quote


class BaseOptions:
    """Each field is typed as a `Literal` of its values, and has their readings as metadata."""

    __slots__ = ()

    def __new__(cls, *args: object, **options: object) -> Self:
        valid = option_values(cls)
        if unknown := sorted(options.keys() - valid.keys()):
            raise InvalidSetupError(
                f"There is no option {quote(unknown[0])}. The options are {listed(valid)}."
            )
        return super().__new__(cls)

    @classmethod
    def readings(cls) -> dict[str, dict[Any, str]]:
        """Each option's values, the default first, with what each means in plain words."""
        return {name: readings(cls, name) for name in option_values(cls)}

    def __attrs_post_init__(self) -> None:
        for name, valid in option_values(type(self)).items():
            value = check_one_of(getattr(self, name), valid, f"Option {name}", InvalidSetupError)
            object.__setattr__(self, name, value)


def option_values(kind: Any) -> dict[str, tuple[Any, ...]]:
    """Each option's values, the default first."""
    return {name: get_args(option.type) for name, option in fields_dict(kind).items()}


def readings(kind: Any, option: str) -> dict[Any, str]:
    """What each value of an option means."""
    return dict(fields_dict(kind)[option].metadata)
