/** What the page and the sandbox say to each other, and the limits of a run. */
import type { Board, Ending } from "../types.ts";

export const MOST_SECONDS = 5;
/** Of all loops together. It ends a list that grows for ever before the browser ends the process. */
export const MOST_ROUNDS = 100_000_000;
/** Asked for at a stroke, as by `new Array(n)`, over the whole run. */
export const MOST_BYTES = 500_000_000;
export const MOST_LOG_LINES = 200;
/** Of a line of the console, or of an error's message. */
export const MOST_LINE_CHARACTERS = 500;

/** The name by which guarded code calls the sandbox. */
export const GUARD = "$mazewright";

export interface Guard {
  round(): void;
  /** The loop at `line` is over, after so many rounds. */
  left(line: number, rounds: number): void;
}

export interface Task {
  /** An expression: a function that takes the guard, and returns `solve` or `generate`. */
  source: string;
  board: Board;
}

/** Sent as the run goes on, so that little is lost if it has to be ended from outside. */
export interface Bulletin {
  steps: Uint32Array;
  texts: string[];
  log: string[];
  /** In the last one only. */
  end?: { path?: Uint32Array; ending?: Ending; unlogged: number };
}
