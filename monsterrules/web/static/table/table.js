// The screen where a game is played.

import { icon } from "../art.js";
import { closeDialog } from "../dialog.js";
import { button, classes, h, listed, patch } from "../dom.js";
import { GAMES } from "../games/games.js";
import { expectLateTap, guardButtons, mayBeLate } from "../guard.js";
import { problemOf } from "../host/host.js";
import { lastInput } from "../input.js";
import { recall, remember } from "../memory.js";
import { Decision, includes, isDiscard } from "./decision.js";
import { captioned, drawDock } from "./dock.js";
import { showScores } from "./ending.js";
import { showInvitations } from "./invitations.js";
import { FocusKeeper, followArrow } from "./keys.js";
import { logLines } from "./log.js";
import { houseRulesBanner, showLessons, showMenu } from "./menu.js";
import { glide, reveal } from "./motion.js";
import { Playback } from "./playback.js";

/** @import { Context } from "../games/game.js" */
/** @import { App } from "../main.js" */
/** @import { RememberedGame } from "../memory.js" */
/** @import { About, Page, Selection } from "../messages.js" */

/**
 * How this device takes part in a game.
 * @typedef {object} Device
 * @property {RememberedGame} remembered
 * @property {boolean} shared Whether several people take turns at it.
 * @property {boolean} identified Whether one of them has just said that the seat is theirs.
 */

export class TableScreen {
  #playArea = h("div", { class: "play-area" });
  #dock = h("section", { class: "dock", "aria-label": "What to do" });
  #tooltip = h("div", { class: "tooltip", role: "status" });
  #log = h("ol", { tabindex: 0, "aria-label": "What has happened, the latest first" });
  #root;
  #focus;
  /**
   * On a shared device, secrets are hidden except from "I am Ann" until Ann has no more to decide.
   */
  #hidden;
  /** The event that was being shown at the last redraw. @type {Context["showing"]} */
  #shown = null;
  /**
   * What the scores dialog last said of a rematch, or null if it has not been shown.
   * @type {boolean | null}
   */
  #scoresShown = null;
  #left = false;

