import type { Carver } from "../pkg/full.js";
import { Maze } from "./maze.js";
import { Steps } from "./steps.js";
import type { MazeEvent } from "./types.js";

/** A maze being carved. `carve` begins one. */
export class Carving extends Steps<Carver> {
  #maze: Maze | undefined;

  /** A copy of the maze as it stands. After the last step, it is the one that `generate` gives. */
  get maze(): Maze {
    this.#maze ??= new Maze(this.ask((carver) => carver.maze()));
    return this.#maze;
  }

  override step(): MazeEvent[] | undefined {
    const events = super.step();
    if (events) this.#maze = undefined;
    return events;
  }
}
