import { readFileSync } from "node:fs";
import { expect, flags, type MazePage, mazewright, test } from "./page.ts";

const RECIPE = "size=8x6&seed=7&braid=1";
const CODE = `${RECIPE}&mode=code&speed=instant`;
const SHORTEST = /^The path is legal and shortest/;
const PERFECT = "The maze is perfect: connected, and free of loops";
const BFS = readFileSync("web/examples/bfs.js", "utf8");

const solved = (recipe: string) => JSON.parse(mazewright("solve", "--json", ...flags(recipe)).toString());
const solver = (...lines: string[]) => `function solve(start, goal) {\n${lines.join("\n")}\n}`;
const choose = (maze: MazePage, label: string) => maze.page.getByLabel("Program").selectOption({ label });

async function check(maze: MazePage) {
  await maze.button("Check").click();
  await expect(maze.page.locator("#code-busy")).toBeHidden();
  return maze.page.locator("#check-summary");
}

test("it opens on a search that works, whose run scrubs like any other", async ({ maze }) => {
  await maze.open(`${RECIPE}&speed=instant`);
  await maze.page.keyboard.press("6");
  await expect(maze.status).toHaveText("Press Run");
  await maze.run();
  await expect(maze.status).toHaveText(
    `The path is legal and shortest: it has ${solved(RECIPE).moves} moves`,
  );
  const [last, end] = [await maze.step(), await maze.picture()];
  await maze.stage.focus();
  await maze.page.keyboard.press("Home");
  await expect.poll(() => maze.step()).toBe(0);
  for (let step = 0; step < 5; step++) await maze.page.keyboard.press("ArrowRight");
  await expect.poll(() => maze.step()).toBe(5);
  await expect(maze.page.locator("#legend")).toContainText("Waiting");
  expect(await maze.picture()).not.toBe(end);
  await maze.page.keyboard.press("End");
  await expect.poll(() => maze.step()).toBe(last);
  expect(await maze.picture()).toBe(end);

  await maze.button("New maze").click();
  await expect.poll(() => maze.key("seed")).not.toBe("7");
  const { moves } = solved(`size=8x6&braid=1&seed=${maze.key("seed")}`);
  await expect(maze.status).toHaveText(`The path is legal and shortest: it has ${moves} moves`);
});