  /** @param {App} app @param {About} about @param {Page} page @param {Device} device */
  constructor(app, about, page, { remembered, shared, identified }) {
    this.app = app;
    this.about = about;
    this.game = GAMES[about.game];
    this.remembered = remembered;
    this.shared = shared;
    this.#hidden = shared && !(identified && page.update.choices.length);
    this.playback = new Playback(this.game, page, () => this.draw());
    this.decision = this.#newDecision();
    this.#root = this.#frame();
    this.#focus = new FocusKeeper(this.#root);
    app.host.onPush = (id, pushed) => {
      if (id !== about.id) return;
      if (!pushed.update.choices.length && shared) this.hideSecrets();
      this.playback.push(pushed);
    };
    app.show(this.about.title, this.#root);
    this.playback.begin(identified ? null : this.#welcome());
    this.draw();
  }

  /** Stop drawing. The screen stays as it is, without secrets, until the next one is ready. */
  leave() {
    if (this.shared && !this.#hidden) this.hideSecrets();
    this.#left = true;
    this.playback.stop();
  }

  /** Redraw, and on a shared device hide every secret until a player says who they are. */
  hideSecrets() {
    if (this.shared && !this.#hidden) {
      this.#hidden = true;
      this.decision = this.#newDecision();
    }
    this.draw();
  }

  /**
   * The seat of whoever has the screen. It is null for a spectator, and while secrets are hidden.
   */
  get seat() {
    return this.#hidden ? null : this.about.seat;
  }

  /** The view to draw. */
  get view() {
    const { view } = this.playback;
    return this.#hidden ? this.game.withoutSecrets(view) : view;
  }

  /** @param {number} seat */
  name = (seat) => this.about.seats[seat]?.name ?? "";

  /** The people on other devices whose links this browser has. */
  get guests() {
    const { tokens, here } = this.remembered;
    return tokens.flatMap((token, seat) =>
      token && !here.includes(seat) && seat !== this.about.seat ? [{ seat, token }] : [],
    );
  }

  /** The seats that share this device and are to act. */
  get nextHere() {
    const { to_act } = this.playback.view;
    return this.shared ? this.remembered.here.filter((seat) => to_act.includes(seat)) : [];
  }

  /** Make a request, and show why if it fails. @param {() => Promise<unknown>} request */
  async attempt(request) {
    try {
      await request();
    } catch (error) {
      closeDialog();
      this.decision.report(problemOf(error));
    }
  }

  /** Whether the screen shows all that has happened, and waits for no action to be confirmed. */
  get #isCurrent() {
    return this.app.host.isUp && !this.playback.busy && !this.decision.sent;
  }

  /** @returns {Decision} */
  #newDecision() {
    const isOpen = () => this.#isCurrent && !this.#hidden;
    return new Decision(this.app.host, this.game, this.playback.page, isOpen, () => this.draw());
  }

  /** @returns {Context} */
  get context() {
    const { about, decision, playback } = this;
    return {
      about,
      seat: this.seat,
      scores: playback.scores,
      showing: playback.showing,
      previewed: decision.previewed,
      selected: decision.selected,
      name: this.name,
      title: (card) => about.faces[card]?.title ?? card,
      preview: decision.preview,
      choicesAt: decision.choicesAt,
      leadsToBattle: ({ action }) => decision.page.towards_battle.includes(action),
      control: (selection, label, className) => this.#control(selection, label, className),
    };
  }

  /** @param {Selection} selection @param {string} label @param {string} className */
  #control(selection, label, className) {
    const { decision } = this;
    const live = decision.isLive(selection);
    const found = live ? decision.choicesAt(selection) : [];
    const useful =
      live && (decision.mustDiscard || found.some((c) => !isDiscard(c) && !decision.cost(c)));
    const selected = !!decision.selected && includes(decision.selected, selection);
    const hinted = found.some(decision.isHinted);
    // A redraw can itself move the focus, and must not begin another in the middle.
    const point = (/** @type {Selection | null} */ at) => queueMicrotask(() => decision.point(at));
    return {
      type: "button",
      class: classes(
        className,
        live && "live",
        useful && "useful",
        selected && "selected",
        hinted && "hinted",
      ),
      tabindex: live ? 0 : -1,
      "aria-label": label,
      "aria-pressed": `${selected}`,
      ...Object.fromEntries(
        Object.entries(selection).map(([key, value]) => [`data-${key}`, value]),
      ),
      onclick: (/** @type {MouseEvent} */ click) =>
        this.#left || decision.tap(selection, playsAtOnce(click)),
      onpointerenter: (/** @type {PointerEvent} */ { pointerType }) =>
        pointerType === "mouse" && point(selection),
      onpointerleave: () => point(null),
      onfocus: () => lastInput() === "keys" && point(selection),
      onblur: () => point(null),
    };
  }

