import type { Searcher } from "../pkg/full.js";
import { Owner } from "./owner.js";
import { solutionOf } from "./results.js";
import type { MazeEvent, Solution } from "./types.js";

/** An algorithm at work. Iterating over it takes the steps that are left. */
export abstract class Steps<
  Handle extends { free(): void; step(): string | undefined },
> extends Owner<Handle> {
  /** Takes one step, and returns what happened in it; or nothing, once the work is done. */
  step(): MazeEvent[] | undefined {
    const events = this.ask((handle) => handle.step());
    return events === undefined ? undefined : JSON.parse(events);
  }

  *[Symbol.iterator](): IterableIterator<MazeEvent[]> {
    for (let events = this.step(); events; events = this.step()) yield events;
  }
}

/** A maze being solved. `Maze.search` begins one. */
export class Search extends Steps<Searcher> {
  #solution: Solution | undefined;

  /** The outcome, once the last step has been taken. */
  get solution(): Solution | undefined {
    this.#solution ??= this.ask((searcher) => {
      const found = searcher.found();
      return found && solutionOf(found);
    });
    return this.#solution;
  }
}
