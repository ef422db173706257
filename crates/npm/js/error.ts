import type { ErrorKind } from "../pkg/declared.js";

/** Why something was not done. A maze with no path is no error: see `Solution.status`. */
export class MazeError extends Error {
  override readonly name = "MazeError";
  /** What sort of thing went wrong. The words of the message may change, and this does not. */
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** @internal Does work in the engine, which throws its errors as JSON. */
export function attempt<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { kind, message } = JSON.parse(thrown);
    throw new MazeError(kind, message);
  }
}
