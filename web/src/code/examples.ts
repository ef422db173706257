/** The programs in web/examples, each whole and as an exercise. */

/** Their text by name. Lines from `//>` to `//<` are the heart, with a task and perhaps `//=` code in its place. */
declare const EXAMPLE_SOURCES: Record<string, string>;

export interface Example {
  title: string;
  text: string;
  /** What Check holds it to. */
  expect: string;
}

const LIST = [
  ["bfs", "Breadth-first search", "fewest-moves"],
  ["astar", "A* search", "shortest"],
  ["wall-follower", "Wall follower", "legal"],
  ["backtracker", "Backtracker", "perfect"],
] as const;

function examples(suffix: string, cut: (source: string) => string): Example[] {
  return LIST.map(([name, title, expect]) => ({
    title: title + suffix,
    text: cut((EXAMPLE_SOURCES[name] ?? "").replaceAll("\r\n", "\n")),
    expect,
  }));
}

export const EXAMPLES = examples("", (source) => source.replace(/^ *\/\/[>=<].*\n/gm, ""));

export const EXERCISES = examples(": exercise", (source) =>
  source
    .replace(/((?:^ *\/\/[>=].*\n)+)[\s\S]*?\/\/<\n/m, "$1")
    .replaceAll("//>", "//")
    .replaceAll("//= ", ""),
);
