"""Turn the save of a match into one web page that steps back and forth through the game.

python examples/replay_page.py game.json replay.html

The page shows every secret, so share it only once the game is over.
"""

import sys
from html import escape
from pathlib import Path

import monsterrules as mr

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Replay</title>
<style>body {{ font: 1rem sans-serif }} svg {{ max-width: 100%; max-height: 80vh }}</style>
<button id="back">Back</button>
<input id="step" type="range" min="0" max="{last}" value="0" aria-label="Step" autofocus>
<button id="next">Next</button>
<main aria-live="polite"></main>
{frames}
<script>
  const step = document.getElementById("step"), frames = document.querySelectorAll("template");
  function show() {{
    document.querySelector("main").replaceChildren(frames[step.value].content.cloneNode(true));
  }}
  step.oninput = show;
  document.getElementById("back").onclick = () => (step.stepDown(), show());
  document.getElementById("next").onclick = () => (step.stepUp(), show());
  show();
</script>
</html>
"""


def page(match: mr.Match[mr.AnyState]) -> str:
    narrator = mr.Narrator(match.view(mr.SPECTATOR), match.names)
    frames = []
    for step, state in enumerate(match.states()):
        events = match.events(mr.SPECTATOR, since=max(step - 1, 0), until=step)
        words = escape(" ".join(map(narrator.say, events)))
        picture = mr.render.svg(state, names=match.names, after=events)
        frames.append(f"<template>{picture}<p>Step {step}. {words}</p></template>")
    return PAGE.format(last=match.step, frames="\n".join(frames))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    save, output = map(Path, sys.argv[1:])
    output.write_text(page(mr.loads(save.read_bytes(), mr.Match)), encoding="utf-8")
