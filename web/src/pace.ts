/** The automatic pace: each phase gets a set time, however many steps it has. */
import { clamp } from "./dom.ts";
import type { Chapter, Progress } from "./types.ts";

/** Together, about fifteen seconds. */
const SECONDS: Record<string, number> = { carving: 7, searching: 4, tracing: 1, walking: 3, racing: 10 };
const OTHER_SECONDS = 1;
const SLOWEST = 6;
/** From inside there is little to see until the walk, which goes at a pace that can be followed. */
const INSIDE_SECONDS = 1;
export const RIDDEN_MOVES_A_SECOND = 2.2;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function seconds(chapter: Chapter): number {
  const steps = chapter.to - chapter.from;
  if (chapter.inside && chapter.phase === "walking") return steps / RIDDEN_MOVES_A_SECOND;
  return Math.min(
    chapter.inside ? INSIDE_SECONDS : (SECONDS[chapter.phase] ?? OTHER_SECONDS),
    steps / SLOWEST,
  );
}

function rateOf(chapter: Chapter): number {
  return (chapter.to - chapter.from) / seconds(chapter);
}

/** The steps a second at `step`, or at the end those that the show begins with. */
export function rateAt({ chapters }: Progress, step: number): number {
  const chapter = chapters.find(({ to }) => to > step) ?? chapters[0];
  return chapter ? rateOf(chapter) : SLOWEST;
}

/** Where `elapsed` seconds of the show take the timeline from `step`. */
export function stepAfter(progress: Progress, step: number, elapsed: number): number {
  let [at, left] = [step, elapsed];
  for (const chapter of progress.chapters.filter((chapter) => chapter.to > step)) {
    const rate = rateOf(chapter);
    if (at + left * rate < chapter.to) return at + left * rate;
    left -= (chapter.to - at) / rate;
    at = chapter.to;
  }
  return at;
}

/** How many seconds of the show come before `step`. */
export function secondsAt(progress: Progress, step: number): number {
  const share = ({ from, to }: Chapter): number => clamp((step - from) / (to - from), 0, 1);
  return progress.chapters.reduce((sum, chapter) => sum + seconds(chapter) * share(chapter), 0);
}
