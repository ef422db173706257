/** Takes down what the code does and logs, and stops it at a limit. */
import type { Deed } from "../../../pkg/whole.js";
import { grouped } from "../../dom.ts";
import type { Ending } from "../../types.ts";
import {
  type Bulletin,
  type Guard,
  MOST_BYTES,
  MOST_LINE_CHARACTERS,
  MOST_LOG_LINES,
  MOST_ROUNDS,
  MOST_SECONDS,
} from "../terms.ts";

const MOST_HELD_NUMBERS = 3 * 4096;
/** The clock is read once in so many rounds or steps. */
const BETWEEN_READINGS = 64;

const now = Date.now;

export class Tape implements Guard {
  /** Set once a limit is reached. From then on every round and step throws, so no `catch` can go on. */
  halt: Ending | undefined;
  #deadline = Number.POSITIVE_INFINITY;
  #held: number[] = [];
  #texts: string[] = [];
  #textNumbers = new Map<string, number>();
  #steps = 0;
  #rounds = 0;
  #bytes = 0;
  #logged = 0;
  #mostRoundsLeft = 0;
  #send: (bulletin: Bulletin) => void;
  #mostSteps: number;

  constructor(send: (bulletin: Bulletin) => void, mostSteps: number) {
    this.#send = send;
    this.#mostSteps = mostSteps;
  }

  begin(): void {
    this.#deadline = now() + MOST_SECONDS * 1000;
    this.#flush();
  }

  round(): void {
    if (++this.#rounds % BETWEEN_READINGS !== 0 && !this.halt) return;
    if (this.#rounds > MOST_ROUNDS)
      this.#stop(`stopped after ${grouped(MOST_ROUNDS)} rounds of its loops. Does this one ever end?`);
    this.#mindTime();
  }

  /** Of the loops that a halt breaks off, the one that has gone round most often is to blame. */
  left(line: number, rounds: number): void {
    if (!this.halt || rounds <= this.#mostRoundsLeft) return;
    this.#mostRoundsLeft = rounds;
    this.halt.line = line;
  }

  step(deed: Deed, cell: number, detail: number | string = 0): void {
    if (this.#steps >= this.#mostSteps)
      this.#stop(`stopped after ${grouped(this.#mostSteps)} steps. Does it go over the same cells for ever?`);
    if (this.halt || this.#steps % BETWEEN_READINGS === 0) this.#mindTime();
    this.#held.push(deed, cell, typeof detail === "string" ? this.#numberOf(detail) : detail);
    this.#steps++;
    // No more than a small share of the steps is ever held back.
    if (this.#held.length >= Math.min(MOST_HELD_NUMBERS, this.#steps / 8)) this.#flush();
  }

  allocate(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > MOST_BYTES)
      this.#stop(`stopped: it has asked for more than ${MOST_BYTES / 1e6} MB of memory`, "crashed");
  }

  log(line: () => string): void {
    if (this.#logged++ < MOST_LOG_LINES) this.#flush({ log: [shortened(line())] });
  }

  finish(end: Omit<NonNullable<Bulletin["end"]>, "unlogged">): void {
    this.#flush({ end: { ...end, unlogged: Math.max(this.#logged - MOST_LOG_LINES, 0) } });
  }

  #numberOf(text: string): number {
    const number = this.#textNumbers.get(text) ?? this.#textNumbers.size;
    if (number === this.#textNumbers.size) {
      this.#texts.push(text);
      this.#textNumbers.set(text, number);
    }
    return number;
  }

  #mindTime(): void {
    if (this.halt || now() > this.#deadline)
      this.#stop(`stopped: still running after ${MOST_SECONDS} seconds`);
  }

  #stop(text: string, kind: Ending["kind"] = "timed-out"): never {
    this.halt ??= { kind, text };
    throw new Error(this.halt.text);
  }

  #flush(more: Partial<Bulletin> = {}): void {
    this.#send({ steps: new Numbers(this.#held), texts: this.#texts, log: [], ...more });
    this.#held = [];
    this.#texts = [];
  }
}

/** As it is before the code's use of it is counted. */
export const Numbers = Uint32Array;

function shortened(line: string): string {
  return line.length > MOST_LINE_CHARACTERS ? `${line.slice(0, MOST_LINE_CHARACTERS - 1)}…` : line;
}
