/** The address lags behind the typing, so the tab itself keeps the editor's text through a reload. */
import { withStorage } from "../storage.ts";

const KEY = "mazewright-typed";

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
let isReload = arrival?.type === "reload";

export function keepForReload(text: string): void {
  withStorage("session", (storage) => storage.setItem(KEY, text));
}

/** To be asked whenever a link is followed. Only the first after a reload gets the text. */
export function textBeforeReload(): string | undefined {
  const text = withStorage("session", (storage) => storage.getItem(KEY));
  const wasReload = isReload;
  isReload = false;
  if (!wasReload) withStorage("session", (storage) => storage.removeItem(KEY));
  return wasReload ? (text ?? undefined) : undefined;
}
