// The entry that also has pictures and printing.
import type { BookOptions } from "../pkg/declared.js";
import { calling } from "./call.js";
import { engine } from "./engine.js";
import { fileOf } from "./results.js";
import type { MazeFile } from "./types.js";

export * from "./index.js";

/** A puzzle book as the PDF `name`, and then its answer key and its cover if those are files of their own. */
export function book(name: string, options: BookOptions = {}): MazeFile[] {
  if (typeof name !== "string") throw new TypeError('book takes a name first, such as "book.pdf"');
  return calling("book", options, (call) => engine.book(call, name).map(fileOf));
}
