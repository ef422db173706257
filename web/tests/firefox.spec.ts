import puppeteer from "puppeteer-core";
import { FIREFOX, PAGE } from "./browsers.mjs";
import { expect, flags, mazewright, test } from "./page.ts";

// Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to the system's.
test("the main flow runs in Firefox", async () => {
  test.skip(!FIREFOX, "Firefox is not installed");
  const recipe = "size=12x9&generator=prim&seed=7";
  const { moves } = JSON.parse(mazewright("solve", "--json", ...flags(recipe)).toString());
  const extraPrefsFirefox = {
    "network.dns.disabled": true,
    "network.connectivity-service.enabled": false,
    "network.captive-portal-service.enabled": false,
  };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    extraPrefsFirefox,
    timeout: 120_000,
  });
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
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
