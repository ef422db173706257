import { FIREFOX, launchFirefox, PAGE } from "./browsers.mjs";
import { expect, flags, mazewright, test } from "./page.ts";

test("the main flow runs in Firefox", async () => {
  test.skip(!FIREFOX, "Firefox is not installed");
  const recipe = "size=12x9&generator=prim&seed=7";
  const { moves } = JSON.parse(mazewright("solve", "--json", ...flags(recipe)).toString());
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const text = (selector: string) =>
      expect.poll(() => page.$eval(selector, (element) => element.textContent));
    await page.goto(`${PAGE}#${recipe}&speed=200`);
    await text("[role=status]").toBe(`Solved in ${moves} moves`);
    await page.click("#timeline");
    await text("[role=status]").toMatch(/^(Carving|Searching)…$/);
    await page.keyboard.press("End");
    await text("[role=status]").toBe(`Solved in ${moves} moves`);
    const colours = await page.$eval("canvas", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours).toBeGreaterThan(5);
    await page.click("#show-analysis");
    await text("#measures").toContain("Cells108");
    await page.click("#modes [value=play]");
    await text("#spoken").toContain("Open:");
    await page.click("#modes [value=code]");
    await text("#code-editor").toContain("function solve");
    await page.click("#code-run");
    await text("#code-verdict").toBe(`The path is legal and shortest: it has ${moves} moves`);
    await page.click("#code-check");
    await text("#check-summary").toMatch(/^Passed on all/);
    for (const [line, verdict] of [
      ["start.nothing();", /^Line 2: TypeError/],
      ["for (;;) start.neighbours();", /^Line 2: stopped after/],
      ["solve(start);", /^Line 2: the recursion went too deep/],
    ] as const) {
      const code = `function solve(start) {\n${line}\n}`;
      await page.evaluate(
        (hash) => location.assign(hash),
        `#${recipe}&mode=code&code=${encodeURIComponent(code)}`,
      );
      await text("#code-editor").toContain(line);
      await page.click("#code-run");
      await text("#code-verdict").toMatch(verdict);
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
