import type { Run } from "./types.ts";

/** What the page has open: a link's fragment, and the file if the maze came from one. */
export interface Doc {
  fragment: string;
  file?: Uint8Array<ArrayBuffer> | undefined;
  /** What the page's code did. No link or history holds it, and on another maze it does not count. */
  run?: Run | undefined;
}

/** New values for some keys of a link. An empty one removes the key. */
export type Changes = Record<string, string | string[] | undefined>;

export function linkValue(doc: Doc, key: string): string | undefined {
  return new URLSearchParams(doc.fragment).get(key) ?? undefined;
}

export function isSame(doc: Doc, other: Doc | undefined): boolean {
  return doc.fragment === other?.fragment && doc.file === other.file && doc.run === other.run;
}

export function changed(doc: Doc, changes: Changes): Doc {
  const keys = new URLSearchParams(doc.fragment);
  for (const [key, value] of Object.entries(changes)) {
    const [first, ...rest] = [value ?? []].flat().filter((text) => text !== "");
    if (first === undefined) keys.delete(key);
    else keys.set(key, first);
    for (const text of rest) keys.append(key, text);
  }
  return { ...doc, fragment: keys.toString().replaceAll("%2C", ",") };
}

/** Changes that remove each of `keys`. */
export function without(keys: string[]): Changes {
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

/** Short enough to read out to a class. */
export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e8));
}
