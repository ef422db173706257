// Micromouse contest mazes, which have a size and ends of their own.
import { expect, mazewright, test } from "./page.ts";

test("the contest generator takes the place of what is in its way", async ({ maze }) => {
  await maze.open("size=9&grid=hex&braid=0.5&seed=7&speed=instant");
  await maze.button("Settings").click();
  await maze.field("generator").selectOption("contest");
  await maze.expectKey("size", "16x16");
  expect((await maze.download("maz")).bytes).toEqual(
    mazewright("generate", "--generator=contest", "--seed=7", "--format=maz"),
  );
});

test("a contest maze is not fitted to the window, nor shrunk for a lesson", async ({ maze }) => {
  await maze.open("generator=contest&mode=learn");
  await maze.expectKey("size", "16x16");
  await expect(maze.page.locator("#lesson-title")).toHaveText("Contest");
  await expect(maze.page.locator("#lesson-offer")).toBeHidden();
});
