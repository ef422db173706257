/** A generator with sizes of its own makes a whole kind of maze, and goes with few other settings. */
import type { App } from "../app.ts";
import { without } from "../doc.ts";

const BESIDE_IT = ["generator", "seed"];

export function hasOwnSize(app: App, generator: string): boolean {
  return app.catalogue.generators_with_sizes.includes(generator);
}

/** Carves with `generator`. One with a size of its own takes the place of all that is in its way. */
export function carveWith(app: App, generator: string): void {
  const others = app.catalogue.recipe.map(({ key }) => key).filter((key) => !BESIDE_IT.includes(key));
  app.carve({ generator, ...(hasOwnSize(app, generator) && without(others)) });
}
