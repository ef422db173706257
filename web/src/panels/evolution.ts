/** A genetic solver's plot and best genome, and in a lesson how a child is bred. */
import type { App } from "../app.ts";
import { byId, grouped, make, part, render, setText } from "../dom.ts";
import type { Breeding, Evolution } from "../types.ts";

/** The end of a genome is where it changes, so that is what is shown of a long one. */
const MOST_MOVES = 160;

export function setUpEvolution(app: App): void {
  app.on("described", ({ genetic, mode }) => {
    part("evolution").hidden = !genetic;
    part("breeding").hidden = mode !== "learn";
  });
  app.on("framed", ({ evolution }, { genetic }) => genetic && show(evolution));
}

function show(evolution: Evolution | undefined): void {
  const { best = [], mean = [], generation, genome = "", breeding } = evolution ?? {};
  const plot = byId("plot", SVGSVGElement).viewBox.baseVal;
  const top = Math.max(...best) || 1;
  for (const [name, series] of Object.entries({ best, mean })) {
    const points = series.map((fitness, index) => [
      (index / Math.max(series.length - 1, 1)) * plot.width,
      plot.height * (0.95 - (0.9 * fitness) / top),
    ]);
    byId(`plot-${name}`, SVGElement).setAttribute("points", points.join(" "));
    setText(part(`fitness-${name}`), evolution ? grouped(series.at(-1) ?? 0) : "–");
  }
  setText(part("generation"), generation === undefined ? "–" : grouped(generation));
  setText(part("best-genome"), genome.length > MOST_MOVES ? `…${genome.slice(-MOST_MOVES)}` : genome || "–");
  render(part("family"), breeding ?? null, family);
  setText(part("breeding-words"), breeding?.words ?? "Children are bred from the second generation on.");
}

function family(breeding: Breeding | null): HTMLElement[] {
  return (breeding?.members ?? []).flatMap(({ name, runs }) => [
    make("dt", {}, name),
    make(
      "dd",
      { className: "genome" },
      ...runs.map(([className, moves]) => make("span", { className }, moves)),
    ),
  ]);
}
