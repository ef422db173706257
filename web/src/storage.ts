/** The browser's storage. A frame or a private window may have none, and then nothing is returned. */
export function withStorage<T>(kind: "local" | "session", use: (storage: Storage) => T): T | undefined {
  try {
    return use(kind === "local" ? localStorage : sessionStorage);
  } catch {
    return undefined;
  }
}
