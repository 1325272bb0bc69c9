import { $, make, post } from "/common.js";

const api = `/api${location.pathname}`;
let page = { step: 0 };

async function play(action) {
  await post(api, { action, ticket: page.ticket });
  await refresh();
}

function offer(actions) {
  const button = ({ action, label }) => make("button", { textContent: label, onclick: () => play(action) });
  $("#actions").replaceChildren(...actions.map(button));
}

function show() {
  $("#picture").innerHTML = page.picture; // the library escapes all text in its SVG
  $("#log").prepend(...page.log.reverse().map((e) => make("li", { textContent: e.text, title: e.rule })));
  $("#resign").hidden = !page.resign;
  $("#prompt").textContent = page.over ? "The game is over."
    : page.actions.length ? "Your turn. Click a highlight, or a button." : "Waiting…";
  offer(page.actions);
  for (const shape of document.querySelectorAll("[data-space], [data-card]")) {
    const actions = page.actions.filter((a) => a.target === (shape.dataset.space ?? shape.dataset.card));
    if (!actions.length) continue;
    shape.classList.add("choice");
    shape.onclick = () => {
      if (actions.length === 1) return play(actions[0].action);
      $("#prompt").textContent = "What will you do with it?";
      offer(actions);
      $("#actions").append(make("button", { textContent: "Back", onclick: () => offer(page.actions) }));
    };
  }
  document.body.dataset.step = page.step;
}

async function refresh() {
  const since = page.step;
  const response = await fetch(`${api}?since=${since}`).catch(() => null);
  if (response?.status !== 200) return;
  const next = await response.json();
  if (since !== page.step) return; // another answer came first
  page = next;
  show();
}

$("#resign").onclick = () => confirm("Really resign?") && play(page.resign);
while (!page.over) {
  await refresh();
  await new Promise((done) => setTimeout(done, 200));
}
