// Runs the library as a child process. Usage: node over_a_pipe.js [PYTHON]
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { playBothGames } from "./game.js";

const python = spawn(process.argv[2] ?? "python3", ["-m", "monsterrules.rpc"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface({ input: python.stdout })[Symbol.asyncIterator]();

await playBothGames(async (line) => {
  python.stdin.write(`${line}\n`);
  const reply = await replies.next();
  if (reply.done) throw new Error("Python has exited. Is monsterrules installed in it?");
  return reply.value;
});
python.stdin.end();
