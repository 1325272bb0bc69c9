// The lobby's list of the games that this browser has links to.

import { icon } from "../art.js";
import { buttonRow, closeDialog, showDialog } from "../dialog.js";
import { button, classes, h, listed } from "../dom.js";
import { problemOf } from "../host/host.js";
import { forgetGame, isSharedLink, rememberedGame, tokensOf } from "../memory.js";

/** @import { Child } from "../dom.js" */
/** @import { App } from "../main.js" */
/** @import { Summary } from "../messages.js" */
/**
 * A link, with the seats that it opens: none for a spectator.
 * @typedef {{ token: string, seats: number[] }} Link
 */

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/**
 * A row for each game, the unfinished ones first.
 * @param {App} app
 * @param {Record<string, Summary>} summaries By token. A device's own link is before its others.
 */
export function gameList(app, summaries) {
  /** @type {Map<string, { game: Summary, links: Link[] }>} */
  const byId = new Map();
  for (const [token, game] of Object.entries(summaries)) {
    const remembered = rememberedGame(token);
    const own = game.seat === null ? [] : [game.seat];
    const seats = isSharedLink(remembered, token) ? remembered.here : own;
    byId.set(game.id, { game, links: [...(byId.get(game.id)?.links ?? []), { token, seats }] });
  }
  const rows = [...byId.values()]
    .map((row) => ({ ...row, invited: !!row.game.rematch && !byId.has(row.game.rematch) }))
    .sort((a, b) => +a.game.over - +b.game.over || b.game.played_at - a.game.played_at)
    .map(({ game, links, invited }) => gameRow(app, game, links, invited));
  return (
    rows.length > 0 &&
    h("section", { class: "your-games" }, h("h2", {}, "Your games"), h("ul", {}, rows))
  );
}

/**
 * @param {App} app
 * @param {Summary} game
 * @param {Link[]} links
 * @param {boolean} invited Whether a rematch waits.
 */
function gameRow(app, game, links, invited) {
  const name = (/** @type {number} */ seat) => game.seats[seat]?.name ?? "";
  const role = (/** @type {Link} */ { seats }) =>
    seats.length ? `as ${listed(seats.map(name))}` : "to watch";

  /** @param {Link} link @param {string} className @param {Child[]} content */
  function anchor({ token }, className, ...content) {
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      app.go(token);
    };
    return h("a", { class: className, href: app.host.transport.address(token), onclick }, content);
  }

  /** @param {Link} link */
  function mainLink(link) {
    const toAct = link.seats.some((seat) => game.to_act.includes(seat));
    const ended = invited ? "Rematch!" : "Finished";
    const scores = game.scores.map((score, seat) => `${name(seat)}\u00a0${score}`).join(" · ");
    const lines = [
      h("strong", {}, game.title),
      h("span", {}, `Open ${role(link)}`),
      h("small", {}, `Score: ${scores}`),
      h("small", {}, DATE.format(game.played_at * 1000)),
    ];
    const status = game.over ? ended : toAct ? "Your turn" : "In progress";
    const tag = h("span", { class: classes("tag", (toAct || invited) && "bright") }, status);
    return anchor(link, "main", h("span", {}, lines), tag);
  }

  const anchors = links.map((link, index) =>
    index ? anchor(link, "other", `Open ${role(link)} instead`) : mainLink(link),
  );
  return h(
    "li",
    {},
    h("div", {}, anchors),
    button(icon("bin"), () => askToRemove(app, game, links[0]?.token ?? ""), {
      class: "round",
      "aria-label": `Remove the game of ${listed(game.seats.map((seat) => seat.name))}`,
    }),
  );
}

/**
 * Ask before a game leaves the list. Whoever has every person's link can delete it. A game on a
 * server can instead be forgotten, which leaves it for the others.
 * @param {App} app
 * @param {Summary} game
 * @param {string} token Any of its links.
 */
function askToRemove(app, game, token) {
  const remembered = rememberedGame(token);
  const mayDelete = game.seats.every(({ bot }, seat) => bot || remembered.tokens[seat]);
  const mayForget = app.host.transport.hasLinks || !mayDelete;
  const problem = h("p", { class: "problem", role: "alert" });

  function forget() {
    forgetGame(token);
    app.go(null, true);
  }

  const erase = () =>
    app.host
      .ask("delete", { tokens: tokensOf(remembered) })
      .then(forget, (error) => (problem.textContent = problemOf(error).text));

  showDialog("Remove this game?", [
    mayForget &&
      h(
        "p",
        {},
        "If you forget it, this browser loses its links to it, and a link is the only way in.",
      ),
    mayDelete &&
      h("p", {}, "If you delete it, it is gone for good, for everybody who plays in it."),
    problem,
    buttonRow(
      button("Keep it", closeDialog, { autofocus: true }),
      mayForget && button("Forget it", forget, { class: "danger guarded" }),
      mayDelete && button("Delete it", erase, { class: "danger guarded" }),
    ),
  ]);
}
