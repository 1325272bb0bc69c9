// The screen where a game is played.

import { icon } from "../art.js";
import { buttonRow, closeDialog, showDialog } from "../dialog.js";
import { button, classes, h, listed, patch } from "../dom.js";
import { GAMES } from "../games/games.js";
import { avatar } from "../games/players.js";
import { problemOf } from "../host/host.js";
import { keepGame, keptGame, recall, remember } from "../memory.js";
import { Decision, fits, isDiscard } from "./decision.js";
import { drawDock } from "./dock.js";
import { showScores } from "./ending.js";
import { showInvitations } from "./invitations.js";
import { focusFirst, followArrow } from "./keys.js";
import { houseRules, showLessons, showMenu } from "./menu.js";
import { glide, reveal } from "./motion.js";
import { Playback } from "./playback.js";

/** @import { Stage } from "../games/game.js" */
/** @import { App } from "../main.js" */
/** @import { About, Page, Touch } from "../messages.js" */

const UNTOLD = ["Laid", "TurnBegan"]; // the picture says it better
const MAX_STORY = 200;

export class Table {
  #stage = h("div", { class: "stage" });
  #dock = h("section", { class: "dock", "aria-label": "What to do" });
  #story = h("ol", { tabindex: 0, "aria-label": "What has happened, the latest first" });
  #root;
  #step = "";
  /** @type {Stage["moment"]} */
  #shown = null;
  #ended = false;
  #left = false;
  /** Where the story stood when the player last looked. */
  newsFrom = 0;

  /** @param {App} app @param {string} token @param {About} about @param {Page} page */
  constructor(app, token, about, page) {
    this.app = app;
    this.about = about;
    this.game = GAMES[about.game];
    this.kept = keptGame(token);
    this.playback = new Playback(this.game, page, () => this.draw());
    this.decision = new Decision(app.host, this.game, page, () => this.draw());
    this.newsFrom = Math.max(0, this.playback.story.length - 8);
    this.#root = this.#frame();
    keepGame(this.kept);
    app.host.onPush = (id, pushed) => id === about.id && this.playback.push(pushed);
    app.show(this.game.title, this.#root);
    this.playback.begin(this.#welcome());
    this.draw();
  }

  leave() {
    this.#left = true;
    this.playback.stop();
  }

  /** @param {number} seat */
  name = (seat) => this.about.seats[seat]?.name ?? "";

  /** The people on other devices whose links this browser has. */
  get guests() {
    const { tokens, here } = this.kept;
    return tokens.flatMap((token, seat) =>
      token && !here.includes(seat) && seat !== this.about.seat ? [{ seat, token }] : [],
    );
  }

  /** Whoever shares this device and is to act, once the viewer is not. */
  get nextHere() {
    const { to_act } = this.playback.view;
    const { here } = this.kept;
    return here.includes(this.about.seat ?? -1)
      ? here.find((seat) => to_act.includes(seat))
      : undefined;
  }

  /** Hide any secrets until the next person has the device. */
  handOver() {
    const seat = this.nextHere ?? 0;
    const sit = () => this.app.go(this.kept.tokens[seat] ?? null, true);
    if (!this.game.hasSecrets(this.playback.view)) return sit();
    const ready = button(`I am ${this.name(seat)}`, sit, { class: "primary big", autofocus: true });
    showDialog(`Pass to ${this.name(seat)}`, [avatar(seat), buttonRow(ready)], "curtain");
  }

  /** Make a request, and show why if it fails. @param {() => Promise<unknown>} request */
  async attempt(request) {
    try {
      await request();
    } catch (error) {
      this.decision.problem = problemOf(error);
      closeDialog();
      this.draw();
    }
  }

  get #isOpen() {
    return this.app.host.isUp && !this.playback.busy && !this.decision.sent;
  }

  /** @returns {Stage} */
  get stage() {
    const { about, decision } = this;
    return {
      about,
      moment: this.playback.moment,
      foreseen: this.#isOpen ? decision.foreseen : [],
      selected: decision.selected,
      name: this.name,
      title: (card) => about.box[card]?.title ?? card,
      leadsTo: (touch) =>
        this.#isOpen
          ? decision.page.outlook[decision.matching(touch)[0]?.action ?? ""]?.phase
          : undefined,
      control: (touch, label, look) => this.#control(touch, label, look),
    };
  }

  /** @param {Touch} touch @param {string} label @param {string} look */
  #control(touch, label, look) {
    const { decision } = this;
    const found = this.#isOpen ? decision.matching(touch) : [];
    const live = found.length > 0;
    const useful =
      found.some((choice) => !isDiscard(choice) && !decision.cost(choice)) ||
      (live && decision.mustDiscard);
    const selected = live && !!decision.selected && fits(decision.selected, touch);
    const hinted = live && !!decision.hinted && fits(decision.hinted, touch);
    return {
      type: "button",
      class: classes(
        look,
        live && "live",
        useful && "useful",
        selected && "selected",
        hinted && "hinted",
      ),
      tabindex: live ? 0 : -1,
      title: label,
      "aria-label": label,
      "aria-pressed": live && touch.card ? `${selected}` : null,
      ...Object.fromEntries(Object.entries(touch).map(([part, value]) => [`data-${part}`, value])),
      onclick: () => this.#isOpen && decision.touch(touch),
      onpointerenter: (/** @type {PointerEvent} */ event) =>
        live && event.pointerType === "mouse" && decision.point(touch),
      onpointerleave: () => decision.point(null),
      onfocus: (/** @type {{ target: Element }} */ { target }) =>
        target.matches(":focus-visible") && queueMicrotask(() => decision.point(touch)),
      onblur: () => queueMicrotask(() => decision.point(null)),
    };
  }

