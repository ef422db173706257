import { expect, flags, mazewright, test } from "./page.ts";

test("each setting goes into the link", async ({ maze }) => {
  await maze.open("size=12x10&seed=7&speed=instant");
  await maze.button("Settings").click();
  for (const title of ["Shape", "Texture", "Start and goal", "Solver options"]) await maze.unfold(title);
  const steps = [
    ["size", "14x12"],
    ["seed", "18446744073709551615"],
    ["generator", "growing-tree"],
    ["solver", "wall-follower"],
    ["hand", "right"],
    ["braid", "0.25"],
    ["weave", "0.5"],
    ["wrap", "x"],
    ["levels", "2"],
    ["bias", "down"],
    ["straight", "0.3"],
    ["rooms", "1"],
    ["ends", "longest"],
    ["start", "1,1"],
    ["goal", "5,5"],
    ["shape", "circle"],
  ];
  for (const [key, value] of steps) {
    const field = maze.field(key);
    if (await field.evaluate((control) => control.tagName === "SELECT")) await field.selectOption(value);
    else await maze.type(key, value);
    await maze.expectKey(key, value);
  }
});

test("another grid keeps about as many cells, and impossible pairings are greyed out", async ({ maze }) => {
  await maze.open("size=20x20&seed=7&generator=sidewinder&speed=instant");
  await maze.button("Settings").click();
  const option = (key: string, value: string) => maze.field(key).locator(`[value="${value}"]`);
  await expect(option("grid", "polar")).toBeDisabled();
  await expect(option("grid", "polar")).toHaveAttribute("title", /backtracker/);
  await maze.field("generator").selectOption("prim");
  await maze.field("grid").selectOption("polar");
  await maze.expectKey("size", "12x12");
  await expect(option("generator", "sidewinder")).toBeDisabled();
  await expect(option("generator", "wilson")).toBeEnabled();
});

test("a bad value is named beside its field, and changes nothing", async ({ maze }) => {
  await maze.open("size=8x8&seed=7&speed=instant");
  await maze.button("Settings").click();
  await maze.type("size", "big");
  await expect(maze.field("size")).toHaveAccessibleDescription(/cannot be "big"/);
  await expect(maze.status).toContainText("WIDTHxHEIGHT");
  expect(maze.key("size")).toBe("8x8");
  await maze.type("size", "3x1");
  await expect(maze.status).toHaveText("Solved in 2 moves");
});

test("a difficulty picks the maze that the command line picks", async ({ maze }) => {
  await maze.open("size=8x8&seed=7&speed=instant");
  await maze.button("Settings").click();
  await maze.field("difficulty").selectOption("hard");
  await maze.expectKey("size", null);
  expect((await maze.download("maze")).bytes).toEqual(
    mazewright("generate", "--seed=7", "--difficulty=hard", "--format=maze"),
  );
});

test("the analysis agrees with the command line's, and has a heat map", async ({ maze }) => {
  const recipe = "size=15x12&grid=hex&seed=3&braid=0.4";
  const expected = JSON.parse(mazewright("analyze", "--json", ...flags(recipe)).toString());
  await maze.open(`${recipe}&speed=instant`);
  await maze.button("Analysis").click();
  const rows = {
    Cells: "cells",
    Passages: "passages",
    Loops: "loops",
    "Dead ends": "dead_ends",
    "Moves on the solution": "solution_moves",
  };
  for (const [label, name] of Object.entries(rows)) {
    await expect(maze.page.locator(`#measures dt:text-is("${label}") + dd`)).toHaveText(
      String(expected[name]),
    );
  }
  expect(await maze.pixels("far")).toBe(0);
  await maze.page.getByLabel("Heat map").check();
  await maze.expectKey("heat", "1");
  await expect.poll(() => maze.pixels("near")).toBeGreaterThan(0);
});

test("the colours follow the system until they are chosen", async ({ maze }) => {
  const root = maze.page.locator("html");
  await maze.open("size=8x8&seed=7&speed=instant");
  await maze.page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveAttribute("data-theme", "dark");
  await expect.poll(() => maze.pixels("wall")).toBeGreaterThan(1000);
  await maze.button("Settings").click();
  await maze.unfold("This page");
  await maze.field("colours").selectOption("light");
  await maze.page.reload();
  await expect(root).toHaveAttribute("data-theme", "light");
});

test("a blocked maze has no path, wherever its goal is put", async ({ maze }) => {
  await maze.open("size=8x8&seed=7&speed=instant");
  await maze.button("Settings").click();
  await maze.unfold("Start and goal");
  await maze.field("blocked").check();
  await expect(maze.status).toHaveText("No path");
  await expect(maze.field("difficulty").locator("[value=hard]")).toBeDisabled();
  await maze.type("goal", "3,3");
  await maze.expectKey("goal", "3,3");
  await expect(maze.status).toHaveText("No path");
  await maze.field("blocked").uncheck();
  await expect(maze.status).toHaveText(/^Solved/);
});
