// Runs the library inside Node, with no Python installed. Usage: node in_pyodide.js WHEELS_FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { playBothGames } from "./game.js";

const folder = process.argv[2] ?? "wheels";
const pyodide = await loadPyodide();
for (const wheel of readdirSync(folder)) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(join(folder, wheel))), "wheel");
}
const session = pyodide.pyimport("monsterrules.rpc").Session();

await playBothGames(async (line) => session.handle(line));
