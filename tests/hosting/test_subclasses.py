"""A user's subclass, such as a test double, changes nothing for anyone else."""

import inspect

import attrs

import monsterrules as mr
from monsterrules import created, formats, pocket

BASES = mr.State, mr.View, mr.Event, mr.Action, mr.Match


def test_subclasses_of_every_public_base_leave_loading_as_it_was():
    matches = [mr.Match.start(game.new_game(), seed=1) for game in (pocket, created)]
    schema = formats.json_schema()
    public = [getattr(module, name) for module in (mr, pocket, created) for name in module.__all__]
    bases = [kind for kind in public if inspect.isclass(kind) and issubclass(kind, BASES)]
    # Some have their base's very name, and some have fields of their own.
    doubles = [type(base.__name__, (base,), {}) for base in bases]
    doubles += [attrs.frozen(type("Double", (base,), {})) for base in bases]
    assert {*BASES, pocket.State, created.View, pocket.Moved, mr.GameOver} <= set(bases)

    for match in matches:
        state, view = match.state, match.view(0)
        assert mr.loads(mr.dumps(match), mr.Match) == match
        assert mr.loads(mr.dumps(state), type(state)) == state
        assert formats.read_record(formats.write_record(match), seed=1) == match
        assert mr.View.from_dict(view.to_dict()) == type(view).from_dict(view.to_dict()) == view
        assert tuple(mr.parse_action(view, str(a)) for a in match.history) == match.history
        assert tuple(mr.Event.from_dict(e.to_dict()) for e in match.events(0)) == match.events(0)
    assert formats.json_schema() == schema
    assert len(doubles) == 2 * len(bases)  # and so they have lived until now
