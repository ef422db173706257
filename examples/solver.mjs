// Dijkstra's search: mazewright watch --solver-command "node examples/solver.mjs"
import { json } from "node:stream/consumers";

const maze = await json(process.stdin);
const tell = (line) => console.log(JSON.stringify(line));
// Two arrays are never equal, so a cell is looked up by its text, such as "3,4".
const cells = new Map(maze.nodes.map(({ id }) => [`${id}`, { id, moves: [], cost: Infinity }]));
const at = (id) => cells.get(`${id}`);
for (const { source, target, weight = 1 } of maze.edges) {
  at(source).moves.push([at(target), weight]);
  at(target).moves.push([at(source), weight]);
}

function solve(start, goals) {
  start.cost = 0;
  const waiting = new Set([start]);
  while (waiting.size > 0) {
    const cell = [...waiting].reduce((best, other) => (other.cost < best.cost ? other : best));
    waiting.delete(cell);
    tell({ visit: cell.id });
    if (goals.includes(cell)) {
      const path = [];
      for (let step = cell; step; step = step.cameFrom) path.push(step.id);
      return path.reverse();
    }
    for (const [next, weight] of cell.moves) {
      if (cell.cost + weight >= next.cost) continue;
      Object.assign(next, { cost: cell.cost + weight, cameFrom: cell });
      waiting.add(next);
      tell({ queue: next.id });
    }
  }
  return null;
}

tell({ path: solve(at(maze.graph.start), maze.graph.goals.map(at)) });
