// A user's program, which is checked against the installed package and never run.
import { type Address, carve, generate, type Maze, MazeError, read, type Solution } from "mazewright";
import * as full from "mazewright/full";

const maze: Maze = generate({ size: [20, 10], generator: "prim", seed: 7n, braid: "25%", goal: [[1, 1]] });
const solution: Solution = maze.solve({ solver: "bfs", start: maze.start });
export const last: Address | undefined = solution.path.at(-1);
export const walls: Float32Array = read([[0, 1]], { from: "matrix" }).walls();
export const picture = new Blob([full.read(maze).bytes({ format: "png", wallColor: "navy" })]);
export const book = full.book("book.pdf", { for: "children", perPage: 2, cover: true })[0]?.name;
export const isTooLarge = (error: unknown) => error instanceof MazeError && error.kind === "too-large";
export const opened = [...carve()].flat().map((event) => (event.type === "opened" ? event.to + 1 : 0));
{
  using search = maze.search();
  search.step();
}

// @ts-expect-error: there is no such generator
generate({ generator: "prin" });
// @ts-expect-error: nor such an option
maze.solve({ size: 3 });
// @ts-expect-error: there may be no path
solution.moves.toFixed();
// @ts-expect-error: a cell is a number
maze.neighbours([0, 0]);
