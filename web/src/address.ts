/** The address bar and the browser's history, which keeps a file through a reload too. */
import type { Doc } from "./doc.ts";

/** Browsers refuse a history entry of much more than this. */
const MOST_KEPT_BYTES = 8_000_000;

export function readAddress(): Doc {
  const file: unknown = history.state;
  return {
    fragment: location.hash.slice(1),
    file: file instanceof Uint8Array ? new Uint8Array(file) : undefined,
  };
}

export function writeAddress(doc: Doc, entry: "new" | "same"): void {
  const file = doc.file && doc.file.length <= MOST_KEPT_BYTES ? doc.file : null;
  const address = `#${doc.fragment}`;
  const moves = entry === "new" && address !== location.hash;
  try {
    history[moves ? "pushState" : "replaceState"](file, "", address);
  } catch {
    // A sandboxed frame has no address to keep, and the maze does not depend on one.
  }
}
