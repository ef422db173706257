// The package's main entry.
import type {
  Format,
  GenerateOptions,
  Generator,
  Grid,
  InputFormat,
  ReadOptions,
  Shape,
  Solver,
} from "../pkg/declared.js";
import { bytesOf, calling, shown } from "./call.js";
import { Carving } from "./carving.js";
import { engine } from "./engine.js";
import { MazeError } from "./error.js";
import { Maze } from "./maze.js";
import { reportOf } from "./results.js";
import type { Bytes, Entry } from "./types.js";

export type * from "../pkg/declared.js";
export { Search } from "./steps.js";
export type * from "./types.js";
export { Carving, Maze, MazeError };

/** Makes a maze. The same options, with a seed, give the same maze everywhere. */
export function generate(options: GenerateOptions = {}): Maze {
  return calling("generate", options, (call) => new Maze(engine.Held.generate(call)));
}

/** Begins the same maze, to be carved a step at a time. */
export function carve(options: GenerateOptions = {}): Carving {
  return calling("carve", options, (call) => new Carving(new engine.Carver(call)));
}

/**
 * Reads a maze from what a file holds, as text or bytes; from rows of tiles, as strings or as numbers; or from
 * parsed JSON. The format is told from the content.
 */
export function read(source: string | Bytes | object, options: ReadOptions = {}): Maze {
  if (typeof source === "string" && /^.*\w\.[a-z]{2,7}$/.test(source))
    throw new MazeError("bad-value", `read opens no file: give it the text or the bytes of ${shown(source)}`);
  const bytes = bytesOf(source) ?? new TextEncoder().encode(textOf(source));
  return calling("read", options, (call) => new Maze(engine.Held.read(call, bytes)));
}

function textOf(source: unknown): string {
  if (typeof source === "string") return source;
  if (Array.isArray(source)) {
    if (source.every((row) => typeof row === "string")) return source.join("\n");
    return JSON.stringify(
      source.map((row) => (ArrayBuffer.isView(row) ? Array.from(row as Uint8Array) : row)),
    );
  }
  const json = source instanceof URL || typeof source !== "object" ? "{}" : JSON.stringify(source);
  // So stand a Blob, a Response and a promise, whose bytes have yet to be awaited.
  if (json !== "{}" && json !== "null") return json;
  throw new MazeError("bad-value", `read takes a file's text or bytes, or rows, and not ${shown(source)}`);
}

/** A square maze that goes on in every direction, of which any chunk can be made alone. */
export class World {
  /** The options that give the same world again. */
  readonly recipe: GenerateOptions;

  /** `size` is a chunk's. Without a seed, one is drawn. */
  constructor(options: Omit<GenerateOptions, "chunk"> = {}) {
    if ("chunk" in options) throw new MazeError("bad-value", "a World has every chunk, so it takes none");
    const first = generate({ ...options, chunk: "0,0" });
    const { chunk: _, ...recipe } = first.recipe ?? {};
    this.recipe = recipe;
    first.free();
  }

  /** The chunk that is `x` to the right of chunk 0,0, and `y` below it. See `Maze.gates`. */
  chunk(x: number | bigint, y: number | bigint): Maze {
    if (![x, y].every((it) => typeof it === "bigint" || Number.isSafeInteger(it)))
      throw new MazeError("bad-value", "a chunk's x and y must be exact whole numbers, or bigints");
    return generate({ ...this.recipe, chunk: `${x},${y}` });
  }
}

export interface Catalogue {
  grids: Entry<Grid>[];
  shapes: Entry<Shape>[];
  generators: (Entry<Generator> & { grids: Grid[] })[];
  solvers: (Entry<Solver> & { shortest: boolean })[];
  formats: (Entry<Format> & { extension: string })[];
  inputFormats: Entry<InputFormat>[];
}

/** The names that options choose among, for a menu. */
export function catalogue(): Catalogue {
  return reportOf(engine.catalogue());
}
