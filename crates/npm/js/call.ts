// Hands a function's options to the engine, and its notes to the caller.
import type { Call } from "../pkg/full.js";
import { engine } from "./engine.js";
import { attempt, MazeError } from "./error.js";
import type { Listening, Note } from "./types.js";

type Purpose = "generate" | "carve" | "read" | "solve" | "write" | "book";

export function calling<T>(purpose: Purpose, options: Listening, work: (call: Call) => T): T {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new MazeError("bad-value", `the options must be an object, and not ${shown(options)}`);
  }
  const call = new engine.Call(purpose, Math.random() * 2 ** 32);
  try {
    const result = attempt(() => {
      for (const name of Object.keys(options))
        if (name !== "onNote") give(call, name, Reflect.get(options, name));
      return work(call);
    });
    const notes = call.notes();
    if (notes) for (const note of JSON.parse(notes)) (options.onNote ?? warn)(note);
    return result;
  } finally {
    call.free();
  }
}

/** The bytes of a file, if `value` is one. */
export function bytesOf(value: unknown): Uint8Array | undefined {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) return undefined;
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  return typeof value === "object" && value ? `a value of type ${value.constructor?.name}` : String(value);
}

function warn(note: Note): void {
  if (note.kind !== "fact" && note.kind !== "guess") console.warn(`mazewright: ${note.message}`);
}

function give(call: Call, name: string, value: unknown): void {
  if (value === undefined || value === null) return;
  const file = bytesOf(value);
  if (file) call.attach(name, file);
  else if (typeof value === "boolean") call.turn(name, value);
  else if (!Array.isArray(value)) call.set(name, textOf(name, value));
  else if (typeof value[0] === "number") call.set(name, value.join(name === "size" ? "x" : ","));
  else for (const each of value) give(call, name, each);
}

function textOf(name: string, value: unknown): string {
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw new MazeError(
      "bad-value",
      `${name} is too large to be exact as a number: give a bigint or a string`,
    );
  }
  if (["string", "number", "bigint"].includes(typeof value)) return String(value);
  throw new MazeError("bad-value", `${name} cannot be ${shown(value)}`);
}
