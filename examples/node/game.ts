// Plays both games through the RPC protocol, whatever carries its lines.
import type * as mr from "../../monsterrules/formats/monsterrules.js";

/** Sends one line, and returns the line that answers it. */
export type Send = (line: string) => Promise<string>;

/** Returns a function that calls any method, with its parameters and its result typed. */
function connect(send: Send) {
  let id = 0;
  return async <M extends keyof mr.RpcMethods>(method: M, params: mr.RpcMethods[M]["params"]) => {
    const line = await send(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }));
    const reply: mr.RpcResponse = JSON.parse(line);
    if ("error" in reply) throw new Error(reply.error.message, { cause: reply.error });
    return reply.result as mr.RpcMethods[M]["result"];
  };
}

export async function playBothGames(send: Send): Promise<void> {
  const call = connect(send);
  const games = await call("games", {});
  for (const game of ["pocket", "created"] as const) {
    const options = games[game].recommended;
    const { match } = await call("start", { game, options, names: ["Ann", "Bob"], seed: "2024" });
    let since: string | null = null;
    for (;;) {
      const update: mr.RpcUpdate = await call("update", { match, viewer: "spectator", since });
      since = update.cursor;
      for (const sentence of update.said) console.log(sentence);
      const [seat] = update.view.to_act;
      if (typeof seat !== "number") break; // no player is to act, so the game is over
      // A frontend would show this seat its own update, and let the player pick from `choices`.
      const action = await call("bot", { match, seat, name: "heuristic" });
      await call("play", { match, seat, action });
    }
    await call("close", { match });
  }
}
