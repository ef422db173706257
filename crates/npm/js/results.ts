// Turns what the engine returns into plain data, and frees it.
import type { Found, Written } from "../pkg/full.js";
import type { Address, MazeFile, Solution } from "./types.js";

export function solutionOf(found: Found): Solution {
  try {
    const numbers = found.path();
    const hasLevels = found.levels() > 1;
    const solution: Solution = JSON.parse(found.report());
    const path = new Array<Address>(numbers.length / 4);
    const cells = new Uint32Array(path.length);
    for (let place = 0; place < cells.length; place++) {
      cells[place] = numbers[4 * place] as number;
      path[place] = addressIn(numbers, 4 * place + 1, hasLevels);
    }
    solution.path = path;
    solution.cells = cells;
    return solution;
  } finally {
    found.free();
  }
}

/** The column, row and level that begin `at` this place. */
export function addressIn(numbers: Uint32Array, at: number, hasLevels: boolean): Address {
  const column = numbers[at] as number;
  const row = numbers[at + 1] as number;
  return hasLevels ? [column, row, numbers[at + 2] as number] : [column, row];
}

export function fileOf(written: Written): MazeFile {
  const { name, media_type: mediaType } = written;
  return { name, mediaType, bytes: written.into_bytes() as Uint8Array<ArrayBuffer> };
}

/** Reads a report, with `dead_ends` as `deadEnds`. */
export function reportOf<Report>(json: string): Report {
  const camel = (key: string) => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(JSON.parse(json)).map(([key, it]) => [camel(key), it])) as Report;
}
