"""The manual accounts for every option, every ruling and every section of the rulebooks."""

import re
import runpy

import pytest

import monsterrules as mr
from monsterrules.words.rulebook import RULEBOOKS
from tests.kit import ROOT
from tests.tools.citing_code import each_section

DOCS = ROOT / "docs"
AMBIGUITIES = (DOCS / "ambiguities.md").read_text("utf-8")
DIRECTIVE = re.compile(r"^```\{(\w+)\} ?(.*?)\n(.*?)```$", re.MULTILINE | re.DOTALL)
SCENES, EFFECTS, SIGNATURES = (
    runpy.run_path(str(DOCS / "_ext" / f"{name}.py"))
    for name in ("scenes", "effects", "signatures")
)
OPTIONS = {
    f"{game}.{name}": (topic, question)
    for game in ("pocket", "created")
    for topic, questions in getattr(mr, game).Options.questions().items()
    for name, question in questions.items()
}


def directives(kind, text):
    """The argument and the content of each such directive."""
    return [(argument, body) for name, argument, body in DIRECTIVE.findall(text) if name == kind]


def values_of(option):
    game, name = option.split(".")
    return list(getattr(mr, game).Options.readings()[name])


def section_of(option):
    """The part of the page from an option's label to its measured effect."""
    start = AMBIGUITIES.index(f"({option})=\n")
    return AMBIGUITIES[start : AMBIGUITIES.index(f"```{{measured}} {option}\n", start)]


def test_every_ruling_without_an_option_is_explained_once_and_nothing_else_is_called_one():
    explained = [id for ids, _ in directives("ruling", AMBIGUITIES) for id in ids.split()]
    rulings = [clause for clause in mr.clauses() if clause.ruling]
    assert {clause.id for clause in rulings if not clause.options} - set(explained) == set()
    assert set(explained) - {clause.id for clause in rulings} == set()
    assert len(explained) == len(set(explained))


def test_a_ruling_says_what_the_book_leaves_open_what_we_decided_and_why_there_is_no_option():
    for ids, text in directives("ruling", AMBIGUITIES):
        question, book, decided, why = text.split("\n\n")
        assert question.endswith("?"), ids
        assert book.startswith("The book "), ids
        assert decided.startswith("We decided "), ids
        assert why.startswith("There is no option, because "), ids


@pytest.mark.parametrize("option", OPTIONS)
def test_an_option_stands_under_its_topic_and_its_question(option):
    topic, question = OPTIONS[option]
    before = AMBIGUITIES[: AMBIGUITIES.index(f"({option})=\n")]
    assert re.findall(r"^### (.*)", before, re.MULTILINE)[-1] == topic
    assert section_of(option).splitlines()[1] == f"#### {question}"
    assert directives("readings", section_of(option)) == [(option, "")]


@pytest.mark.parametrize("option", OPTIONS)
def test_an_options_examples_tell_all_its_readings_apart(option):
    text = section_of(option)
    shown = [
        [" ".join(story) for story in SCENES["situation"](*situation)[1].values()]
        for situation in directives("situation", text)
    ]
    for _, code in directives("diagrams", text):
        shown.append([caption.partition(":")[2] for caption in SCENES["diagrams"](code)])
    assert len(set(zip(*shown, strict=True))) == len(values_of(option))


def test_every_reading_is_measured_the_default_first():
    found = {option: [row["value"] for row in EFFECTS["measured"](option)] for option in OPTIONS}
    assert found == {option: values_of(option) for option in OPTIONS}


def test_the_page_gives_a_reason_for_each_recommended_reading():
    table = re.findall(r'^\| \[`\w+="(\w+)"`\]\(#([\w.]+)\) \|', AMBIGUITIES, re.MULTILINE)
    advised = {
        option: getattr(getattr(mr, game).RECOMMENDED, name)
        for option in OPTIONS
        for game, name in [option.split(".")]
    }
    assert {option: value for value, option in table} == {
        option: value for option, value in advised.items() if value != values_of(option)[0]
    }


def row(value, turns, ties=0.0, unfinished=0.0):
    figures = {"turns": (turns, 1), "ties": (ties, 0.01), "unfinished": (unfinished, 0.01)}
    figures |= {"stalemates": (0.0, 0.01)}
    made = {key: EFFECTS["Figure"](x, x - doubt, x + doubt) for key, (x, doubt) in figures.items()}
    return {"value": value, "players": 3, **made}


def test_an_effect_is_put_into_words_only_if_it_stands_out_from_the_noise():
    rows = [row("a", 50, ties=0.25), row("b", 52, ties=0.26), row("c", 60)]
    assert EFFECTS["summary"](rows) == (
        "With 3 players, the average game lasts 50 turns under `a`. It lasts 60 under `c`. Under "
        "`b` there is no clear difference in length. Under `c`, none of the games end in a shared "
        "win, against 25% under `a`."
    )
    assert EFFECTS["unfinished"](rows) is None


def test_a_reading_that_stops_games_from_finishing_is_named():
    rows = [row("a", 50), row("b", 900, unfinished=0.6)]
    assert "at least 900 under `b`" in EFFECTS["summary"](rows)
    assert EFFECTS["unfinished"](rows).endswith("do not finish: 60% under `b`.")


def test_the_index_has_every_section_that_a_clause_cites():
    page = (DOCS / "by-section.md").read_text("utf-8")
    cited = {
        f"{rule.id.split('.')[0]} {section}".strip()
        for book in RULEBOOKS
        for rule in book.entries
        for section in each_section(rule) or [""]
    }
    assert {argument for argument, _ in directives("fromsection", page)} == cited - {"host"}


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("~monsterrules.core.state.State[~monsterrules.api.A, ~typing.Any, ~typing.Any]", "State"),
        ("~monsterrules.core.state.Playable[~monsterrules.api.A, ~monsterrules.api.S]", "State"),
        (
            "tuple[~monsterrules.core.choices.Choice[~monsterrules.api.A], ...]",
            "tuple[Choice, ...]",
        ),
        ("tuple[int | ~monsterrules.core.actors.Chance, ...]", "tuple[Actor, ...]"),
        ("~monsterrules.created.components.cards.Deck", "created.Deck"),
        (f"board: ~monsterrules.pocket.Board = {mr.pocket.BOARD!r}", "board: Board = BOARD"),
    ],
)
def test_the_reference_shows_a_type_as_a_user_would_write_it(written, shown):
    # Sphinx shows only the last part of a name that begins with a tilde.
    found = SIGNATURES["readable"](written, "monsterrules.pocket")
    assert found.removeprefix("~monsterrules.") == shown
