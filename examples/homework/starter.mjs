// Write `solve`, so that it finds a path with the fewest moves.
//
// Watch it:  mazewright watch --solver-command "node starter.mjs"
// Check it:  mazewright check --expect fewest-moves --solver-command "node starter.mjs"
import { json } from "node:stream/consumers";

// Returns every cell from `start` to the nearest of `goals`, or null if there is no path.
//
// A cell is its column and its row as text, such as "3,4", and `neighbours.get(cell)` lists the cells
// that are one move away. Call `visit(cell)` on each cell that you look at, and you can watch your
// search. `console.log` shows its text after the run.
function solve(start, goals, neighbours) {
  // Your code goes here.
  return null;
}

// Leave the rest as it is: it talks to Mazewright.

const tell = (line) => process.stdout.write(`${JSON.stringify(line)}\n`);
const numbers = (cell) => `${cell}`.split(",").map(Number);
const visit = (cell) => tell({ visit: numbers(cell) });
console.log = console.error;

const maze = await json(process.stdin);
const beside = new Map(maze.nodes.map(({ id }) => [`${id}`, []]));
for (const { source, target } of maze.edges) {
  beside.get(`${source}`).push(`${target}`);
  beside.get(`${target}`).push(`${source}`);
}
tell({ path: solve(`${maze.graph.start}`, maze.graph.goals.map(String), beside)?.map(numbers) ?? null });
