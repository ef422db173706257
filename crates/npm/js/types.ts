// The shapes of plain data. Those of the options are made from the engine's tables, in pkg/declared.ts.
import type { NoteKind, Phase, Solver, Status } from "../pkg/declared.js";

/** A cell's number: its place in `centres()` and `costs()`. Cells are numbered in reading order. */
export type Cell = number;

/** Where a cell is, from `[0, 0]` at the top left. On a polar grid the row is the ring. */
export type Address = [column: number, row: number, level?: number];

/** What a file holds. A `Buffer` is one too. */
export type Bytes = Uint8Array | ArrayBuffer;

/** Something to know beside a result, such as what a reader guessed. */
export interface Note {
  kind: NoteKind;
  message: string;
}

export interface Listening {
  /** Hears each note. Without it, all but facts and guesses go to `console.warn`. */
  onNote?: ((note: Note) => void) | undefined;
}

/** What a solver found. */
export interface Solution {
  solver: Solver;
  status: Status;
  /** How many moves the path has, if there is one. */
  moves: number | null;
  /** What they cost in all, which differs from their number only with terrain or diagonals. */
  length: number | null;
  /** How many distinct cells were reached. */
  visited: number;
  steps: number;
  /** For a genetic solver, how many it bred. */
  generations?: number;
  /** From the start to the goal. Empty unless solved. */
  path: Address[];
  /** The same path as cells' numbers. */
  cells: Uint32Array;
}

/** The measures of a maze, as `mazewright analyze` gives them. */
export interface Measures {
  cells: number;
  passages: number;
  components: number;
  loops: number;
  deadEnds: number;
  junctions: number;
  solutionMoves: number | null;
  solutionLength: number | null;
  turns: number | null;
  decisions: number | null;
  forks: number | null;
  longestPath: number;
  longestPathIsExact: boolean;
  effort: number | null;
}

/** A square maze as floor and wall tiles. */
export interface Tiles {
  width: number;
  height: number;
  /** 1 for a wall and 0 for floor, at `y * width + x`. */
  data: Uint8Array;
  start: [x: number, y: number];
  goals: [x: number, y: number][];
}

export interface MazeFile {
  name: string;
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What a cell is to the running algorithm. */
export type Mark = "unseen" | "visited" | "frontier" | "active" | "ruled-out";

/** Something that happened during a step. Pass over types that you do not know: more may come. */
export type MazeEvent =
  | { type: "began"; phase: Phase }
  | { type: "moved" | "filled" | "uncosted"; cell: Cell }
  | { type: "opened" | "closed" | "tunnelled" | "joined" | "outlined"; cell: Cell; to: Cell }
  | { type: "pointed" | "considered"; cell: Cell; to?: Cell }
  | { type: "marked"; cell: Cell; mark: Mark }
  | { type: "costed" | "offered"; cell: Cell; cost: number };

/** One name that an option takes, and what it is in a line. */
export interface Entry<Name extends string = string> {
  name: Name;
  summary: string;
}

/** A passage out of a chunk. */
export interface Gate {
  cell: [column: number, row: number];
  side: "north" | "east" | "south" | "west";
}
