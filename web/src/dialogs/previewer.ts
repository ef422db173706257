/** A worker that holds the maze which is to be saved, so that a photo is not read for each preview. */
import type { App } from "../app.ts";
import { type Doc, isSame } from "../doc.ts";
import { type Answer, Cancelled, Engine } from "../engine/engine.ts";
import type { Api } from "../engine/worker.ts";

export class Previewer {
  #engine = new Engine();
  #held: { doc: Doc; loaded: Promise<void> } | undefined;
  #round = 0;

  constructor(readonly app: App) {}

  /** Drops the answers that are still to come, and does not wait long for them. */
  restart(): void {
    this.#round++;
    this.#engine.interrupt();
  }

  stop(): void {
    this.#engine.stop();
  }

  async call<Name extends "preview" | "exportSettings">(
    name: Name,
    ...parameters: Parameters<Api[Name]>
  ): Promise<Answer<Name>> {
    const [doc, round] = [this.app.subject, this.#round];
    const isHeld = isSame(doc, this.#held?.doc);
    if (!this.#held || !isHeld || !this.#engine.isRunning)
      this.#held = { doc, loaded: this.#engine.call("beginExport", doc) };
    try {
      const [, answer] = await Promise.all([this.#held.loaded, this.#engine.call(name, ...parameters)]);
      if (round === this.#round) return answer;
    } catch (error) {
      if (round === this.#round) throw error;
    }
    throw new Cancelled();
  }
}
