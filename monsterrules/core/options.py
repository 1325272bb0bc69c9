"""What the games' options share: their checks, and the words that explain them."""

from typing import Any, Self, TypeAlias

from attrs import field, fields_dict, frozen

from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.words import listed, quote

OptionValue: TypeAlias = str | int


def option(
    *, topic: str, question: str, readings: dict[Any, str], nearest: OptionValue | None = None
) -> Any:
    """Return a field of a game's ``Options``. Type it as a `Literal` of the readings' values.

    :param readings: What each value means, in sentences that stand alone. The first is the default.
    :param nearest: The value that is nearest the rulebook's words, if it is not the default.
    """
    default = next(iter(readings))
    nearest = default if nearest is None else nearest
    about = {"topic": topic, "question": question, "readings": readings, "nearest": nearest}
    return field(default=default, metadata=about)


@frozen
class BaseOptions:
    """The base of each game's ``Options``, whose fields are made by `option`."""

    def __new__(cls, /, *args: object, **options: object) -> Self:
        valid = fields_dict(cls)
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
        return {name: dict(each.metadata["readings"]) for name, each in fields_dict(cls).items()}

    @classmethod
    def questions(cls) -> dict[str, dict[str, str]]:
        """Return the question that each option answers, by topic and then by the option's name.

        With `readings`, this is all that a form for choosing options needs.

        >>> pocket.Options.questions()["Winning"]["winners"]
        'Can a player who is out still win?'
        """
        by_topic: dict[str, dict[str, str]] = {}
        for name, each in fields_dict(cls).items():
            by_topic.setdefault(each.metadata["topic"], {})[name] = each.metadata["question"]
        return by_topic

    def __attrs_post_init__(self) -> None:
        for name, valid in self.readings().items():
            value = check_one_of(getattr(self, name), valid, f"Option {name}", InvalidSetupError)
            object.__setattr__(self, name, value)