  draw() {
    if (this.#left) return;
    const { page, view, busy } = this.playback;
    this.#followHost(page);
    const mine = this.#isOpen && this.decision.choices.length > 0;
    const hadFocus = document.activeElement;
    const pace = recall("pace");
    this.#root.style.setProperty("--pace", `${pace}`);
    this.#root.classList.toggle("deciding", mine);
    this.#root.classList.toggle("discarding", mine && this.decision.mustDiscard);
    this.#root.dataset.cursor = this.#isOpen ? page.update.cursor : "";
    document.title = this.#title(mine);
    glide(this.#stage, busy ? pace : 0, () =>
      patch(this.#stage, [this.game.draw(view, this.stage)]),
    );
    patch(this.#dock, drawDock(this));
    patch(this.#story, this.#lines());
    this.#root.style.setProperty("--dock", `${this.#dock.offsetHeight}px`);
    this.#keepFocus(mine, hadFocus);
    this.#keepInSight();
    if (view.outcome && !busy && !this.#ended) {
      this.#ended = true;
      showScores(this, view.outcome);
    }
  }

  /** The story back to the house rules, short of the event that is being shown. */
  #lines() {
    const { story, moment } = this.playback;
    const lines = [...story.entries()].filter(
      ([, { event }]) => event !== moment && !UNTOLD.includes(event.type),
    );
    const told = lines
      .slice(-MAX_STORY)
      .reverse()
      .map(([index, { event, text }]) => h("li", { "data-key": index, class: event.type }, text));
    return [...told, ...houseRules(this)];
  }

  /** A new decision begins afresh. A rival's pick leaves the present one as it is. @param {Page} page */
  #followHost(page) {
    const old = this.decision;
    if (old.sent && !this.playback.busy && old.page === page)
      this.newsFrom = this.playback.story.length;
    if (old.page === page) return;
    const actions = (/** @type {Page} */ { update }) =>
      `${update.ticket} ${update.view.legal_actions}`;
    if (actions(old.page) === actions(page)) old.page = page;
    else this.decision = new Decision(this.app.host, this.game, page, () => this.draw());
  }

  /** On a small screen, scroll to where things happen: as moves begin to be shown, and for a battle's result. */
  #keepInSight() {
    const { moment } = this.playback;
    if (moment && (!this.#shown || (moment !== this.#shown && moment.type === "Fought")))
      reveal(this.#stage.querySelector("[data-scene]"));
    this.#shown = moment;
  }

  /** Each step of a decision puts the focus on what comes next. @param {boolean} mine @param {Element | null} had */
  #keepFocus(mine, had) {
    const { selected, doubted, page } = this.decision;
    const step = JSON.stringify([
      mine && page.update.ticket,
      selected,
      doubted,
      this.#isOpen && !mine && this.nextHere,
    ]);
    const stepped = step !== this.#step;
    this.#step = step;
    const lost = had !== document.activeElement || had === document.body;
    if (!lost && !(stepped && had?.closest(".stage, .dock, h1"))) return;
    if (!document.hasFocus() && had === document.body) return;
    if (stepped) reveal(this.#stage.querySelector(".selected"));
    // Nothing costly is ever one stray key away.
    if (doubted) focusFirst(this.#root, ".dock .back");
    else if (selected)
      focusFirst(this.#root, ".dock .hinted:not(.danger)", ".dock .primary", ".dock .back");
    else if (mine)
      focusFirst(
        this.#root,
        ".dock .primary",
        ".stage .useful[data-card]",
        ".stage .live[data-card]",
        ".stage .live",
        ".dock .choice",
      );
    else focusFirst(this.#root, ".dock .primary", ".prompt");
  }

  /** @param {boolean} mine */
  #title(mine) {
    const { seat, seats } = this.about;
    const others = listed(seats.filter((_, other) => other !== seat).map(({ name }) => name));
    const who = seat === null ? `Watching ${others}` : `${this.name(seat)} against ${others}`;
    const status = this.playback.view.outcome ? "Finished: " : mine ? "Your turn! " : "";
    return `${status}${who} · ${this.game.title}`;
  }

  /** A host first hands out the links, and a newcomer first hears how to play. */
  async #welcome() {
    const { view, page } = this.playback;
    if (view.outcome) return;
    if (this.guests.length && !page.update.ticket) await showInvitations(this);
    if (this.#left || recall("taught").includes(view.game)) return;
    await showLessons(this);
    remember("taught", [...recall("taught"), view.game]);
  }

  #frame() {
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) =>
      event.key === "Escape" ? this.decision.select(null) : followArrow(event, root);
    /** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => unknown} onclick */
    const tool = (name, label, onclick) =>
      button([icon(name), h("span", {}, label)], onclick, { class: "quiet", "aria-label": label });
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
          h("h1", { tabindex: -1 }, this.game.title),
          h("p", {}, this.game.aim(this.playback.view)),
        ),
        tool("help", "How to play", () => showLessons(this)),
        tool("menu", "Menu", () => showMenu(this)),
      ),
      this.#stage,
      this.#dock,
      h("section", { class: "story" }, h("h2", {}, "What has happened"), this.#story),
    );
    return root;
  }
}
