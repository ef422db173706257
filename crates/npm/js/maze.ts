import type { GenerateOptions, Grid, Heading, SolveOptions, WriteOptions } from "../pkg/declared.js";
import type { Held } from "../pkg/full.js";
import { calling, shown } from "./call.js";
import { engine } from "./engine.js";
import { MazeError } from "./error.js";
import { Owner } from "./owner.js";
import { addressIn, fileOf, reportOf, solutionOf } from "./results.js";
import { Search } from "./steps.js";
import type { Address, Cell, Gate, MazeFile, Measures, Solution, Tiles } from "./types.js";

interface Facts {
  grid: Grid;
  columns: number;
  rows: number;
  levels: number;
  slots: number;
  width: number;
  height: number;
  startCell: Cell;
  goalCells: Cell[];
  gates: Gate[];
  recipe: [string, string][] | null;
}

/**
 * A maze, which never changes. `generate` and `read` make one.
 *
 * Points are in the units of its drawing: a corridor is about 1 wide, 0,0 is the top left, and y grows
 * downward. Each array that it returns is new, and yours to keep.
 */
export class Maze extends Owner<Held> {
  #known: Facts | undefined;

  get #facts(): Facts {
    this.#known ??= JSON.parse(this.ask((held) => held.facts()));
    return this.#known as Facts;
  }

  get grid(): Grid {
    return this.#facts.grid;
  }

  /** On a polar grid, those of the outer ring. */
  get columns(): number {
    return this.#facts.columns;
  }

  /** On a polar grid, the rings. */
  get rows(): number {
    return this.#facts.rows;
  }

  get levels(): number {
    return this.#facts.levels;
  }

  /** Every cell's number is below this. A shape or a mask leaves some of those numbers unused. */
  get slots(): number {
    return this.#facts.slots;
  }

  /** The width of the drawing, in which levels lie side by side. */
  get width(): number {
    return this.#facts.width;
  }

  /** The height of the drawing. */
  get height(): number {
    return this.#facts.height;
  }

  get start(): Address {
    return this.address(this.startCell);
  }

  /** Of several, the nearest counts. */
  get goals(): Address[] {
    return this.goalCells.map((cell) => this.address(cell));
  }

  /** The passages out of a chunk of a `World`. */
  get gates(): Gate[] {
    return structuredClone(this.#facts.gates);
  }

  get startCell(): Cell {
    return this.#facts.startCell;
  }

  get goalCells(): Cell[] {
    return [...this.#facts.goalCells];
  }

  /** The options, with their values as text, for which `generate` gives this maze again, if any do. */
  get recipe(): GenerateOptions | undefined {
    const pairs = this.#facts.recipe;
    if (!pairs) return undefined;
    const goal = pairs.filter(([name]) => name === "goal").map(([, value]) => value);
    return { ...Object.fromEntries(pairs), ...(goal.length > 1 && { goal }) };
  }

  /** A hash of the cells, passages, terrain and ends, the same in every language and release. */
  get fingerprint(): string {
    return this.ask((held) => held.fingerprint());
  }

  /** Finds a path, between the maze's own ends unless `start` or `goal` is given. */
  solve(options: SolveOptions = {}): Solution {
    return calling("solve", options, (call) => this.ask((held) => solutionOf(held.solve(call))));
  }

  /** The same, a step at a time. */
  search(options: SolveOptions = {}): Search {
    return calling("solve", options, (call) =>
      this.ask((held) => new Search(new engine.Searcher(call, held))),
    );
  }

  analyze(): Measures {
    return reportOf(this.ask((held) => held.analyze()));
  }

  /** `x1, y1, x2, y2` for each wall. A curved one comes as several short lines. */
  walls(): Float32Array {
    return this.ask((held) => held.walls());
  }

  /** `x, y` for each cell, by its number. A number that is unused has `NaN`. */
  centres(): Float32Array {
    return this.ask((held) => held.centres());
  }

  /** What each cell costs to cross, from 1 to 9, by its number; 0 for rock, or a number that is unused. */
  costs(): Uint8Array {
    return this.ask((held) => held.costs());
  }

  /** The two cells of each passage. */
  passages(): Uint32Array {
    return this.ask((held) => held.passages());
  }

  /** `x, y` for each corner of a cell, clockwise. */
  outline(cell: Cell): Float32Array {
    return this.ask((held) => held.outline(checked(cell)));
  }

  /** `x1, y1, x2, y2` for each line that a pencil draws through these cells. It crosses no wall. */
  route(cells: ArrayLike<Cell>): Float32Array {
    if (!Number.isInteger(cells?.length)) throw new MazeError("bad-value", `cells cannot be ${shown(cells)}`);
    return this.ask((held) => held.route(Float64Array.from(cells, checked)));
  }

  /** The cells that are one move from `cell`. */
  neighbours(cell: Cell): Cell[] {
    return Array.from(this.ask((held) => held.neighbours(checked(cell))));
  }

  /** Where a move from `cell` leads, if a passage lies within 60° of `heading`. */
  next(cell: Cell, heading: Heading): Cell | undefined {
    return this.ask((held) => held.next(checked(cell), String(heading)));
  }

  address(cell: Cell): Address {
    return addressIn(
      this.ask((held) => held.address(checked(cell))),
      0,
      this.levels > 1,
    );
  }

  /** The cell at an address, if there is one. */
  cell(address: Address): Cell | undefined {
    if (typeof address !== "object" || !address)
      throw new MazeError("bad-value", `an address is [column, row], and not ${shown(address)}`);
    const [column, row, level = 0] = address;
    const fits = [column, row, level].every((number) => number === number >>> 0);
    return fits ? this.ask((held) => held.cell_of(column, row, level)) : undefined;
  }

  /** The cell that holds a point of the drawing, if one does. */
  cellAt(x: number, y: number): Cell | undefined {
    return Number.isFinite(x) && Number.isFinite(y) ? this.ask((held) => held.cell_at(x, y)) : undefined;
  }

  /** A square maze as tiles, with corridors this many tiles wide and walls one. */
  tiles(corridor = 1): Tiles {
    const map = this.ask((held) => held.tiles(shown(corridor)));
    const { width, height, ends } = map;
    const end = (index: number) => Array.from(ends.subarray(2 * index, 2 * index + 2)) as [number, number];
    const goals = Array.from({ length: ends.length / 2 - 1 }, (_, index) => end(index + 1));
    return { width, height, data: map.into_walls(), start: end(0), goals };
  }

  svg(options: Omit<WriteOptions, "format"> = {}): string {
    return new TextDecoder().decode(this.#write(options, undefined, "svg")[0].bytes);
  }

  /** The maze in any format that is text; without one, in box-drawing characters. */
  text(options: WriteOptions = {}): string {
    const [{ bytes, mediaType }] = this.#write(options);
    if (!/^text\/|json$|xml$|dxf$/.test(mediaType)) {
      throw new MazeError("unsupported", `${options.format} is not text: use bytes()`);
    }
    return new TextDecoder().decode(bytes);
  }

  /** The maze in any format. */
  bytes(options: WriteOptions = {}): Uint8Array<ArrayBuffer> {
    return this.#write(options)[0].bytes;
  }

  /** The file `name`, in the format of its extension, and any that belong beside it. Nothing is saved. */
  files(name: string, options: WriteOptions = {}): MazeFile[] {
    return this.#write(options, String(name));
  }

  override toString(): string {
    return this.text();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Maze { ${this.columns}x${this.rows} ${this.grid} }`;
  }

  /** What a `.maze` file holds. `read` takes it back. */
  toJSON(): object {
    return JSON.parse(this.text({ format: "maze" }));
  }

  #write(options: WriteOptions, name?: string, format?: string): [MazeFile, ...MazeFile[]] {
    return calling("write", options, (call) => {
      if (format) call.set("format", format);
      return this.ask((held) => held.files(call, name)).map(fileOf) as [MazeFile];
    });
  }
}

/** The bindings would make a number of anything, and so take `null` or `[3]` for a cell. */
function checked(cell: Cell): Cell {
  if (typeof cell === "number") return cell;
  throw new MazeError(
    "bad-value",
    `a cell is a number, and not ${shown(cell)}: cell([column, row]) gives one`,
  );
}