  draw() {
    if (this.#left) return;
    this.#followHost();
    const { decision, view, context } = this;
    const { page, busy } = this.playback;
    const deciding = decision.choices.length > 0;
    const hadFocus = document.activeElement;
    const pace = recall("pace");
    this.#root.style.setProperty("--pace", `${pace}`);
    // A space that the mouse rests on could only be looked at, and now it can be played.
    const underMouse = this.#playArea.querySelector("button:hover");
    if (underMouse && deciding && !this.#root.classList.contains("deciding"))
      expectLateTap(underMouse.getBoundingClientRect());
    this.#root.classList.toggle("deciding", deciding);
    this.#root.classList.toggle("discarding", deciding && decision.mustDiscard);
    this.#root.dataset.cursor = this.#isCurrent ? page.update.cursor : "";
    document.title = this.#title(deciding);
    glide(this.#playArea, busy ? pace : 0, () =>
      patch(this.#playArea, [this.game.draw(view, context)]),
    );
    patch(this.#dock, drawDock(this));
    patch(this.#tooltip, this.#tooltipContent());
    patch(this.#log, logLines(this));
    this.#focus.afterRedraw(decision, hadFocus);
    this.#keepInSight();
    guardButtons();
    // The scores come up again for a rematch, since the dock is behind them or out of mind.
    if (view.outcome && !busy && this.#scoresShown !== page.rematch) {
      this.#scoresShown = page.rematch;
      showScores(this, view.outcome);
    }
  }

  /** A description of what is pointed at, unless the dock already has it. */
  #tooltipContent() {
    const { pointedAt, selected } = this.decision;
    if (!pointedAt || (selected && includes(selected, pointedAt))) return [];
    return captioned(this.game.describe(pointedAt, this.view, this.context));
  }

  /** Begin a new decision when the choices change. The person goes on looking at what they were. */
  #followHost() {
    const [{ decision }, { page }] = [this, this.playback];
    if (decision.page === page) return;
    const actions = (/** @type {Page} */ { update }) =>
      `${update.ticket} ${update.view.legal_actions}`;
    if (actions(decision.page) === actions(page)) {
      Object.assign(decision, { page, problem: null });
    } else {
      this.decision = this.#newDecision();
      this.decision.lookedAt = decision.selected;
    }
  }

  /**
   * On a small screen, scroll to where things happen: as moves begin to be shown, and for a
   * battle's result.
   */
  #keepInSight() {
    const { showing } = this.playback;
    if (showing && (!this.#shown || (showing !== this.#shown && showing.type === "Fought")))
      reveal(this.#playArea.querySelector("[data-scene]"));
    this.#shown = showing;
  }

  /** The title of the browser's tab. @param {boolean} deciding */
  #title(deciding) {
    const [{ seat }, { view, page }] = [this, this.playback];
    const others = listed(this.about.seats.filter((_, s) => s !== seat).map(({ name }) => name));
    const audience = this.shared ? others : `Watching ${others}`;
    const who = seat === null ? audience : `${this.name(seat)} against ${others}`;
    const ended = page.rematch ? "Rematch! " : "Finished: ";
    return `${view.outcome ? ended : deciding ? "Your turn! " : ""}${who} · ${this.about.title}`;
  }

  /** Whoever began the game first hands out the links, and a newcomer first hears how to play. */
  async #welcome() {
    const { view, page } = this.playback;
    if (view.outcome) return;
    const { seat } = this.about;
    const isOwnSeat = seat === null || this.remembered.here.includes(seat);
    const toHandOut = this.guests.some(({ token }) => !this.remembered.opened?.includes(token));
    if (isOwnSeat && toHandOut && !page.update.ticket) await showInvitations(this);
    if (this.#left || recall("taught").includes(view.game)) return;
    await showLessons(this);
    remember("taught", [...recall("taught"), view.game]);
  }

  #frame() {
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) =>
      event.key === "Escape" ? this.decision.select(null) : followArrow(event, root);
    /**
     * @param {Parameters<typeof icon>[0]} name
     * @param {string} label
     * @param {() => unknown} onclick
     */
    const tool = (name, label, onclick) =>
      button([icon(name), h("span", {}, label)], onclick, { class: "quiet", "aria-label": label });
    const log = h("section", { class: "log" }, h("h2", {}, "What has happened"), this.#log);
    const root = h(
      "main",
      { class: `table ${this.about.game}`, onkeydown: (event) => void onkeydown(event) },
      h(
        "header",
        {},
        tool("home", "All games", () => this.app.go(null)),
        h(
          "div",
          {},
          h("h1", { tabindex: -1 }, this.about.title),
          h("p", {}, this.game.aim(this.view)),
        ),
        tool("help", "How to play", () => showLessons(this)),
        tool("menu", "Menu", () => showMenu(this)),
      ),
      houseRulesBanner(this),
      h("div", { class: "scroller" }, this.#playArea, log),
      this.#dock,
      this.#tooltip,
    );
    return root;
  }
}

/**
 * Whether a click on the game may play, and not only select. A key or a mouse may, since pointing has
 * shown what it does. A finger cannot point, and a late click was meant for something else.
 * @param {MouseEvent} click
 */
function playsAtOnce({ currentTarget }) {
  if (lastInput() !== "mouse") return lastInput() === "keys";
  return currentTarget instanceof Element && !mayBeLate(currentTarget);
}