for (const [title, expected] of [
  ["Breadth-first search", /^Passed on all \d+ mazes \(the fewest moves/],
  ["A* search", /^Passed on all \d+ mazes \(a shortest path/],
  ["Backtracker", /^Passed on all \d+ mazes \(connected, and free/],
] as const) {
  test(`${title} passes its check on every kind of grid`, async ({ maze }) => {
    await maze.open(CODE);
    await choose(maze, title);
    await maze.unfold("Help");
    await maze.field("check-grids").selectOption("all");
    await expect(await check(maze)).toHaveText(expected);
  });
}

test("the wall follower finds its way on squares and on hexagons", async ({ maze }) => {
  for (const recipe of ["size=9x9&seed=3&braid=0.3", "size=7&grid=hex&seed=3&braid=0.3"]) {
    await maze.open(`${recipe}&mode=code&speed=instant`);
    await choose(maze, "Wall follower");
    await maze.run();
    await expect(maze.verdict).toHaveText(/^The path is legal/);
  }
});

test("each exercise runs, and fails until its heart is written", async ({ maze }) => {
  await maze.open(CODE);
  for (const title of ["Breadth-first search", "A* search", "Wall follower", "Backtracker"]) {
    await choose(maze, `${title}: exercise`);
    await expect(maze.editor).toContainText("Your turn");
    await maze.run();
    await expect(maze.verdict).toHaveText(/but there is a path|not connected/);
  }
  await expect(maze.verdict).toContainText("braiding need a perfect maze, and were left out");
});

test("the search in the manual works", async ({ maze }) => {
  await maze.open(CODE);
  await maze.run(/```js\n(.*?)```/s.exec(readFileSync("docs/code.md", "utf8"))[1]);
  await expect(maze.verdict).toHaveText(SHORTEST);
});

test("Check lists the smallest failure first, and a click opens it", async ({ maze }) => {
  await maze.open(CODE);
  await maze.write(BFS.replace("shift", "pop"));
  await expect(await check(maze)).toHaveText(/^Passed on \d+ of/);
  const first = maze.page.locator("#check-failures button").first();
  await expect(first).toContainText("9 cells");
  const why = await first.evaluate((button) => button.lastChild.textContent);
  expect(why).toContain("not shortest");
  await first.click();
  await maze.expectKey("size", "3x3");
  await expect(maze.status).toHaveText(why);
  await maze.run(BFS);
  await expect(maze.verdict).toHaveText(SHORTEST);
  await maze.button("Back to the maze that you had").click();
  await maze.expectKey("size", "8x6");
});

test("each usual mistake is named, with its line where it has one", async ({ maze }) => {
  await maze.open(CODE);
  for (const [code, verdict] of [
    [solver("", "let = = 1;"), /^Line 3: SyntaxError/],
    ["function solve() {", /Is a bracket left open/],
    ["function search() {}", /^There is no function solve/],
    [solver("for (const a of [1]) {", "start.walls();", "}"), /^Line 3: TypeError/],
    [solver("return solve(start);"), /^Line 2: the recursion went too deep/],
    [solver("start.estimate();", "solve(start);"), /^Line 3: the recursion went too deep/],
    [solver("start.open(goal);"), /^Line 2: TypeError: only generate/],
    [solver(""), /returned nothing/],
    [solver("return [start.address];"), /item \[0\] is a list, not a cell/],
    [solver("return [start, goal];"), /^Move 1, from 0,0 to 7,5, jumps/],
    [BFS.replace(".reverse()", ""), /backwards/],
    ["function generate(grid) {\ngrid.start.open(grid.goal);\n}", /^Line 2: .* 7,5 is not one/],
    [solver("throw new Error('<img src=x onerror=alert(1)>');"), /<img src=x/],
  ] as const) {
    await maze.run(code);
    await expect(maze.verdict).toHaveText(verdict);
    const line = /^Line (\d+)/.exec(await maze.verdict.textContent())?.[1];
    await expect(maze.page.locator(".blamed")).toHaveText(line ? [code.split("\n")[line - 1]] : []);
  }
});

test("the console and labels are shown, within their limits", async ({ maze }) => {
  await maze.open(CODE);
  await maze.run(
    solver(
      "console.log('<b>', start, new Map([[1, [goal]]]));",
      "start.label('abcdefghij');",
      "return null;",
    ),
  );
  await expect(maze.page.locator("#code-log")).toHaveText("<b> (0,0) Map {1 => [(7,5)]}");
  await maze.page.mouse.move(...(await maze.screen(8, 6))(0.5, 0.5));
  await expect(maze.page.locator("#pointed")).toContainText(/Label: abcdefgh(?!i)/);
  await maze.run(solver("for (let i = 1; i <= 1000; i++) console.log(i);", "return null;"));
  await expect(maze.page.locator("#code-log")).toHaveText(/199\s200\s… and 800 lines more$/);
});

test("code that does not end is stopped, and its steps can be watched", async ({ maze }) => {
  await maze.open(CODE);
  for (const [endless, verdict] of [
    ["while (true) {}", /^Line 3: stopped/],
    ["for (;;) try { for (const cell of start.neighbours()); } catch {}", /^Line 3: stopped/],
    ["for (const path = []; ; ) path.push(start);", /^Line 3: stopped/],
    ["for (const all = []; ; ) all.push(new Array(1e7).fill(0));", /^Line 3: stopped.* memory/],
    ["/(a+)+$/.test('a'.repeat(99) + 'b');", /^Stopped/],
    ["return new Promise(() => {});", /^Stopped/],
  ] as const) {
    await maze.run(solver("for (const next of start.neighbours()) next.neighbours();", endless));
    await expect(maze.verdict, endless).toHaveText(verdict);
    await expect(maze.status).toHaveText(verdict);
    expect(await maze.step()).toBeGreaterThanOrEqual(2);
  }
  await maze.run(BFS);
  await expect(maze.verdict).toHaveText(SHORTEST);
  expect(maze.page.frames()).toHaveLength(1);
});

test("Stop ends a check", async ({ maze }) => {
  await maze.open(CODE);
  await maze.write(solver("return new Promise(() => {});"));
  await maze.button("Check").click();
  await maze.button("Stop").click();
  await expect(maze.page.locator("#check-summary")).toContainText("untried");
});

test("loops of every form still mean what they meant", async ({ maze }) => {
  await maze.open(CODE);
  const loops = `let n = 0; a: b: for (var i = 0; i < 3; i++) for (;;) { n++; continue a }
    if (n) do n++; while (n < 5); else while (false);
    for (const key in { x: 1 }) n++
    console.log(n, i); return null // The end.`;
  await maze.run(solver(loops));
  await expect(maze.page.locator("#code-log")).toHaveText("6 3");
});

test("the code survives a reload and an example, and travels in a link", async ({ maze }) => {
  await maze.open(CODE);
  await maze.write("// Mine: é & 100% +\n");
  await maze.page.keyboard.type("const n = 123456");
  await maze.reload();
  await expect(maze.editor).toHaveText("// Mine: é & 100% +const n = 123456");
  await maze.expectKey("code", "// Mine: é & 100% +\nconst n = 123456");
  expect(maze.key("seed")).toBe("7");
  await maze.button("Share").click();
  expect(await maze.page.locator("#share-play").inputValue()).not.toContain("code=");
  const link = await maze.page.locator("#share-view").inputValue();
  await maze.page.keyboard.press("Escape");

  await choose(maze, "Backtracker");
  await maze.open(CODE);
  await expect(maze.editor).toContainText("Mine");
  await maze.page.evaluate(() => localStorage.clear());
  await maze.open(new URL(link).hash.slice(1));
  await expect(maze.editor).toContainText("Mine: é & 100% +");
});

test("code from a link does nothing until Run is pressed", async ({ maze }) => {
  let runs = 0;
  maze.page.on("frameattached", () => runs++);
  const linked = (word: string) =>
    `code=${encodeURIComponent(solver(`console.log("${word}");`, "return null;"))}`;
  await maze.open(`${CODE}&${linked("first")}`);
  await expect(maze.page.locator("#code-news")).toContainText("came with a link");
  for (const name of ["Check", "Race it"]) await maze.button(name).click({ force: true });
  await maze.button("New maze").click();
  await maze.reload();
  await maze.follow(`${RECIPE}&mode=race&race=code,bfs&${linked("first")}`);
  await maze.button("Read it").click();
  await expect(maze.status).toHaveText("Press Run");
  expect(runs).toBe(0);
  await maze.run();
  await expect(maze.page.locator("#code-log")).toHaveText("first");

  await maze.follow(`${CODE}&${linked("second")}`);
  await expect(maze.editor).toContainText("second");
  await maze.button("New maze").click();
  await maze.page.goBack();
  await expect(maze.status).toHaveText("Press Run");
  expect(runs).toBe(1);
});

test("a solver takes a lane in a race", async ({ maze }) => {
  await maze.open(CODE);
  await maze.button("Race it").click();
  await maze.expectKey("race", "code,bfs,astar,dfs");
  const row = maze.page.locator("#results tbody tr").first();
  await expect(row).toContainText("Your code");
  await expect(row).toContainText(String(solved(RECIPE).moves));
  await expect(maze.stage.locator("canvas")).toHaveCount(4);
  // It is the same algorithm as its first rival, so it does the same work.
  await expect(row.locator("td")).toHaveText(
    await maze.page.locator("#results tbody tr").nth(1).locator("td").allTextContents(),
  );

  await maze.button("Code").click();
  await maze.write(solver("start.neighbours();", "return [start, goal];"));
  await maze.button("Race it").click();
  await expect(row).toContainText("Illegal");
  await expect(maze.status).not.toContainText("Your code");
});

test("a generator follows the seed, races, and hands its maze on", async ({ maze }) => {
  await maze.open("size=7&grid=hex&seed=7&mode=code&speed=instant");
  await choose(maze, "Backtracker");
  await maze.run();
  await expect(maze.status).toHaveText(PERFECT);
  const carved = await maze.stage.getAttribute("data-fingerprint");
  await maze.reload();
  await maze.run();
  await expect(maze.stage).toHaveAttribute("data-fingerprint", carved);
  await maze.button("Race it").click();
  await expect(maze.page.locator("#race-verdict")).toContainText(PERFECT, { ignoreCase: true });
  await maze.button("Code").click();
  await expect(maze.status).toHaveText(PERFECT);
  await maze.button("Watch").click();
  await expect(maze.status).toHaveText(/^Solved/);
  await expect(maze.stage).toHaveAttribute("data-fingerprint", carved);
});

test("a generator races on equal terms, whatever steered the maze before", async ({ maze }) => {
  for (const recipe of ["reveal-text=HI", "size=8&unicursal=1", "generator=contest"]) {
    await maze.open(`${recipe}&seed=7&mode=code&speed=instant`);
    await choose(maze, "Backtracker");
    await maze.button("Race it").click();
    await expect(maze.page.locator("#race-verdict")).toContainText(PERFECT, { ignoreCase: true });
    await expect(maze.status).toHaveText(/^Prim's algorithm wins/);
    await expect(maze.page.locator("#results tbody tr")).toHaveCount(4);
  }
});

test("code runs on an opened maze, and too much of either is refused", async ({ maze }) => {
  await maze.open(CODE);
  await maze.openFile("tiles.txt", "#####\n#S  #\n### #\n#G  #\n#####\n");
  await maze.expectKey("file", "tiles.txt");
  await maze.run();
  await expect(maze.verdict).toHaveText(SHORTEST);
  await maze.write("x".repeat(50_001));
  await expect(maze.page.locator("#code-news")).toContainText("50,000 characters");
  await maze.open("size=501x500&seed=1&mode=code");
  await maze.run();
  await expect(maze.status).toContainText("250,000");
});
