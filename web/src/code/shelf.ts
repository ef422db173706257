/** The person's own programs, newest first. An example or a link takes the editor, and leaves these be. */
import { withStorage } from "../storage.ts";

const KEY = "mazewright-code";
const MOST_DRAFTS = 30;

export interface Draft {
  text: string;
  /** What Check holds it to, or nothing for the default. */
  expect: string;
  /** Whether it began as a link's code, and Run has not been pressed on it yet. */
  isForeign?: boolean | undefined;
  /** When it was last edited, in milliseconds since 1970. */
  edited?: number | undefined;
}

function isDraft(value: unknown): value is Draft {
  const { text, expect } = Object(value) as Record<string, unknown>;
  return typeof text === "string" && typeof expect === "string";
}

export class Shelf {
  #drafts: Draft[] = [];
  /** Once the browser has refused to store them, they last only until the page closes. */
  #isStored = true;

  /** They are read afresh, since another tab may have added to them. */
  get drafts(): Draft[] {
    const stored: unknown =
      this.#isStored && withStorage("local", (it) => JSON.parse(it.getItem(KEY) ?? "[]"));
    if (Array.isArray(stored)) this.#drafts = stored.filter(isDraft);
    return this.#drafts;
  }

  /** Keeps `draft`, in place of the text that it was edited from. */
  keep(draft: Draft, earlier: string): void {
    const others = this.drafts.filter(({ text }) => text !== earlier && text !== draft.text);
    this.#drafts = [...(draft.text.trim() ? [draft] : []), ...others].slice(0, MOST_DRAFTS);
    const store = (storage: Storage): boolean => {
      storage.setItem(KEY, JSON.stringify(this.#drafts));
      return true;
    };
    this.#isStored = withStorage("local", store) ?? false;
  }
}
