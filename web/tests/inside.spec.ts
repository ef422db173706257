// The view from inside, and the walk without end.
import { expect, flags, type MazePage, mazewright, PHONE, test } from "./page.ts";

const SMALL = { width: 700, height: 480 };
const CORRIDOR = "size=4x1&seed=1&mode=play&view=inside";

/** Waits until the eye is at rest: across, up and along. */
const restsAt = (maze: MazePage, place: string | RegExp) =>
  expect(maze.page.locator("#inside")).toHaveAttribute("data-rest", place);

async function press(maze: MazePage, ...keys: string[]) {
  for (const key of keys) await maze.page.keyboard.press(key);
}

/** How many colours the view has, to 4 bits a channel. */
async function colours(maze: MazePage) {
  const png = await maze.page.locator("#inside").screenshot();
  return maze.page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(picture.width / 2, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const { buffer } = context.getImageData(0, 0, context.canvas.width, picture.height).data;
      return new Set(new Uint32Array(buffer).map((pixel) => pixel & 0xf0f0f0)).size;
    },
    [...png],
  );
}

test.use({ viewport: SMALL });

test("the keys go by the way one looks, and the flat view has the same game", async ({ maze }) => {
  await maze.open(CORRIDOR);
  await restsAt(maze, "0.50,0.00,0.50");
  await press(maze, "ArrowUp", "ArrowLeft");
  await expect(maze.spoken).toHaveText("Facing north. At 1,0. Open: east, west.");
  await press(maze, "ArrowUp");
  await expect(maze.spoken).toHaveText("A wall. At 1,0. Open: east, west.");
  await press(maze, "ArrowLeft", "ArrowDown");
  await restsAt(maze, "2.50,0.00,0.50");
  await maze.button("Inside").click();
  await maze.expectKey("view", null);
  await expect(maze.page.locator("#inside")).toHaveCount(0);
  await press(maze, "ArrowRight");
  await expect(maze.page.locator("#finish")).toContainText("3 moves");
});

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  for (const recipe of ["grid=hex", "grid=polar", "grid=triangle&levels=2", "weave=1", "wrap=both"])
    test(`hints and steps ahead reach the goal of ${recipe}`, async ({ maze }) => {
      const fragment = `size=${recipe.includes("weave") ? 5 : 3}&seed=2&${recipe}`;
      const { moves } = JSON.parse(mazewright("solve", "--json", ...flags(fragment)).toString());
      await maze.open(`${fragment}&mode=play&view=inside`);
      await restsAt(maze, /./);
      expect(await colours(maze)).toBeGreaterThan(30);
      for (let move = 1; move <= moves; move++) {
        await press(maze, "h");
        await expect(maze.spoken).toContainText("Go ");
        const stairs = /Go (up|down)stairs/.exec(await maze.spoken.innerText())?.[1];
        await expect(maze.status).toHaveText(stairs ? `Hint: go ${stairs}stairs` : "Find the goal");
        await press(maze, stairs ? { up: "u", down: "j" }[stairs] : "ArrowUp");
        await expect(maze.page.locator("#game-moves")).toHaveText(String(move));
      }
      await expect(maze.page.locator("#finish")).toContainText("That is the shortest way.");
    });

  test("a vast maze builds no more than a small one, in each scenery", async ({ maze }) => {
    const triangles = async (size: number, scenery: string) => {
      const start = `${size / 2},${size / 2}`;
      await maze.open(`size=${size}&seed=1&generator=sidewinder&start=${start}&mode=play&scenery=${scenery}`);
      const built = await maze.page.evaluateHandle(() => {
        const counts = [];
        const note = (list) =>
          counts.push(...list.getEntriesByName("ground").map((it) => it.detail.triangles));
        new PerformanceObserver(note).observe({ type: "measure" });
        return counts;
      });
      await press(maze, "v");
      await restsAt(maze, /./);
      expect(await colours(maze)).toBeGreaterThan(30);
      return (await built.jsonValue())[0];
    };
    expect((await triangles(1000, "castle")) / (await triangles(30, "neon"))).toBeCloseTo(1, 1);
  });

  test("an endless walk crosses seams, and its link holds the place", async ({ maze }) => {
    const world = "size=3&seed=4";
    const { graph } = JSON.parse(
      mazewright("generate", ...flags(`${world}&chunk=-5,7&format=graph`)).toString(),
    );
    const row = graph.gates.find(({ side }) => side === "east").cell[1];
    await maze.open(`${world}&chunk=-5,7&endless=2,${row}&mode=play`);
    await press(maze, "ArrowRight");
    await maze.expectKey("chunk", "-4,7");
    await maze.expectKey("endless", `0,${row}`);
    await press(maze, "v");
    await restsAt(maze, /./);
    await maze.reload();
    await expect(maze.spoken).toContainText(`At 0,${row} of chunk -4,7.`);
  });
});

test("the button makes any maze endless, and back", async ({ maze }) => {
  await maze.open("grid=hex&size=6&seed=3&braid=0.5&mode=play");
  await maze.button("Endless").click();
  await expect(maze.status).toHaveText("Walking without end");
  expect([maze.key("grid"), maze.key("braid")]).toEqual([null, "0.5"]);
  await maze.button("Endless").click();
  await expect(maze.status).toHaveText("Find the goal");
  expect([maze.key("grid"), maze.key("size")]).toEqual(["hex", "6x6"]);
});

test("Watch rides along the solution", async ({ maze }) => {
  await maze.open("size=3x1&seed=1&view=inside");
  await restsAt(maze, "2.50,0.00,0.50");
  await expect(maze.status).toHaveText("Solved in 2 moves");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("a tap steps, a drag turns, and a swipe runs", async ({ maze }) => {
    await maze.open("size=6x1&seed=1&goal=3,0&mode=play&view=inside");
    await restsAt(maze, "0.50,0.00,0.50");
    await maze.touch([[180, 280]]);
    await expect(maze.spoken).toContainText("At 1,0");
    await maze.touch([[260, 280]], [[170, 280]], [[80, 280]]);
    await expect(maze.spoken).toContainText("Facing south");
    await maze.touch([[30, 280]]);
    await maze.touch([[180, 320]], [[180, 260]], [[180, 200]]);
    await expect(maze.page.locator("#finish")).toContainText("3 moves");
  });
});

test("a browser that cannot draw it says so, and plays flat", async ({ maze, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
  });
  await maze.open(CORRIDOR);
  await expect(maze.status).toContainText("This browser cannot draw the view from inside");
  await press(maze, "ArrowRight");
  await expect(maze.spoken).toContainText("At 1,0");
});
