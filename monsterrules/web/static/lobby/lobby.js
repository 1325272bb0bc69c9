// The first screen: a game in one click, and this browser's own games.

import { icon } from "../art.js";
import { buttonRow, closeDialog, showDialog } from "../dialog.js";
import { button, h, listed } from "../dom.js";
import { GAMES } from "../games/games.js";
import { problemOf } from "../host/host.js";
import { forgetGame, recall, remember } from "../memory.js";
import { freeName } from "./seats.js";
import { showSetup } from "./setup.js";

/** @import { App } from "../main.js" */
/** @import { GameName, Summary } from "../messages.js" */

/** @param {App} app @param {() => boolean} wanted Whether the player is still waiting for it. */
export async function showLobby(app, wanted) {
  const tokens = recall("games").map((game) => game.token);
  const { offer, games } = await app.host.ask("lobby", { tokens });
  if (!wanted()) return;
  if (history.state) return showSetup(app, offer);

  /** @param {GameName} game */
  function setUp(game) {
    history.pushState({ game }, "");
    showSetup(app, offer);
  }

  const problem = h("p", { class: "problem", role: "alert" });
  const name = h("input", {
    value: recall("name"),
    maxlength: offer.max_name,
    autocomplete: "nickname",
    oninput() {
      if (name.value.trim()) remember("name", name.value);
    },
  });

  /** @param {GameName} game */
  async function playBot(game) {
    const bot = { name: freeName([name.value]), bot: "heuristic" };
    try {
      app.join(
        await app.host.ask("open", { game, seats: [{ name: name.value, bot: null }, bot] }),
        [0],
      );
    } catch (error) {
      problem.textContent = problemOf(error).text;
      name.focus();
    }
  }

  const boxes = /** @type {GameName[]} */ (Object.keys(offer.games)).map((game) =>
    h(
      "section",
      { class: `box ${game}` },
      h("div", { class: "cover" }, GAMES[game].cover()),
      h("h2", {}, GAMES[game].title),
      h("p", {}, GAMES[game].tagline),
      buttonRow(
        button([icon("play"), "Play a bot"], () => playBot(game), { class: "primary big" }),
        button([icon("people"), "Friends and house rules"], () => setUp(game)),
      ),
    ),
  );
  const mine = Object.entries(games).sort(([, a], [, b]) => +a.over - +b.over);
  const rows = mine.map(([token, game]) => gameRow(app, token, game));
  app.show(
    "Monster games",
    h(
      "main",
      { class: "lobby" },
      h(
        "header",
        {},
        h("h1", { tabindex: -1 }, "Monster games"),
        h("label", {}, "Your name", name),
      ),
      problem,
      h("div", { class: "boxes" }, boxes),
      rows.length > 0 &&
        h("section", { class: "kept" }, h("h2", {}, "Your games"), h("ul", {}, rows)),
      h(
        "footer",
        {},
        "Unofficial. The board, the warriors’ ratings and all the pictures are our own.",
      ),
    ),
  );
}

/** @param {App} app @param {string} token @param {Summary} game */
function gameRow(app, token, game) {
  const names = listed(game.seats.map((seat) => seat.name));
  const status = game.over ? "Finished" : game.to_act ? "Your turn" : "In progress";
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    app.go(token);
  };
  const forget = () => {
    forgetGame(token);
    app.go(null, true);
  };
  const askFirst = () =>
    showDialog("Forget this game?", [
      h("p", {}, "It is not finished. This browser will lose its links to it."),
      buttonRow(
        button("Keep it", closeDialog, { autofocus: true }),
        button("Forget it", forget, { class: "danger" }),
      ),
    ]);
  return h(
    "li",
    {},
    h(
      "a",
      { href: app.host.transport.address(token), onclick },
      h("span", {}, h("strong", {}, GAMES[game.game].title), h("span", {}, names)),
      h("span", { class: game.to_act ? "tag bright" : "tag" }, status),
    ),
    button(icon("bin"), game.over ? forget : askFirst, {
      class: "round",
      "aria-label": `Forget the game of ${names}`,
    }),
  );
}
