// Prim's algorithm: mazewright watch --generator-command "node examples/generator.mjs"
import { hash } from "node:crypto";
import { json } from "node:stream/consumers";

const grid = await json(process.stdin);
// Math.random takes no seed, and the same seed should give the same maze.
let draws = 0;
const below = (count) => hash("sha1", `${grid.graph.seed} ${draws++}`, "buffer").readUInt32LE() % count;

// Two arrays are never equal, so a cell is looked up by its text, such as "3,4".
const wallsOf = new Map(grid.nodes.map(({ id }) => [`${id}`, []]));
for (const { source, target } of grid.edges) {
  wallsOf.get(`${source}`).push([source, target]);
  wallsOf.get(`${target}`).push([target, source]);
}

const reached = new Set([`${grid.graph.start}`]);
const walls = [...wallsOf.get(`${grid.graph.start}`)];
while (walls.length > 0) {
  const [[from, to]] = walls.splice(below(walls.length), 1);
  if (reached.has(`${to}`)) continue;
  console.log(JSON.stringify({ open: [from, to] }));
  reached.add(`${to}`);
  walls.push(...wallsOf.get(`${to}`));
}
