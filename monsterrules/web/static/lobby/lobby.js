// The first screen: a game in one click, and this browser's own games.

import { icon } from "../art.js";
import { buttonRow, closeDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { GAMES } from "../games/games.js";
import { recall, remember } from "../memory.js";
import { gameList } from "./games.js";
import { askLobby } from "./links.js";
import { freeName } from "./seats.js";
import { showSetup } from "./setup.js";
import { startGame } from "./start.js";

/** @import { App } from "../main.js" */
/** @import { GameName } from "../messages.js" */

/** @param {App} app @param {() => boolean} isWanted Whether the player is still waiting for it. */
export async function showLobby(app, isWanted) {
  const { offer, games } = await askLobby(app.host, recall("games"));
  if (!isWanted()) return;
  closeDialog();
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
      problem.textContent = "";
      if (name.value.trim()) remember("name", name.value);
    },
  });

  /** @param {GameName} game */
  function playBotButton(game) {
    async function play() {
      const bot = { name: freeName([name.value]), bot: "heuristic" };
      const seats = [{ name: name.value, bot: null }, bot];
      const refused = await startGame(app, start, async () => ({ game, seats }), [0]);
      if (!refused) return;
      problem.textContent = refused.field ? `Your name: ${refused.text}` : refused.text;
      name.focus();
    }
    const start = button([icon("play"), "Play a bot"], play, { class: "primary big" });
    return start;
  }

  const boxes = /** @type {GameName[]} */ (Object.keys(offer.games)).map((game) =>
    h(
      "section",
      { class: `box ${game}` },
      h("div", { class: "cover" }, GAMES[game].cover()),
      h("h2", {}, offer.games[game].title),
      h("p", {}, GAMES[game].tagline),
      buttonRow(
        playBotButton(game),
        button([icon("people"), "Friends and house rules"], () => setUp(game)),
      ),
    ),
  );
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
      gameList(app, games),
      h(
        "footer",
        {},
        "Unofficial. The board, the warriors’ ratings and all the pictures are our own.",
      ),
    ),
  );
}
