import { expect, flags, mazewright, test } from "./page.ts";

test("a lesson lights its line as the timeline moves either way", async ({ maze }) => {
  const lit = maze.page.locator("#lesson-code [aria-current]");
  await maze.open("size=4x1&seed=1&speed=instant");
  await maze.button("Learn").click();
  await maze.expectKey("mode", "learn");
  await expect(maze.page.locator("#lesson-title")).toHaveText("Breadth-first search");
  await maze.button("Carving").click();
  await expect(maze.page.locator("#lesson-title")).toHaveText("Backtracker");
  const lines = [];
  for (let step = 0; step < 7; step++) {
    await expect.poll(() => maze.step()).toBe(step);
    lines.push(await lit.textContent());
    await maze.button("Step forward").click();
  }
  expect(new Set(lines).size).toBeGreaterThan(2);
  for (const line of lines.toReversed()) {
    await maze.button("Step back").click();
    await expect(lit).toHaveText(line);
  }
  await expect(maze.page.locator("#counters")).toContainText("On the stack");
});

test("a cell tells its address, its cost and when it was reached", async ({ maze }) => {
  await maze.open("size=6x1&seed=1&mode=learn&solver=flood&speed=instant");
  await expect(maze.status).toHaveText(/^Solved/);
  await maze.page.mouse.move(...(await maze.screen(6, 1))(2.5, 0.5));
  await expect(maze.page.locator("#pointed")).toHaveText(/Cell 2,0.*Cost 3.*Reached at step 3/s);
  await maze.page.keyboard.press("Shift+ArrowRight");
  await expect(maze.spoken).toHaveText(/Cell 3,0.*Cost 2.*Open: east, west/);
});

test("the textbook genetic solver shows how a child is bred", async ({ maze }) => {
  await maze.open("size=20&seed=1&mode=learn&solver=genetic-classic&generations=30&mutation=1&speed=instant");
  await expect(maze.status).toHaveText("Gave up after 30 generations");
  await expect(maze.page.locator("#family dt")).toHaveText(["First parent", "Second parent", "Child"]);
  await expect(maze.page.locator("#family .cut")).not.toHaveCount(0);
  await expect(maze.page.locator("#family .mutated")).toHaveCount(1);
  await expect(maze.page.locator("#lesson-words")).toContainText("dead end");
});

test("four solvers race to the command line's table", async ({ maze }) => {
  const recipe = "size=14x10&grid=triangle&seed=3&braid=0.6";
  await maze.open(`${recipe}&speed=200`);
  await maze.button("Race").click();
  await maze.page.getByLabel("Fourth solver").selectOption("tremaux");
  await maze.expectKey("race", "bfs,astar,dfs,tremaux");
  await expect(maze.stage.locator("canvas")).toHaveCount(4);
  await expect(maze.status).toHaveText(/ (wins|tie) at \d+ steps$/);
  const table = mazewright("solve", "--solver=all", ...flags(recipe))
    .toString()
    .split("\n");
  for (const [lane, solver] of maze.key("race").split(",").entries()) {
    const cells = await maze.page.locator("#results tbody tr").nth(lane).locator("td").allTextContents();
    const row = table
      .find((line) => line.startsWith(`${solver} `))
      .replaceAll(",", "")
      .split(/\s+/);
    expect(row).toEqual(expect.arrayContaining(cells.map((cell) => cell.toLowerCase())));
  }
});

test("generators race on one grid", async ({ maze }) => {
  await maze.open("size=10x8&grid=hex&seed=3&mode=race&speed=instant");
  await maze.button("Generators").click();
  await maze.page.getByLabel("Fourth generator").selectOption("");
  await expect(maze.page.locator("#results tbody th")).toHaveText(["Backtracker", /^Prim/, /^Kruskal/]);
  const { dead_ends } = JSON.parse(
    mazewright("analyze", "--json", ...flags("size=10x8&grid=hex&seed=3&generator=prim")).toString(),
  );
  await expect(maze.page.locator("#results tbody tr").nth(1).locator("td").nth(1)).toHaveText(
    String(dead_ends),
  );
});
