// Prints the table of docs/javascript.md, which has the method.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import PF from "pathfinding";
import ROT from "rot-js";
import { entry, inProject } from "../tests/installed.mjs";

const GOAL = 3;
const GOAL_KB = 250;
const ROUNDS = 5;
/** A round repeats its work until it has taken this long. */
const ROUND_MS = 200;
/** A peer that takes longer than this for one maze is timed once. */
const PATIENCE_MS = 2000;

/** The process's processor time, which counts its compiler and its garbage collector. */
function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median milliseconds for one `work`, after a round to warm up. */
function time(work) {
  const rounds = [];
  while (rounds.length <= ROUNDS) {
    const began = now();
    let count = 0;
    for (let batch = 1; now() - began < ROUND_MS; batch = count) {
      for (const end = count + batch; count < end; count++) work(count);
    }
    rounds.push((now() - began) / count);
    if (rounds[0] > PATIENCE_MS) return rounds[0];
  }
  return rounds.slice(1).sort((a, b) => a - b)[ROUNDS >> 1];
}

const missed = (isMissed) => (isMissed ? ", **missed**" : "");
const short = (figure) => Number(figure.toPrecision(figure < 100 ? 2 : 3));
const timed = (works) =>
  Object.entries(works)
    .map(([name, work]) => [name, time(work)])
    .sort((a, b) => a[1] - b[1]);

function row(work, own, peers) {
  const times = peers[0][1] / own;
  const beside = peers.map(([name, ms]) => `${name} ${short(ms)} ms`).join("; ");
  console.log(
    `| Node: ${work} | ${short(own)} ms, ${short(times)}× | ${GOAL}×${missed(times < GOAL)} | ${beside} |`,
  );
}

const beganLoading = now();
const { generate, read } = await entry("mazewright");
const loading = now() - beganLoading;

/** Rows of tiles from one of rot-js's generators, with 1 for a wall. */
function rotMaze(Generator, side, seed) {
  const rows = Array.from({ length: 2 * side + 1 }, () => new Uint8Array(2 * side + 1));
  ROT.RNG.setSeed(seed + 1);
  new Generator(rows.length, rows.length).create((x, y, wall) => {
    rows[y][x] = wall;
  });
  return rows;
}

/** Each peer's shortest path from corner to corner of such rows, as a number of tiles. */
const finders = {
  "pathfinding's BFS": (rows) => pfRoute(new PF.BreadthFirstFinder(), rows),
  "pathfinding's A*": (rows) => pfRoute(new PF.AStarFinder(), rows),
  "rot-js's Dijkstra": (rows) => rotRoute(ROT.Path.Dijkstra, rows),
  "rot-js's A*": (rows) => rotRoute(ROT.Path.AStar, rows),
};

// A search spoils its grid, so each needs a new one.
const pfRoute = (finder, rows) =>
  finder.findPath(1, 1, rows.length - 2, rows.length - 2, new PF.Grid(rows)).length;

function rotRoute(Finder, rows) {
  let tiles = 0;
  const finder = new Finder(rows.length - 2, rows.length - 2, (x, y) => rows[y]?.[x] === 0, { topology: 4 });
  finder.compute(1, 1, () => tiles++);
  return tiles;
}

const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, it]) => [name, change(it)]));

function using(maze, work) {
  work(maze);
  maze.free();
}

for (const side of [20, 300]) {
  const carvers = { "rot-js's Eller": ROT.Map.EllerMaze, "rot-js's Divided": ROT.Map.DividedMaze };
  const carving = timed(mapped(carvers, (Generator) => (seed) => rotMaze(Generator, side, seed)));
  row(
    `${side}² generated, as tiles`,
    time((seed) => using(generate({ size: side, seed }), (it) => it.tiles())),
    carving,
  );

  const mazes = [1, 2, 3].map((seed) => generate({ size: side, seed }));
  const maps = mazes.map((maze) => {
    const { data, width } = maze.tiles();
    return Array.from({ length: width }, (_, y) => data.subarray(y * width, (y + 1) * width));
  });
  const ends = { start: [1, 1], goal: [2 * side - 1, 2 * side - 1] };
  const tileMaps = maps.map((rows) => read(rows, { ...ends, wallValue: 1 }));
  for (const find of Object.values(finders)) assert.equal(find(maps[0]), tileMaps[0].solve().path.length);
  const solving = timed(mapped(finders, (find) => () => maps.forEach(find))).map(([name, ms]) => [
    name,
    ms / 3,
  ]);
  row(`${side}² solved, on the same tiles`, time(() => tileMaps.map((maze) => maze.solve())) / 3, solving);

  const [[carver], [finder]] = [carving[0], solving[0]];
  row(
    `${side}² generated and solved`,
    time((seed) => using(generate({ size: side, seed }), (it) => it.solve())),
    timed({ [`${carver} with ${finder}`]: (seed) => finders[finder](rotMaze(carvers[carver], side, seed)) }),
  );
}

const gzipped = (file) =>
  Math.round(gzipSync(readFileSync(inProject(`node_modules/mazewright/${file}`))).length / 1000);
const [main, full] = ["index.js", "full.js"].map(gzipped);
console.log(
  `| Node: the main entry, gzipped | ${main} kB | ${GOAL_KB}${missed(main >= GOAL_KB)} | \`mazewright/full\` ${full} kB |`,
);
console.log(`| Node: importing the main entry | ${short(loading)} ms | | |`);
