// A client that narrows every union. It is only compiled: each @ts-expect-error is a mistake that
// the declarations must catch.
import type * as mr from "../../monsterrules/formats/monsterrules";

export function ownCards(view: mr.View): string[] {
  if (view.seat === "spectator") return [];
  switch (view.game) {
    case "pocket":
      return view.armies[view.seat] ?? [];
    case "created":
      return view.hand;
    default:
      return view satisfies never;
  }
}

export function path(event: mr.Event): string[] {
  switch (event.type) {
    case "Moved":
      return [event.origin, ...event.route.map((step) => step.space)];
    case "Summoned":
      return [event.origin, event.to];
    default:
      return [];
  }
}

export function winners(event: mr.Event): number[] {
  if (event.type === "Fought") return [event.winner];
  return event.type === "GameOver" ? event.outcome.winners : [];
}

export function pieces(save: mr.Save): number {
  return save.game === "pocket" ? save.setup.deck.length : save.setup.monsters.length;
}

export function targets(update: mr.Update, card: string): string[] {
  const choices: mr.Choice[] = update.choices;
  return choices.flatMap((choice) => (choice.card === card && choice.target ? [choice.target] : []));
}

export function names(save: mr.Save): string[] {
  return save.match?.names ?? [];
}

export function mistakes(view: mr.View, event: mr.Event, refusal: mr.Refusal): void {
  // @ts-expect-error: only the card game has hands
  view.hand;
  // @ts-expect-error: the card game has no such phase
  if (view.game === "created" && view.phase === "spin") return;
  // @ts-expect-error: a spectator has no number
  view.seat.toFixed();
  // @ts-expect-error: there is no such event
  if (event.type === "Teleported") return;
  // @ts-expect-error: a rival's card is null
  if (event.type === "Drew") event.card.length;
  // @ts-expect-error: there is no such clause
  if (refusal.clause === "pocket.move.diagonal") return;
}
