// Prints the page's figures from Chromium, as lines of label, tab, figure. Build the page first.
import { statSync } from "node:fs";
import { chromium } from "@playwright/test";
import { CHROMIUM, PAGE } from "../tests/browsers.mjs";

const LARGE = "size=1000x1000&seed=1";
const browser = await chromium.launch(CHROMIUM);

const report = (label, figure) => console.log(`${label}\t${figure}`);
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0;
const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;

// Runs in the page: notes each frame, and each task that blocks the controls for 50 ms or more.
function watch() {
  Object.assign(window, { shownFrames: [], blocks: [], builds: [] });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  observe("measure", ({ name, startTime, duration, detail }) => {
    if (name === "ground") builds.push({ duration, ...detail });
    else if (name !== "lines") shownFrames.push({ end: startTime + duration, page: duration, ...detail });
  });
  observe("longtask", ({ duration }) => blocks.push(duration));
}

async function open(fragment) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.addInitScript(watch);
  // A new window keeps the browser busy for a moment, which is no part of loading the page.
  await page.waitForTimeout(1000);
  await page.goto(`${PAGE}#${fragment}`);
  await page.waitForFunction(() => shownFrames.length > 0, null, { polling: 200 });
  return page;
}

const explored = (page) =>
  page.waitForFunction(() => !document.querySelector("#timeline").ariaValueText.endsWith("so far"), null, {
    polling: 200,
    timeout: 0,
  });

// The script time of the frames that `action` causes: the worker's and the page's together.
async function frameTimes(label, page, action) {
  await page.evaluate(() => shownFrames.splice(0));
  await action();
  const times = await page.evaluate(() => shownFrames.map((frame) => frame.worker + frame.page));
  report(
    `${label}: script a frame, median and 95th percentile`,
    `${ms(quantile(times, 0.5))}, ${ms(quantile(times, 0.95))}`,
  );
}

async function panAndZoom(page) {
  for (let turn = 0; turn < 30; turn++) {
    await page.mouse.move(680, 350);
    await page.mouse.wheel(0, -60);
    await page.mouse.down();
    await page.mouse.move(turn % 2 ? 640 : 720, 330, { steps: 4 });
    await page.mouse.up();
  }
}

// From moving the slider to the end of the frame that shows its step.
async function seekTimes(page) {
  const times = [];
  for (let seek = 1; seek <= 30; seek++) {
    const time = await page.evaluate(
      async (value) => {
        const [slider, began] = [document.querySelector("#timeline"), performance.now()];
        slider.value = value;
        slider.dispatchEvent(new Event("input"));
        const arrival = () =>
          shownFrames.find((frame) => frame.end - frame.page - frame.worker > began && frame.settled);
        while (!arrival()) await new Promise((wake) => setTimeout(wake, 20));
        return arrival().end - began;
      },
      (seek * 617) % 1000,
    );
    times.push(time);
  }
  return `${ms(quantile(times, 0.5))}, ${ms(quantile(times, 1))}`;
}

report("index.html", `${(statSync(new URL(PAGE)).size / 1e6).toFixed(2)} MB`);
for (const [label, fragment] of [
  ["default", ""],
  ["1000x1000", LARGE],
]) {
  const times = [];
  for (let load = 0; load < 5; load++) {
    const page = await open(fragment);
    times.push(await page.evaluate(() => shownFrames[0].end));
    await page.close();
  }
  report(`${label}: first frame, median of 5`, ms(quantile(times, 0.5)));
}

for (const grid of ["square", "hex"]) {
  const label = `1000x1000 ${grid}`;
  const page = await open(`${LARGE}&grid=${grid}`);
  await frameTimes(`${label}, animating`, page, () => page.getByText("Solved in").waitFor({ timeout: 0 }));
  if (grid === "square") report(`${label}: seek, median and worst of 30`, await seekTimes(page));
  await page.keyboard.press("End");
  await frameTimes(`${label}, panning and zooming`, page, () => panAndZoom(page));
  const longest = await page.evaluate(() => Math.max(0, ...blocks));
  report(`${label}: longest block of the controls`, longest ? ms(longest) : "under 50 ms");
  await page.close();
}

for (const [label, keys] of [
  ["aldous-broder", "generator=aldous-broder"],
  ["random-mouse", "solver=random-mouse"],
]) {
  const page = await open(`${LARGE}&${keys}&speed=instant`);
  await explored(page);
  const steps = (await page.getByLabel("Timeline").getAttribute("aria-valuetext")).split(" of ")[1];
  report(`1000x1000 ${label}: seek, median and worst of 30`, await seekTimes(page));
  report(
    `1000x1000 ${label}: memory, after ${steps} steps`,
    `${Math.round((await page.evaluate(() => shownFrames.at(-1).memory)) / 1e6)} MB`,
  );
  await page.close();
}

// From the middle, the hint's way is walked. The window is small, since the drawing is done without a GPU.
for (const size of [10, 30, 1000]) {
  const label = `${size}x${size} from inside`;
  const page = await open(`size=${size}&seed=1&start=${size / 2},${size / 2}&mode=play`);
  await page.setViewportSize({ width: 700, height: 400 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const press = async (key) => {
    await page.keyboard.press(key);
    await page.evaluate(
      () => new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next))),
    );
  };
  await press("v");
  await page.locator('#inside[data-rest*=","]').waitFor();
  await frameTimes(label, page, async () => {
    for (let move = 0; move < 30; move++) for (const key of ["h", "ArrowUp"]) await press(key);
  });
  const builds = await page.evaluate(() => window.builds);
  const median = (key) =>
    quantile(
      builds.map((it) => it[key]),
      0.5,
    );
  report(`${label}: building what is near`, `${ms(median("duration"))}, ${median("triangles")} triangles`);
  await page.close();
}
await browser.close();
