import { expect, PHONE, test } from "./page.ts";

const SMALL = "size=8x6&seed=7";

test("it carves, solves and walks by itself, and the address holds the recipe", async ({ maze }) => {
  await maze.open();
  await expect(maze.status).toHaveText("Carving…");
  await expect(maze.page.getByLabel("Legend")).toContainText("On the stack");
  await expect(maze.status).toHaveText(/^Solved in \d+ moves$/);
  expect(await maze.pixels("path")).toBeGreaterThan(0);
  const [width, height] = maze.key("size").split("x").map(Number);
  expect(width).toBeGreaterThan(height);

  const [solved, picture] = [await maze.status.textContent(), await maze.picture()];
  await maze.page.reload();
  await maze.settled();
  await maze.button("Skip to the end").click();
  await expect(maze.status).toHaveText(solved);
  expect(await maze.picture()).toBe(picture);
});

test("the buttons play, pause, step both ways, skip and restart", async ({ maze }) => {
  await maze.open(`${SMALL}&speed=instant`);
  await expect(maze.status).toHaveText(/^Solved/);
  await maze.button("Restart").click();
  await expect.poll(() => maze.step()).toBe(0);
  for (let step = 0; step < 3; step++) await maze.button("Step forward").click();
  await expect.poll(() => maze.step()).toBe(3);
  const third = await maze.picture();
  await maze.button("Step forward").click();
  await expect.poll(() => maze.step()).toBe(4);
  expect(await maze.picture()).not.toBe(third);
  await maze.button("Step back").click();
  await expect.poll(() => maze.step()).toBe(3);
  expect(await maze.picture()).toBe(third);

  await maze.page.getByLabel("Speed").selectOption("1");
  await maze.expectKey("speed", "1");
  await maze.page.locator("#play").click();
  await expect.poll(() => maze.step()).toBeGreaterThan(3);
  await maze.button("Pause").click();
  await expect(maze.page.locator("#play")).toHaveAccessibleName("Play");
  await maze.button("Skip to the end").click();
  await expect(maze.status).toHaveText(/^Solved/);
});

test("the keys do the same", async ({ maze }) => {
  const { keyboard } = maze.page;
  await maze.open(`${SMALL}&speed=instant`);
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
    await keyboard.press(key);
  await expect.poll(() => maze.step()).toBe(2);
  await keyboard.press("[");
  await maze.expectKey("speed", "100000");
  await keyboard.press("Space");
  await expect(maze.status).toHaveText(/^Solved/);
  await keyboard.press("n");
  await expect.poll(() => maze.key("seed")).not.toBe("7");
  await keyboard.press("?");
  await expect(maze.page.getByRole("dialog")).toContainText("Play or pause");
});

test("the timeline scrubs both ways through carving and solving", async ({ maze }) => {
  await maze.open("size=20x14&seed=7&speed=instant");
  const box = await maze.page.getByLabel("Timeline").boundingBox();
  const at = (share: number): [number, number] => [box.x + box.width * share, box.y + box.height / 2];
  await maze.drag(at(0.99), at(0.2));
  await expect(maze.status).toHaveText("Carving…");
  await maze.drag(at(0.2), at(0.6));
  await expect(maze.status).toHaveText("Searching…");
});

test("dragging the start or the goal solves again", async ({ maze }) => {
  await maze.open("size=9x1&seed=1&speed=instant");
  await expect(maze.status).toHaveText("Solved in 8 moves");
  const at = await maze.screen(9, 1);
  await maze.drag(at(8.5, 0.5), at(5.5, 0.5));
  await expect(maze.status).toHaveText("Solved in 5 moves");
  await maze.drag(at(0.5, 0.5), at(2.5, 0.5));
  await expect(maze.status).toHaveText("Solved in 3 moves");
  expect([maze.key("start"), maze.key("goal"), maze.key("seed")]).toEqual(["2,0", "5,0", "1"]);
});

test("it zooms and pans, and comes back to the whole maze", async ({ maze }) => {
  await maze.open("size=300x200&seed=1&speed=instant");
  await expect(maze.status).toHaveText(/^Solved/);
  const seen = [await maze.picture()];
  const changes = async (action: () => Promise<unknown>) => {
    await action();
    await expect.poll(async () => seen.includes(await maze.picture())).toBe(false);
    seen.push(await maze.picture());
  };
  await changes(() => maze.button("Zoom in").click());
  await changes(() => maze.drag([600, 300], [500, 250]));
  await changes(() => maze.page.mouse.wheel(0, -900));
  await changes(() => maze.page.keyboard.press("Control+ArrowLeft"));
  await changes(() => maze.button("Zoom out").click());
  await maze.button("Show the whole maze").click();
  await expect.poll(async () => (await maze.picture()) === seen[0]).toBe(true);
});

test("a genetic solver shows its population, its best genome and a plot", async ({ maze }) => {
  await maze.open(`${SMALL}&solver=genetic&speed=instant`);
  await expect(maze.status).toHaveText(/^Solved/);
  await expect(maze.page.locator("#best-genome")).toHaveText(/^[URDL]{12,}$/);
  const generations = Number(await maze.page.locator("#generation").textContent());
  expect((await maze.page.locator("#plot-mean").getAttribute("points")).split(" ")).toHaveLength(generations);
  await maze.page.getByLabel("Timeline").fill("600");
  await expect(maze.page.getByLabel("Legend")).toContainText("Population");
});

test("with reduced motion it shows the result, and waits for Play", async ({ maze }) => {
  await maze.page.emulateMedia({ reducedMotion: "reduce" });
  await maze.open(`${SMALL}&speed=1`);
  await expect(maze.status).toHaveText(/^Solved/);
  await maze.page.locator("#play").click();
  await expect(maze.status).toHaveText("Carving…");
});

test("an embedded page has only the maze and its transport", async ({ maze }) => {
  await maze.open(`${SMALL}&embed=1&mode=learn`);
  await expect(maze.page.locator(":is(button, select, input):visible")).toHaveCount(7);
  await expect(maze.page.locator("#transport :is(button, select, input):visible")).toHaveCount(7);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the canvas has every device pixel, and two fingers zoom it", async ({ maze }) => {
    await maze.open("speed=instant");
    await expect(maze.status).toHaveText(/^Solved/);
    const canvas = maze.stage.locator("canvas");
    await expect(canvas).toHaveAttribute("width", String((await canvas.boundingBox()).width * 2));
    const whole = await maze.picture();
    const apart = (gap: number): [number, number][] => [
      [180 - gap, 300],
      [180 + gap, 300],
    ];
    await maze.touch(apart(30), apart(60), apart(90));
    await expect.poll(async () => (await maze.picture()) === whole).toBe(false);
  });
});
