// Monster in My Pocket: its words, and how its events are shown.

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { seatsFromMine, takeOut } from "../players.js";
import { armyPanel, ratingsButton } from "./armies.js";
import { arena, coversBoard, TERRITORIES } from "./battle.js";
import { board, sampleSpace } from "./board.js";
import { describe, label, startsBattle } from "./descriptions.js";
import { monsterPortrait } from "./monsters.js";
import { spinner, spinnerFace } from "./spinner.js";

/** @import { PocketView } from "../../messages.js" */

/** @type {import("../game.js").Game<PocketView>} */
export const pocket = {
  tagline: "Roam the board, gather an army of monsters and send them into battle.",
  things: "a monster or a space",
  point: "card",
  cover: () =>
    h(
      "div",
      { class: "crowd" },
      ["medusa", "goblin", "cyclops", "kraken", "ghost"].map((name) => monsterPortrait(name)),
    ),
  aim: () => "Collect monsters, and win the most cards in battles.",

  terms: "Your leader is the piece that you move.",

  lessons: (view) => [
    [
      spinnerFace(view.spinner),
      "Spin and move",
      "The spinner says how far you go. Pick one of the glowing spaces. It may also tell you to give or take a monster.",
    ],
    [
      sampleSpace("swamp", "plain", "cyclops"),
      "Collect monsters",
      "Land on a monster, and it joins your army. Its ratings are a secret, even from you. Think what kind of monster it is, and guess where it is strong.",
    ],
    [
      h(
        "span",
        { class: "lands" },
        TERRITORIES.map((land) => sampleSpace(land, "plain")),
      ),
      "Four lands",
      "The lands are the volcano (orange), the swamp (green), the ice (blue) and the city (purple). A monster has a rating for each. From worst to best, the ratings are weak, normal, strong and superpower.",
    ],
    [
      sampleSpace("volcano", "transporter"),
      "Start a battle",
      "Land on a rival, or on a transporter like this one to fetch a rival. To fight, you both need an army. A sword marks each space where you could start a battle.",
    ],
    [
      h("span", { class: "prize" }, icon("cup")),
      "Win the cards",
      "Each side picks a monster. The one that is stronger in that land wins both cards. In a tie, whoever started the battle wins.",
    ],
    [
      sampleSpace("ice", "field"),
      "Take shelter",
      "The winner jumps to a force field, where nobody can battle or fetch them for a while.",
    ],
    [
      sampleSpace("city", "mouth"),
      "Take a short cut",
      "A tunnel takes you to the other one with the same colour.",
    ],
    [
      h("span", { class: "prize" }, icon("flag")),
      "The end",
      "Once the board has no monsters left, a player with no army is out. When nobody is left to battle, the cards won in battles decide the winner. An army scores nothing.",
    ],
  ],

  draw(view, context) {
    const panels = seatsFromMine(context).map((seat) => armyPanel(seat, view, context));
    const battle = arena(view, context);
    const boardArea = h(
      "div",
      { class: "board-area", "data-scene": true },
      board(view, context),
      spinner(view, context),
      coversBoard(context) && battle,
    );
    return h(
      "div",
      { class: "layout" },
      boardArea,
      h(
        "div",
        { class: "armies" },
        ratingsButton(view, context),
        !coversBoard(context) && battle,
        panels,
      ),
    );
  },

  prompt(view, choices, context) {
    const mayPass = choices.some((choice) => choice.verb === "pass");
    switch (view.phase) {
      case "move": {
        const ways = [
          choices.some(({ space }) => view.board_cards[space ?? ""]) && "on a monster to get it",
          choices.some(context.leadsToBattle) && "on a sword to battle",
        ].filter(Boolean);
        const gain = ways.length ? ` Land ${ways.join(", or ")}.` : "";
        return [`You spun ${view.spin}`, `Pick a glowing space.${gain}`];
      }
      case "give":
        return ["You spun Give", "Pick one of your monsters to give away."];
      case "take":
        return ["You spun Take", "Pick a monster from a rival’s army to make it yours."];
      case "challenge":
        return [
          choices.some((choice) => startsBattle(choice, context))
            ? "Time for a battle!"
            : "The transporter hums",
          mayPass ? "Pick a rival, or pass." : "Pick a rival.",
        ];
      case "pick":
        return [
          `A battle in the ${view.battle?.territory}!`,
          "Pick the monster from your army that will fight for you.",
        ];
      default:
        return ["You won the battle!", "Pick a force field to shelter on."];
    }
  },

  describe,
  label,

  /** A rival's leader stands for challenging them, and a tunnel's mouth for its far end. */
  impliedChoices({ space }, choices, view) {
    if (!space) return [];
    const farMouth = view.board.spaces[space]?.far_mouth;
    return choices.filter((choice) =>
      choice.verb === "challenge"
        ? view.positions[choice.rival ?? -1] === space
        : choice.verb === "move" && choice.space === farMouth,
    );
  },

  /**
   * A turn that ends after a challenge and a resignation, with no fight, has had its battle called
   * off.
   */
  remark(events, index) {
    if (events[index]?.type !== "Resigned") return null;
    const steps = ["Challenged", "Fought", "TurnBegan", "GameOver"];
    const before = events.slice(0, index).findLast(({ type }) => steps.includes(type));
    const after = events
      .slice(index + 1)
      .find(({ type }) => type !== "Unprotected" && type !== "WentOut");
    const turnEnded = after?.type === "TurnBegan" || after?.type === "GameOver";
    return before?.type === "Challenged" && turnEnded ? "The battle is called off." : null;
  },

  withoutSecrets: (view) => ({ ...view, battle: view.battle && { ...view.battle, pick: null } }),
  secretEvents: ["Picked"],
  scoringEvents: ["Fought"],

  *animate(event, view, me) {
    switch (event.type) {
      case "Spun":
        view.spin = event.result;
        return yield 1400;
      case "Moved":
        for (const { space, jumped } of event.route) {
          view.positions[event.seat] = space;
          yield jumped ? 480 : 240;
        }
        return yield event.seat === me ? 150 : 450;
      case "Collected":
        delete view.board_cards[event.space];
        view.armies[event.seat]?.push(event.card);
        return yield 900;
      case "Gave":
      case "Took": {
        const [from, to] =
          event.type === "Gave" ? [event.seat, event.rival] : [event.rival, event.seat];
        takeOut(view.armies[from], event.card);
        view.armies[to]?.push(event.card);
        return yield 1600;
      }
      case "Summoned":
        view.positions[event.rival] = event.to;
        return yield 1200;
      case "Challenged": {
        const { seat: challenger, rival: defender, territory } = event;
        view.battle = {
          challenger,
          defender,
          territory,
          picked: [],
          pick: null,
          shown: [],
          rating: null,
        };
        return yield 1000;
      }
      case "Picked":
        view.battle?.picked.push(event.seat);
        return;
      case "Fought":
        yield me === event.challenger || me === event.defender ? Infinity : 4000;
        view.battle = null;
        takeOut(view.armies[event.challenger], event.attack_name);
        takeOut(view.armies[event.defender], event.defence_name);
        view.victory_piles[event.winner]?.push(event.attack_name, event.defence_name);
        return yield 700;
      case "Protected":
        view.positions[event.seat] = event.space;
        view.protected.push(event.seat);
        return yield 900;
      case "Unprotected":
        view.protected = view.protected.filter((seat) => seat !== event.seat);
        return;
      case "WentOut":
      case "Resigned":
        view.positions[event.seat] = null;
        return yield 1400;
      case "Stuck":
        return yield 3000;
      case "SpinsAgain":
      case "Passed":
        return yield 1200;
    }
  },
};
