/** How large a maze the window has room for. */
import { type Doc, linkValue } from "../doc.ts";
import { clamp, part } from "../dom.ts";
import type { Blanks } from "../types.ts";

/** Fewer would hardly be a maze, however small the window. */
const FEWEST_CELLS = 60;

/** The maze that fills the stage with cells that can be made out from the back of a room. */
export function room(doc: Doc): Pick<Blanks, "cells" | "aspect"> {
  const stage = part("stage").getBoundingClientRect();
  const [width, height] = [Math.max(stage.width - 30, 100), Math.max(stage.height - 30, 100)];
  const crowded = ["learn", "race", "code"].includes(linkValue(doc, "mode") ?? "");
  const cell = clamp(Math.sqrt(width * height) / 26, 26, 60) * (crowded ? 1.5 : 1);
  return { cells: Math.max(Math.round((width * height) / cell ** 2), FEWEST_CELLS), aspect: width / height };
}
