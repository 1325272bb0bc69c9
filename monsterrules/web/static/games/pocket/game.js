// Monster in My Pocket: its words, and how its events are shown.

import { icon, portrait } from "../../art.js";
import { h } from "../../dom.js";
import { avatar, seatsFromMine, takeOut } from "../players.js";
import { armyPanel } from "./armies.js";
import { arena } from "./battle.js";
import { board, sampleSpace } from "./board.js";
import { spinner, spinnerFace } from "./spinner.js";

/** @import { PocketView } from "../../messages.js" */

/** @type {import("../game.js").Game<PocketView>} */
export const pocket = {
  title: "Monster in My Pocket",
  tagline: "Roam the board, gather an army of monsters and send them into battle.",
  point: "card",
  cover: () =>
    h(
      "div",
      { class: "crowd" },
      ["medusa", "goblin", "cyclops", "kraken", "ghost"].map((name) => portrait(name)),
    ),
  aim: () => "Collect monsters, and win the most cards in battles.",

  settings: [
    {
      name: "card_count",
      kind: "number",
      label: "Cards on the board",
      help: "Leave it empty for the book’s number. 8 makes a short game.",
    },
    {
      name: "deck",
      kind: "file",
      label: "Your own deck",
      help: "A CSV file or a workbook, with the columns name, volcano, swamp, ice and city.",
    },
    {
      name: "board",
      kind: "file",
      label: "Your own board",
      help: "A text file or a sheet, with a cell for each space.",
    },
    {
      name: "spinner",
      kind: "text",
      label: "Your own spinner",
      help: "Its sectors, such as: 1 2 3 4 5 6 give take",
    },
  ],
  options: {
    backtracking: "May a move double back?",
    blocking: "What gets in the way?",
    tunnel_entry: "Must you go into a tunnel?",
    tunnel_cost: "What does a tunnel cost?",
    protection: "How long does a force field protect?",
    battles: "May you turn down a battle?",
    start_space: "Are there battles on the start?",
    ties: "Who wins a tied game?",
    empty_trade: "What if there is nothing to give or take?",
  },

  terms:
    "Your leader is the piece that you move. A mouth is an end of a tunnel, and a jump takes you from one to the other.",

  lessons: (view) => [
    [
      spinnerFace(view.spinner),
      "Spin and move",
      "The spinner says how far you go. Pick one of the glowing spaces. It may also tell you to give or take a monster.",
    ],
    [
      sampleSpace("swamp", "plain", "cyclops"),
      "Collect monsters",
      "Land on a monster, and it joins your army. Nobody knows how strong it is, not even you!",
    ],
    [
      sampleSpace("volcano", "transporter"),
      "Start a battle",
      "Land on a rival, or on a transporter like this one to fetch a rival. You both need an army. Red swords mark each space where a battle would start.",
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
      "Step into a tunnel, and you come out of the other one with the same colour.",
    ],
    [
      h("span", { class: "prize" }, icon("flag")),
      "The end",
      "Once the board has no monsters left, a player with no army is out. When nobody is left to battle, whoever has won the most cards is the winner, even if they are out. An army scores nothing.",
    ],
  ],

  draw(view, stage) {
    const panels = seatsFromMine(stage).map((seat) => armyPanel(seat, view, stage));
    const ground = h(
      "div",
      { class: "ground", "data-scene": true },
      board(view, stage),
      spinner(view, stage),
      arena(view, stage),
    );
    return h("div", { class: "layout" }, ground, h("div", { class: "armies" }, panels));
  },

  prompt(view, choices, stage) {
    const mayPass = choices.some((choice) => choice.verb === "pass");
    switch (view.phase) {
      case "move": {
        const ways = [
          choices.some(({ space }) => view.board_cards[space ?? ""]) && "on a monster to get it",
          choices.some(({ space }) => stage.leadsTo({ space }) === "challenge") &&
            "on red swords to battle",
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
          "Time for a battle!",
          mayPass ? "Challenge a rival, or pass." : "Challenge a rival.",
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

  explain: (_, view) =>
    view.battle
      ? `Does it sound strong in the ${view.battle.territory}? You find out when it fights.`
      : "Its strength is a secret until it fights.",

  cost: () => null,

  hasSecrets: (view) => view.battle !== null,

  label({ verb, rival, space, territory, label }, stage) {
    const name = stage.name(rival ?? -1);
    switch (verb) {
      case "challenge":
        return [avatar(rival ?? 0), `Battle ${name}${territory ? ` in the ${territory}` : ""}`];
      case "give":
        return [avatar(rival ?? 0), `Give it to ${name}`];
      case "take":
        return [`Take it from ${name}`];
      case "pick":
        return [icon("swords"), "Send it into battle"];
      case "field":
        return [`Shelter on ${space}`];
      default:
        return [label];
    }
  },

  *perform(event, view, me) {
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
        yield me === event.challenger || me === event.defender ? 6000 : 4000;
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
      case "SpinsAgain":
      case "Stuck":
      case "Passed":
        return yield 1200;
    }
  },
};
