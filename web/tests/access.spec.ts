import axe from "axe-core";
import { expect, type MazePage, PHONE, test } from "./page.ts";

/** Shows every mode, drawer and dialog in turn, with everything unfolded. */
async function tour(maze: MazePage, look: (place: string) => Promise<void>) {
  await maze.open("size=0");
  await maze.page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
  await look("a damaged link");
  for (const mode of ["watch", "learn", "race", "edit", "play"]) {
    await maze.follow(`size=6&grid=hex&levels=2&seed=1&solver=genetic&speed=instant&mode=${mode}`);
    await look(mode);
  }
  const code = encodeURIComponent(
    'function solve(start) {\n  console.log("at", 1); // Here.\n  return start.no();\n}',
  );
  await maze.follow(`size=6&seed=1&speed=instant&mode=race&race=code,bfs&code=${code}`);
  await expect(maze.button("Read it")).toBeVisible();
  await look("a race that waits for code");
  await maze.button("Read it").click();
  await maze.run();
  await expect(maze.verdict).toContainText("Line 3");
  await look("code with an error");
  await maze.button("Check").click();
  await expect(maze.page.locator("#check-summary")).toBeVisible();
  await look("code that fails its check");
  await maze.follow("size=6&grid=hex&levels=2&seed=1&solver=genetic&speed=instant&mode=play");
  for (const opener of ["settings", "analysis", "export", "book"]) {
    await maze.page.locator(`#show-${opener}`).click();
    await look(opener);
    await maze.page.keyboard.press("Escape");
  }
  await maze.page.keyboard.press("?");
  await look("shortcuts");
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious in ${colorScheme} colours`, async ({ maze }) => {
    await maze.page.emulateMedia({ colorScheme });
    await maze.page.addInitScript(axe.source);
    await tour(maze, async (place) => {
      const { violations }: axe.AxeResults = await maze.page.evaluate(
        "axe.run({ resultTypes: ['violations'] })",
      );
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect
        .soft(
          serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          place,
        )
        .toEqual([]);
    });
  });
}

test("Tab reaches every control, and each shows its focus", async ({ maze }) => {
  await maze.open("size=6&seed=1&mode=race&speed=instant");
  const controls = await maze.page.locator(":is(button, select, input, [tabindex]):visible").count();
  const reached = new Set();
  for (let press = 0; press < controls; press++) {
    await maze.page.keyboard.press("Tab");
    await expect(maze.page.locator(":focus")).toHaveCSS("outline-style", "solid");
    reached.add(await maze.page.locator(":focus").evaluate((control) => control.outerHTML));
  }
  expect(reached.size).toBe(controls);
});

test("the name, the tabs and the buttons keep clear of each other at any width", async ({ maze }) => {
  await maze.open("size=6&seed=1&speed=instant");
  for (const width of [568, 640, 740, 860, 1020, 1200, 1280, 1366, 1460]) {
    await maze.page.setViewportSize({ width, height: 500 });
    const edges = await maze.page.locator(".bar :is(h1 span, button)").evaluateAll((all) =>
      all
        .filter((it) => it.matches("button") || innerWidth >= 1020)
        .map((it) => it.getBoundingClientRect())
        .map(({ left, right, top }) => ({ left, right, top })),
    );
    const overlaps = edges.filter((it, at) =>
      edges.slice(at + 1).some((next) => Math.abs(next.top - it.top) < 30 && next.left < it.right - 1),
    );
    expect.soft(overlaps, `${width} pixels`).toEqual([]);
    expect.soft(edges.at(-1).right, `${width} pixels`).toBeLessThanOrEqual(width);
  }
});

test.describe("at 360 pixels", () => {
  test.use(PHONE);

  test("a race's table and a game's pad are in sight without scrolling", async ({ maze }) => {
    await maze.open("size=6&seed=1&mode=race&speed=instant");
    await expect(maze.page.locator("#results tbody tr").nth(3)).toBeInViewport({ ratio: 1 });
    await maze.follow("size=6&levels=2&seed=1&mode=play");
    await expect(maze.page.locator("#pad [value=downstairs]")).toBeInViewport({ ratio: 1 });
    await maze.page.setViewportSize({ width: 700, height: 360 });
    await expect(maze.page.locator("#pad [value=downstairs]")).toBeInViewport({ ratio: 1 });
  });

  test("nothing overflows, and every target is 44 pixels", async ({ maze }) => {
    await tour(maze, async (place) => {
      const faults = await maze.page.locator("body *:visible").evaluateAll((elements) =>
        elements.flatMap((element) => {
          const { left, right, width, height } = element.getBoundingClientRect();
          const isSmall = element.matches("button, select, input, summary") && Math.min(width, height) < 44;
          const spills =
            element.matches("button, .panel, dialog") && element.scrollWidth > element.clientWidth + 1;
          return isSmall || spills || left < -1 || right > 361 ? [element.outerHTML.slice(0, 120)] : [];
        }),
      );
      expect.soft(faults, place).toEqual([]);
    });
  });
});
