/** The globals that the code finds changed. The frame's policy, not this, keeps it off the network. */
import { Cell } from "./cells.ts";
import type { Tape } from "./tape.ts";

const MOST_DEPTH = 3;
const MOST_ITEMS = 40;
const BYTES_AN_ITEM = 8;

/** By these it could keep the frame busy, or go on in threads that are not watched. */
const REMOVED = ["postMessage", "close", "Worker", "SharedWorker", "BroadcastChannel", "WebAssembly"];
const BULK = /^(Array|ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;

export function arrange(tape: Tape, seed: number): void {
  for (let scope: object | null = self; scope; scope = Object.getPrototypeOf(scope))
    for (const name of REMOVED) Reflect.deleteProperty(scope, name);
  Math.random = seeded(seed);
  takeConsole(tape);
  countMemory(tape);
}

/** Mulberry32. */
function seeded(seed: number): () => number {
  let state = seed;
  return (): number => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function takeConsole(tape: Tape): void {
  const log = (...values: unknown[]): void =>
    tape.log(() => values.map((value) => (typeof value === "string" ? value : shown(value, 0))).join(" "));
  const assert = (holds: unknown, ...values: unknown[]): void => {
    if (!holds) log("Assertion failed:", ...values);
  };
  for (const name of Object.keys(console)) Reflect.set(console, name, (): void => {});
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, dir: log, table: log, assert });
}

function shown(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (Cell.numberOf(value) !== undefined) return `(${value})`;
  if (depth >= MOST_DEPTH) return "…";
  const inner = (item: unknown): string => shown(item, depth + 1);
  if (value instanceof Map) return `Map {${some(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  if (value instanceof Set) return `Set {${some(value, inner)}}`;
  if (Array.isArray(value) || value instanceof Object.getPrototypeOf(Uint8Array))
    return `[${some(value as unknown[], inner)}]`;
  return `{${some(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}

function some<Item>(items: Iterable<Item>, show: (item: Item) => string): string {
  const words: string[] = [];
  for (const item of items) {
    if (words.length === MOST_ITEMS) return `${words.join(", ")}, …`;
    words.push(show(item));
  }
  return words.join(", ");
}

/** A worker cannot ask how much memory it has, so what is taken at a stroke is counted beforehand. */
function countMemory(tape: Tape): void {
  for (const name of Object.getOwnPropertyNames(self).filter((name) => BULK.test(name))) {
    const kind = Reflect.get(self, name) as ArrayConstructor & { BYTES_PER_ELEMENT?: number };
    const each = kind.BYTES_PER_ELEMENT ?? (name === "Array" ? BYTES_AN_ITEM : 1);
    const count = ([length, ...more]: unknown[]): void => {
      if (typeof length === "number" && length > 0 && more.length === 0) tape.allocate(length * each);
    };
    const counted: typeof kind = new Proxy(kind, {
      construct(target, values, derived): object {
        count(values);
        return Reflect.construct(target, values, derived === counted ? target : derived);
      },
      apply(target, _, values): unknown {
        count(values);
        return Reflect.apply(target, undefined, values);
      },
    });
    Reflect.set(self, name, counted);
  }
  const { repeat } = String.prototype;
  String.prototype.repeat = function (this: string, times: number): string {
    const text = repeat.call(this, times);
    tape.allocate(text.length);
    return text;
  };
}
