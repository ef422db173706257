/** The address bar and the browser's history, which keep the open maze through a reload. */
import { changed, type Doc, linkValue } from "./doc.ts";
import { withStorage } from "./storage.ts";

/** Browsers refuse a history entry of much more than this. */
const MOST_KEPT_BYTES = 8_000_000;
/** The longest address that Firefox takes, less room for the page's own. */
export const MOST_CHARACTERS = 1_040_000;
/** A browser takes only so many writes in ten seconds. A sandboxed frame never takes one. */
const RETRY_MS = 1000;
const MOST_RETRIES = 40;
const STORED = "mazewright-address";

/** What a reload would lose: the file, for its size, or the latest changes. */
export type Unkept = "file" | "changes" | undefined;

/** The address of `doc`, wherever the page is. */
export function linkTo({ fragment }: Doc): string {
  return `${location.href.split("#")[0]}#${fragment}`;
}

export class Address {
  #waiting: { doc: Doc; isNew: boolean; retries: number; timer?: number } | undefined;

  constructor(readonly report: (unkept: Unkept) => void) {}

  /** What the address holds, or was about to hold when the page was reloaded. */
  read(): Doc {
    const stored: string[] | null | undefined = withStorage("session", (it) =>
      JSON.parse(it.getItem(STORED) ?? "null"),
    );
    this.#forget();
    if (stored?.[0] === location.hash) return { fragment: stored[1] ?? "" };
    const state: unknown = history.state;
    const { fragment = location.hash.slice(1), file } = (
      state instanceof Uint8Array ? { file: state } : (state ?? {})
    ) as Partial<Doc>;
    return { fragment, file };
  }

  write(doc: Doc, entry: "new" | "same"): void {
    const isNew = entry === "new" || Boolean(this.#waiting?.isNew);
    this.#forget();
    this.#waiting = { doc, isNew, retries: 0 };
    this.#try(this.#waiting);
  }

  #try(waiting: { doc: Doc; isNew: boolean; retries: number; timer?: number }): void {
    const { doc } = waiting;
    const file = doc.file && doc.file.length <= MOST_KEPT_BYTES ? doc.file : undefined;
    // The entry then holds the maze, and the address says that it does not.
    const isLong = doc.fragment.length > MOST_CHARACTERS;
    const name = linkValue(doc, "file") ?? "edited.maze";
    const hash = `#${isLong ? changed(doc, { maze: undefined, mask: undefined, reveal: undefined, file: name }).fragment : doc.fragment}`;
    try {
      const method = waiting.isNew && (isLong || hash !== location.hash) ? "pushState" : "replaceState";
      history[method]({ file, ...(isLong && { fragment: doc.fragment }) }, "", hash);
    } catch {
      // Some browsers refuse in silence, so the address itself is what tells.
    }
    if (location.hash === hash) {
      this.#forget();
      this.report(doc.file && !file ? "file" : undefined);
      return;
    }
    const isStored = withStorage("session", (storage) => {
      storage.setItem(STORED, JSON.stringify([location.hash, doc.fragment]));
      return true;
    });
    this.report(isStored && !doc.file ? undefined : "changes");
    if (waiting.retries++ < MOST_RETRIES)
      waiting.timer = window.setTimeout(() => this.#try(waiting), RETRY_MS);
  }

  #forget(): void {
    clearTimeout(this.#waiting?.timer);
    this.#waiting = undefined;
    withStorage("session", (storage) => storage.removeItem(STORED));
  }
}
