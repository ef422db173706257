/** What the code is given: cells, and for a generator their grid. docs/code.md describes them. */
import { Deed } from "../../../pkg/whole.js";
import type { Board } from "../../types.ts";
import type { Tape } from "./tape.ts";

const LASTING_MARKS = ["active", "ruled-out"];

/** What the cells of one run share. */
interface World {
  board: Board;
  tape: Tape;
  cells: Cell[];
  /** By cell, whether the code has been handed it. */
  seen: Uint8Array;
  /** By cell, a mark of the code's own that a look at the cell does not wipe. */
  marks: Map<number, string>;
  /** By way, whether a generator has opened it. */
  opened: Uint8Array;
}

/** The code may put properties of its own on a cell, and may overwrite these: the truth is private. */
export class Cell {
  column: number;
  row: number;
  level: number;
  /** The column and the row, as most code that is found elsewhere calls them. */
  x: number;
  y: number;
  address: number[];
  cost: number;
  isGoal = false;
  #world: World;
  #number: number;

  constructor(world: World, number: number) {
    const { addresses, costs, levels } = world.board;
    const [column = 0, row = 0, level = 0] = addresses.subarray(3 * number, 3 * number + 3);
    this.column = column;
    this.row = row;
    this.level = level;
    this.x = column;
    this.y = row;
    this.address = levels > 1 ? [column, row, level] : [column, row];
    this.cost = costs[number] ?? 1;
    this.#world = world;
    this.#number = number;
  }

  static numberOf(value: unknown): number | undefined {
    return typeof value === "object" && value !== null && #number in value ? value.#number : undefined;
  }

  neighbours(): Cell[] {
    const { board, tape, cells, seen, marks } = this.#world;
    tape.step(Deed.Visit, this.#number);
    if (marks.has(this.#number)) tape.step(Deed.Mark, this.#number, marks.get(this.#number));
    seen[this.#number] = 1;
    const found: Cell[] = [];
    for (const next of this.#ways()) {
      if (!seen[next] && board.role === "solver") tape.step(Deed.Queue, next);
      seen[next] = 1;
      found.push(cells[next] as Cell);
    }
    return found;
  }

  neighbors(): Cell[] {
    return this.neighbours();
  }

  costTo(next: unknown): number {
    return this.#world.board.way_costs[this.#wayTo(next, "costTo")] ?? 1;
  }

  estimate(): number {
    return this.#world.board.estimates[this.#number] ?? 0;
  }

  open(next: unknown): void {
    this.#setWall(next, "open");
  }

  close(next: unknown): void {
    this.#setWall(next, "close");
  }

  isOpen(next: unknown): boolean {
    const { board, opened } = this.#world;
    if (board.role === "solver") return this.#ways().includes(numberGiven(next, "isOpen"));
    return opened[this.#wayTo(next, "isOpen")] === 1;
  }

  mark(name: unknown = "active"): void {
    const { board, tape, seen, marks } = this.#world;
    if (typeof name !== "string" || !board.marks.includes(name))
      throw new TypeError(`a mark is one of ${board.marks.map((name) => `"${name}"`).join(", ")}`);
    tape.step(Deed.Mark, this.#number, name);
    seen[this.#number] = name === "unseen" ? 0 : 1;
    if (LASTING_MARKS.includes(name)) marks.set(this.#number, name);
    else marks.delete(this.#number);
  }

  label(text: unknown = ""): void {
    const { board, tape } = this.#world;
    const words = String(typeof text === "number" ? Math.round(text * 10) / 10 : text).replace(
      "Infinity",
      "∞",
    );
    const most = board.most_label_characters;
    tape.step(Deed.Label, this.#number, [...words.slice(0, 2 * most)].slice(0, most).join(""));
  }

  toString(): string {
    return String(this.address);
  }

  toJSON(): number[] {
    return this.address;
  }

  #ways(): Uint32Array {
    const { ways, firsts } = this.#world.board;
    return ways.subarray(firsts[this.#number], firsts[this.#number + 1]);
  }

  #wayTo(next: unknown, method: string): number {
    const place = this.#ways().indexOf(numberGiven(next, method));
    if (place < 0) throw new RangeError(`${method} takes a neighbour of ${this}, and ${next} is not one`);
    return (this.#world.board.firsts[this.#number] ?? 0) + place;
  }

  #setWall(next: unknown, method: "open" | "close"): void {
    const { board, tape, opened } = this.#world;
    if (board.role === "solver") throw new TypeError(`only generate can ${method} a wall`);
    const ways = [this.#wayTo(next, method), (next as Cell).#wayTo(this, method)];
    tape.step(method === "open" ? Deed.Open : Deed.Close, this.#number, numberGiven(next, method));
    for (const way of ways) opened[way] = method === "open" ? 1 : 0;
  }
}

function numberGiven(value: unknown, method: string): number {
  const number = Cell.numberOf(value);
  if (number === undefined) throw new TypeError(`${method} takes a cell, and was given ${kindOf(value)}`);
  return number;
}

/** A value's kind, for a message. */
export function kindOf(value: unknown): string {
  if (value === null || value === undefined || typeof value === "boolean") return String(value);
  if (Cell.numberOf(value) !== undefined) return "one cell";
  if (Array.isArray(value)) return "a list";
  const kind = typeof value === "object" ? {}.toString.call(value).slice(8, -1) : typeof value;
  return kind === "Object" ? "an object" : `a ${kind}`;
}

/** The arguments of `solve`, or of `generate`. */
export function argumentsFor(board: Board, tape: Tape): unknown[] {
  const count = board.costs.length;
  const [seen, opened] = [new Uint8Array(count), new Uint8Array(board.ways.length)];
  const world: World = { board, tape, cells: [], seen, marks: new Map(), opened };
  for (let number = 0; number < count; number++) world.cells.push(new Cell(world, number));
  const { cells } = world;
  const [start, goals] = [cells[board.start], board.goals.map((goal) => cells[goal] as Cell)];
  for (const goal of goals) goal.isGoal = true;
  if (board.role === "solver") return [start, goals[0], goals];

  const places = new Map(cells.map((cell) => [`${cell.column},${cell.row},${cell.level}`, cell]));
  const between =
    (method: "open" | "close") =>
    (cell: unknown, next: unknown): void =>
      Cell.prototype[method].call(cells[numberGiven(cell, method)], next);
  const grid = {
    cells: [...cells],
    start,
    goal: goals[0],
    columns: cells.reduce((most, { column }) => Math.max(most, column + 1), 0),
    rows: cells.reduce((most, { row }) => Math.max(most, row + 1), 0),
    levels: board.levels,
    at: (column: number, row: number, level = 0) => places.get(`${column},${row},${level}`),
    open: between("open"),
    close: between("close"),
  };
  return [grid];
}
