// Collect the coins and get home. A ghost takes a step toward you for every three of yours.
// The address may hold any options for the maze, as in game.html?grid=hex&seed=7.
import { generate } from "mazewright";

const HEADINGS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };
const DIAGONALS = { q: "north-west", e: "north-east", a: "south-west", d: "south-east" };
const COINS = 5;

const options = Object.fromEntries(new URLSearchParams(location.search));
const [canvas, status] = [document.querySelector("canvas"), document.querySelector("p")];
const pen = canvas.getContext("2d");
let game;

function begin() {
  const maze = generate({ size: options.grid === "polar" ? 6 : "14x10", braid: 0.6, ...options });
  const [player, home] = [maze.startCell, maze.goalCells[0]];
  const cells = [...new Set(maze.passages())].filter((cell) => cell !== player && cell !== home);
  const deadEnds = cells.filter((cell) => maze.neighbours(cell).length === 1);
  game = { maze, player, home, ghost: home, coins: new Set(deadEnds.slice(0, COINS)), moves: 0 };
  draw();
}

const isCaught = () => game.ghost === game.player;
const hasWon = () => game.player === game.home && game.coins.size === 0;

function move(heading) {
  const { maze } = game;
  const next = maze.next(game.player, heading);
  if (next === undefined || isCaught() || hasWon()) return;
  game.player = next;
  game.coins.delete(next);
  if (++game.moves % 3 === 0 && !isCaught() && !hasWon()) {
    game.ghost = maze.solve({ start: maze.address(game.ghost), goal: maze.address(next) }).cells[1];
  }
  draw();
}

function draw() {
  const { maze, coins, moves } = game;
  const [walls, centres] = [maze.walls(), maze.centres()];
  const scale = Math.min(canvas.width / (maze.width + 1), canvas.height / (maze.height + 1));
  pen.reset();
  pen.translate((canvas.width - scale * maze.width) / 2, (canvas.height - scale * maze.height) / 2);
  pen.scale(scale, scale);
  for (let i = 0; i < walls.length; i += 4) {
    pen.moveTo(walls[i], walls[i + 1]);
    pen.lineTo(walls[i + 2], walls[i + 3]);
  }
  Object.assign(pen, { strokeStyle: "#fdf6e3", lineWidth: 0.08, lineCap: "round" }).stroke();

  const piece = (cell, colour, outline) => {
    pen.save();
    pen.translate(centres[2 * cell], centres[2 * cell + 1]);
    pen.scale(0.03, 0.03);
    Object.assign(pen, { fillStyle: colour }).fill(new Path2D(outline), "evenodd");
    pen.restore();
  };
  const disc = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .01z`;
  const eyes = disc(-3.5, -2, 2) + disc(3.5, -2, 2);
  piece(game.home, "#06d6a0", "M0-15l14 10v17h-28v-17z");
  for (const coin of coins) piece(coin, "#ffd166", disc(0, 0, 5));
  piece(game.player, "#4cc9f0", disc(0, 0, 10) + eyes);
  piece(game.ghost, "#ef476f", `M-9 10v-11a9 9 0 0 1 18 0v11l-4.5-4l-4.5 4l-4.5-4z${eyes}`);

  if (isCaught()) status.textContent = "Caught! Press Enter to play again.";
  else if (hasWon()) status.textContent = `Home in ${moves} moves! Press Enter to play again.`;
  else status.textContent = `Coins left: ${coins.size}. Then go home. Keys: the arrows, or Q E A D aslant.`;
}

addEventListener("keydown", (event) => {
  const heading = HEADINGS[event.key] ?? DIAGONALS[event.key];
  if (event.key === "Enter") begin();
  if (!heading || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  move(heading);
});
begin();
