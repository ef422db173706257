/// <reference lib="esnext.disposable" preserve="true" />
import { attempt, MazeError } from "./error.js";

/** Something that holds memory in the WebAssembly. */
export abstract class Owner<Handle extends { free(): void } = { free(): void }> {
  #handle: Handle | undefined;

  /** @internal */
  constructor(handle: Handle) {
    this.#handle = handle;
  }

  /**
   * Gives its memory back now. The garbage collector does so too, but only between turns of the event
   * loop, so call this in a loop that makes a great many.
   */
  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
  }

  [Symbol.dispose](): void {
    this.free();
  }

  /** @internal */
  protected ask<T>(work: (handle: Handle) => T): T {
    const handle = this.#handle;
    if (!handle) throw new MazeError("unsupported", "this has been freed, and cannot be used again");
    return attempt(() => work(handle));
  }
}
