/** A shape, a word and a picture are three ways to give the one mask. */
import type { App } from "../app.ts";
import { without } from "../doc.ts";
import { bytesOf, pickFile } from "../files.ts";
import type { Spec } from "./field.ts";

export const MASK_FIELDS = {
  "mask-text": { label: "Word", kind: "text", unset: "such as ANNA", whole: false },
  mask: { label: "Picture", kind: "button", unset: "Choose…", whole: false },
} satisfies Record<string, Partial<Spec>>;

const MASK_KEYS = ["shape", "mask-text", "mask"];

/** Carves in a mask, in place of any other. A mask knows what size suits it. */
function carveMask(app: App, key: string, value: string): void {
  app.carve({
    [key]: value,
    ...without([...MASK_KEYS.filter((other) => other !== key), "size", "start", "goal"]),
  });
}

export function carvePicture(app: App, picture: File): void {
  app.attempt(
    async () => carveMask(app, "mask", await app.engine.call("pictureMask", await bytesOf(app, picture))),
    ["mask"],
  );
}

/** What a change to one of the mask's fields does. It returns whether `key` was one of them. */
export function changeMask(app: App, key: string, value: string): boolean {
  if (key === "mask" && !app.value("mask")) pickFile("image/*", (picture) => carvePicture(app, picture));
  else if (MASK_KEYS.includes(key)) carveMask(app, key, value);
  return MASK_KEYS.includes(key);
}
