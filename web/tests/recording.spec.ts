import { writeFileSync } from "node:fs";
import { expect, flags, mazewright, test } from "./page.ts";

const RECIPE = "size=8x6&seed=7&braid=0.5";
const SHORTEST = /^The path is legal and shortest/;

const recorded = (command: string, role: string) =>
  mazewright(command, ...flags(RECIPE), `--${role}-command=node examples/${role}.mjs`, "--format=recording");

test("a run is saved, and is the same in the page and on the command line", async ({ maze }, info) => {
  await maze.open(`${RECIPE}&mode=code&speed=instant`);
  await maze.run();
  await expect(maze.status).toHaveText(SHORTEST);
  const [steps, gif, saved] = [
    await maze.step(),
    await maze.download("gif"),
    await maze.download("recording"),
  ];
  expect(saved.name).toMatch(/\.mazerun$/);
  const file = info.outputPath("run.mazerun");
  writeFileSync(file, saved.bytes);
  expect(JSON.parse(mazewright("solve", file, "--json").toString()).verdict).toBe("shortest");
  expect(gif.bytes.equals(mazewright("convert", file, "--format=gif"))).toBe(true);

  await maze.open("size=3&seed=1&mode=play&speed=instant");
  await maze.openFile(saved.name, saved.bytes);
  await expect(maze.status).toHaveText(SHORTEST);
  expect(await maze.step()).toBe(steps);
  expect((await maze.download("recording")).bytes.equals(saved.bytes)).toBe(true);
  expect((await maze.download("gif")).bytes.equals(gif.bytes)).toBe(true);
});

test("a solver's recording scrubs, races, and makes way for a built-in solver", async ({ maze }) => {
  await maze.open("size=3&seed=1&speed=instant");
  await maze.openFile("run.mazerun", recorded("solve", "solver"));
  await expect(maze.status).toHaveText(SHORTEST);
  await maze.reload();
  await expect(maze.status).toHaveText(SHORTEST);
  await maze.page.keyboard.press("Home");
  await maze.page.keyboard.press("ArrowRight");
  await expect.poll(() => maze.step()).toBe(1);
  await expect(maze.status).toHaveText("Searching…");

  await maze.button("Learn").click();
  await expect(maze.page.locator("#learn [name=solver] :checked")).toHaveText("The recording");
  await maze.button("Race").click();
  await expect(maze.page.locator("#results tbody tr").first()).toContainText("The recording");
  await maze.button("Watch").click();
  await maze.button("Settings").click();
  await maze.field("solver").selectOption("astar");
  await expect(maze.status).toHaveText(/^Solved/);
  await maze.field("solver").selectOption({ label: "The recording" });
  await expect(maze.status).toHaveText(SHORTEST);

  await maze.button("Race").click();
  await maze.button("New maze").click();
  await maze.expectKey("file", null);
  await expect(maze.page.locator("#results tbody")).not.toContainText("The recording");
});

test("a generator's recording is carved, solved and raced", async ({ maze }) => {
  await maze.open("size=3&seed=1&speed=instant");
  await maze.openFile("run.mazerun", recorded("generate", "generator"));
  await maze.expectKey("file", "run.mazerun");
  await expect(maze.status).toHaveText(/^Solved/);
  await maze.stage.focus();
  await maze.page.keyboard.press("Home");
  await expect(maze.status).toHaveText("Carving…");
  await maze.button("Race").click();
  await maze.expectKey("race", "recording,backtracker,prim,kruskal");
  await expect(maze.page.locator("#race-verdict")).toContainText("perfect");
});

test("a recording of a generator and a solver gives each its own race", async ({ maze }) => {
  const commands = ["generator", "solver"].map((role) => `--${role}-command=node examples/${role}.mjs`);
  await maze.open("size=3&seed=1&mode=race&speed=instant");
  await maze.openFile(
    "both.mazerun",
    mazewright("solve", ...flags(RECIPE), ...commands, "--format=recording"),
  );
  await expect(maze.page.locator("#race-verdict")).toHaveText(
    /^The recording: the path is legal and shortest/,
  );
  await maze.button("Generators").click();
  await expect(maze.page.locator("#race-verdict")).toContainText("perfect");
});

test("a damaged recording is refused, and none is offered where there is no run", async ({ maze }) => {
  await maze.open(`${RECIPE}&speed=instant`);
  const lines = recorded("solve", "solver").toString().split("\n");
  await maze.openFile("run.mazerun", lines.with(2, "{nonsense").join("\n"));
  await expect(maze.status).toContainText("line 3");
  expect(maze.key("file")).toBeNull();
  await maze.page.locator("#show-export").click();
  await expect(maze.field("format").locator("[value=recording]")).toBeDisabled();
});
