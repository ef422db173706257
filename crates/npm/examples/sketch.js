import { carve } from "mazewright";

const COLOURS = { active: "#fca311", frontier: "#fca311", visited: "#2f4b7c" };
const carving = carve({ size: "22x14", grid: "hex", generator: "backtracker" });
const [centres, marks] = [carving.maze.centres(), new Map()];
let search;

new p5((p) => {
  const lines = (ends, colour, weight) => {
    p.stroke(colour);
    p.strokeWeight(weight);
    for (let i = 0; i < ends.length; i += 4) p.line(...ends.subarray(i, i + 4));
  };
  p.setup = () => p.createCanvas(800, 480);
  p.draw = () => {
    for (let turn = 0; turn < 3; turn++) {
      const events = (search ?? carving).step();
      for (const event of events ?? []) if (event.type === "marked") marks.set(event.cell, event.mark);
      if (!events && !search) marks.clear();
      if (!events) search ??= carving.maze.search({ solver: "astar" });
    }
    const { maze } = carving;
    p.background("#14213d");
    p.translate(10, 10);
    p.scale(Math.min(780 / maze.width, 460 / maze.height));
    p.noStroke();
    for (const [cell, mark] of marks) {
      p.fill(COLOURS[mark] ?? "#14213d");
      p.circle(centres[2 * cell], centres[2 * cell + 1], 0.6);
    }
    lines(maze.walls(), "#fdf6e3", 0.1);
    if (!search?.solution) return;
    lines(maze.route(search.solution.cells), "#ef476f", 0.25);
    p.describe(`A maze, solved in ${search.solution.moves} moves`);
    p.noLoop();
  };
});
