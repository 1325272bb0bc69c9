"""What the games' options share: their checks, and the words that explain them."""

from typing import Any, Self, TypeAlias, get_args

from attrs import fields_dict, frozen

from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.words import listed, quote

OptionValue: TypeAlias = str | int


@frozen
class BaseOptions:
    """The base of each game's ``Options``.

    Each field is typed as a `Literal` of its values, the default first. Its metadata has a
    ``topic``, a one-line ``question``, the value that is ``nearest`` the rulebook's words, and
    ``readings``, which says in whole sentences what each value means.
    """

    def __new__(cls, /, *args: object, **options: object) -> Self:
        valid = option_values(cls)
        if unknown := sorted(options.keys() - valid.keys()):
            raise InvalidSetupError(
                f"There is no option {quote(unknown[0])}. The options are {listed(valid)}."
            )
        return super().__new__(cls)

    @classmethod
    def readings(cls) -> dict[str, dict[Any, str]]:
        """Return each option's values, the default first, with what each means in plain words.

        >>> created.Options.readings()["stolen_part"]["hand"]
        "A stolen part goes to the thief's hand."
        """
        return {name: readings(cls, name) for name in option_values(cls)}

    @classmethod
    def questions(cls) -> dict[str, dict[str, str]]:
        """Return the question that each option answers, by topic and then by the option's name.

        With `readings`, this is all that a form for choosing options needs.

        >>> pocket.Options.questions()["Winning"]["winners"]
        'Can a player who is out still win?'
        """
        by_topic: dict[str, dict[str, str]] = {}
        for name, option in fields_dict(cls).items():
            by_topic.setdefault(option.metadata["topic"], {})[name] = option.metadata["question"]
        return by_topic

    def __attrs_post_init__(self) -> None:
        for name, valid in option_values(type(self)).items():
            value = check_one_of(getattr(self, name), valid, f"Option {name}", InvalidSetupError)
            object.__setattr__(self, name, value)


def option_values(kind: type[BaseOptions]) -> dict[str, tuple[OptionValue, ...]]:
    """Return each option's values, the default first."""
    return {name: get_args(option.type) for name, option in fields_dict(kind).items()}


def readings(kind: type[BaseOptions], option: str) -> dict[OptionValue, str]:
    """Return what each value of an option means."""
    return dict(fields_dict(kind)[option].metadata["readings"])
