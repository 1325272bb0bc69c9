// What has happened: the log's lines, and the news that a player must not miss.

import { h } from "../dom.js";

/** @import { Event } from "../messages.js" */
/** @import { TableScreen } from "./table.js" */

const MAX_LINES = 200;
const MAX_NEWS = 3;
/** How far back news goes, in events, for somebody who has made no decision. */
const RECENT = 8;

/** The events that the picture shows better than a line would. */
const UNLISTED = ["Laid", "TurnBegan"];
/** The events that are still news when it is one's turn again. */
const NEWS = ["Fought", "Gave", "Took", "Stole", "Summoned", "Stuck", "WentOut", "Resigned"];
/** The events that begin with their seat's own decision. */
const DECISIONS = "Moved Gave Took Passed Picked Protected Placed Stole Discarded Experimented";

/**
 * The sentence for one of the events that have been shown, or "" if it has none.
 * @param {TableScreen} table
 * @param {number} index
 */
export function sentence(table, index) {
  const { game, playback, shared } = table;
  const event = playback.events[index];
  if (!event || (shared && game.secretEvents.includes(event.type))) return "";
  return [playback.sentences[index], game.remark?.(playback.events, index)]
    .filter(Boolean)
    .join(" ");
}

/**
 * The log's lines, the latest first, without the event that is being shown.
 * @param {TableScreen} table
 */
export function logLines(table) {
  const { events, showing } = table.playback;
  return [...events.entries()]
    .filter(([, event]) => event !== showing && !UNLISTED.includes(event.type))
    .slice(-MAX_LINES)
    .reverse()
    .flatMap(([index, { type }]) => {
      const text = sentence(table, index);
      return text ? [h("li", { "data-key": index, class: type }, text)] : [];
    });
}

/**
 * What was done to the viewer since their last decision, or else the latest news.
 * @param {TableScreen} table
 */
export function news(table) {
  const [{ events }, { seat }] = [table.playback, table];
  const decided = events.findLastIndex(
    (event) => "seat" in event && event.seat === seat && DECISIONS.split(" ").includes(event.type),
  );
  const since = decided >= 0 ? decided : seat === null ? events.length - RECENT : -1;
  const found = [...events.entries()].filter(
    ([index, { type }]) =>
      index > since && NEWS.includes(type) && events[index + 1]?.type !== "Challenged",
  );
  const personal = found.filter(([index, event]) => {
    return affects(event, seat) || table.game.remark?.(events, index);
  });
  const shown = personal.length ? personal.slice(-MAX_NEWS) : found.slice(-1);
  return shown.map(([index]) => sentence(table, index));
}

/**
 * Whether an event is about a seat, in any role.
 * @param {Event} event
 * @param {number | null} seat
 */
const affects = (event, seat) =>
  ["seat", "victim", "rival", "challenger", "defender"].some(
    (role) => Reflect.get(event, role) === seat,
  );
