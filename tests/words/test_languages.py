"""Everything that is said goes through the catalogue."""

import gettext
import io
from xml.etree import ElementTree

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket, render
from tests.kit import STARTS, both_games, rngs, steps
from tests.tools.generators import gettext_template as template
from tests.words.pseudo import catalogue, disguised, english_in
from tests.words.refused import by_code

NAMES = [disguised(name) for name in ("Al", "Bo", "Cy", "Di", "Ed", "Flo")]
TITLES = [card.title for card in pocket.DECK]  # printed, and so never translated


def test_the_template_has_every_sentence_of_the_source():
    fresh = template.TEMPLATE.read_text("utf-8") == template.text()
    assert fresh, "run python -m tests.tools.generate"


@both_games
@settings(max_examples=settings().max_examples // 4, phases=[Phase.generate])
@given(data=st.data(), rng=rngs)
def test_a_whole_game_shows_no_english(game, data, rng):
    start = data.draw(STARTS[game])
    names, words = rng.choice([None, NAMES[: start.players]]), catalogue()
    narrator = mr.Narrator(mr.view(start, 0), names, words)
    said = [narrator.say(clause) for clause in mr.rules_in_force(mr.view(start, 0))]
    drawn = set()
    for state, action in steps(start, rng, 600, resigning=0.002):
        viewer = rng.choice([*range(state.players), mr.SPECTATOR])
        events, view = mr.events(state, action, viewer), mr.view(mr.apply(state, action), viewer)
        said += map(narrator.say, [action, *events, *mr.choices(view)[:3]])
        if (scene := (view.phase, *map(type, events))) not in drawn:
            drawn.add(scene)
            extras = {"names": names, "after": events, "destinations": True, "translations": words}
            said.append(render.text(view, **extras))
            said.append(" ".join(ElementTree.fromstring(render.svg(view, **extras)).itertext()))
    assert english_in("\n".join(said), but=TITLES) == []


@pytest.mark.slow
def test_no_refusal_or_clause_shows_english():
    for view, refusal in by_code().values():
        narrator = mr.Narrator(view, NAMES[: view.players], catalogue())
        # What was typed comes back as it was, and a card that the game lacks has no title.
        typed = [str(refusal.details.get(key, "Nobody")) for key in ("value", "game", "card")]
        said = narrator.say(refusal)
        assert english_in(said, but=[*typed, *TITLES, "Nobody", "wait", "Wild"]) == [], refusal
    assert english_in(" ".join(map(narrator.say, mr.clauses()))) == []


def test_the_check_for_english_can_fail():
    view = mr.view(pocket.new_game(), 0)
    assert "leaders" in english_in(render.text(view), but=TITLES)


@pytest.mark.parametrize(("steps", "form"), [(1, "<0>"), (3, "<1>"), (5, "<2>")])
def test_a_language_chooses_its_own_plural(steps, form):
    state = pocket.edit(pocket.new_game(), spin=steps)
    refusal = mr.why_illegal(state, pocket.Move(0, "e5"))
    assert mr.Narrator(mr.view(state, 0), None, catalogue()).say(refusal).endswith(form)


class Careless(gettext.NullTranslations):
    def __init__(self, sentence):
        super().__init__()
        self.sentence = sentence

    def gettext(self, message):
        return self.sentence if "resigns" in message else message


@pytest.mark.parametrize("sentence", ["{name} gibt auf.", "{seat.__class__}", "{seat", "{}", ""])
def test_a_translation_with_wrong_placeholders_gives_way_to_the_english(sentence):
    narrator = mr.Narrator(mr.view(created.new_game(), 0), ["Al", "{Bo}"], Careless(sentence))
    assert narrator.say(mr.Resigned(1, clause="created.resign.leaves")) == "{Bo} resigns."


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda view: mr.Narrator(view).say("0 pass"), "A narrator says an action"),
        (lambda view: mr.Narrator(view, ["Al"]), "none for seat 1"),
        (lambda view: mr.Narrator(view, None, "de"), "must be a catalogue"),
        (lambda view: mr.Narrator(view).gettext("{seat} waits."), "a value for each placeholder"),
    ],
)
def test_a_wrong_argument_names_its_cause(call, cause):
    with pytest.raises(mr.MonsterRulesError, match=cause):
        call(mr.view(pocket.new_game(), 0))


def compiled(*entries):
    """A catalogue of (context, English, translation)."""
    found, written = Catalog(locale="de", fuzzy=False), io.BytesIO()
    for context, english, translation in entries:
        found.add(english, translation, context=context)
    write_mo(written, found)
    return gettext.GNUTranslations(io.BytesIO(written.getvalue()))


def test_a_word_is_translated_for_its_place():
    words = compiled(
        (None, "take", "nehmen"),
        ("spinner", "take", "Nimm!"),
        ("label", "swamp", "Sumpf"),
        ("in a sentence", "swamp", "Sumpfe"),
    )
    view, values = mr.view(pocket.new_game(), 0), {"result": "take", "territory": "swamp"}
    narrator = mr.Narrator(view, None, words)
    assert narrator.gettext("{result} {territory}", **values) == "Nimm! Sumpfe"
    assert ">Sumpf<" in render.svg(view, translations=words)
