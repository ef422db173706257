// The package where users put it: under a type checker, in a bundle, in a page, and in the docs' examples.
import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { buildSync } from "esbuild";
import { CHROMIUM } from "../../../web/tests/browsers.mjs";
import { entry, inCheckout, inProject, node, write } from "./installed.mjs";

const { generate } = await entry("mazewright");
const PATIENCE = { timeout: 120_000 };
const SHOTS = inCheckout("test-results/npm");
mkdirSync(SHOTS, { recursive: true });
cpSync(inProject("node_modules/mazewright/examples"), inProject("."), { recursive: true });
cpSync(inCheckout("node_modules/p5/lib/p5.min.js"), inProject("node_modules/p5/lib/p5.min.js"));

const browser = await chromium.launch({ ...CHROMIUM, ...PATIENCE });
after(() => browser.close());

// The plainest of file servers, which knows no type for WebAssembly.
const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const server = createServer((request, response) => {
  const { pathname } = new URL(request.url, origin);
  readFile(inProject(pathname)).then(
    (bytes) =>
      response.writeHead(200, { "content-type": TYPES[extname(pathname)] ?? "text/plain" }).end(bytes),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");
const origin = `http://127.0.0.1:${server.address().port}`;

/** Opens a page of the project, and fails on any error in it. */
async function open(t, path) {
  const [page, errors] = [await browser.newPage({ viewport: { width: 860, height: 600 } }), []];
  page.setDefaultTimeout(PATIENCE.timeout);
  // Closing it ends whatever the test is waiting for.
  page.on("pageerror", (error) => errors.push(error.message) && page.close({ reason: error.stack }));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(`${origin}/${path}`);
  assert.deepEqual(errors, []);
  return page;
}

function examples(file, language) {
  const blocks = readFileSync(inCheckout(file), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);
  const found = [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
  assert.ok(found.length > 0, file);
  return found;
}

/** How many pixels of the canvas have this colour. */
const pixels = (page, colour) =>
  page.locator("canvas").evaluate((canvas, colour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const view = new DataView(data.buffer);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += view.getUint32(at) >>> 8 === colour;
    return count;
  }, colour);

test("its types hold, however modules are resolved", () => {
  cpSync(inCheckout("crates/npm/tests/typed.ts"), inProject("typed.ts"));
  for (const module of ["nodenext", "preserve"]) {
    const flags = `--strict --noEmit --skipLibCheck false --target es2022 --module ${module} typed.ts`;
    assert.equal(node(inCheckout("node_modules/typescript/bin/tsc"), ...flags.split(" ")), "");
  }
});

test("each example of the docs prints what its comments say", () => {
  for (const code of ["docs/javascript.md", "README.md"].flatMap((file) => examples(file, "js"))) {
    const expected = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((line) => `${line[1]}\n`);
    assert.equal(node(write("example.js", code)), expected.join(""), code);
  }
});

test("the docs' page runs from a plain module script", async (t) => {
  write("plain.html", examples("docs/javascript.md", "html")[0]);
  await expect((await open(t, "plain.html")).locator("svg #solution path")).toBeVisible(PATIENCE);
});

test("both entries run from a bundle, as a module or as a classic script", async (t) => {
  for (const [name, format, type] of [
    ["mazewright", "iife", ""],
    ["mazewright/full", "esm", "module"],
  ]) {
    const app = `import { generate } from "${name}"; document.title = generate({ seed: 7 }).fingerprint;`;
    buildSync({
      entryPoints: [write("app.js", app)],
      bundle: true,
      minify: true,
      format,
      outfile: inProject("bundle.js"),
    });
    write("bundled.html", `<!doctype html><script type="${type}" src="bundle.js"></script>`);
    await expect(await open(t, "bundled.html")).toHaveTitle(generate({ seed: 7 }).fingerprint, PATIENCE);
  }
});

test("the sketch carves, and then solves", async (t) => {
  const [ACTIVE, ROUTE] = [0xfca311, 0xef476f];
  const page = await open(t, "sketch.html");
  await expect.poll(() => pixels(page, ACTIVE), PATIENCE).toBeGreaterThan(10_000);
  await page.screenshot({ path: `${SHOTS}/sketch-carving.png` });
  await expect(page.locator("canvas")).toContainText(/solved in \d+ moves/, PATIENCE);
  assert.ok((await pixels(page, ROUTE)) > 2000);
  await page.screenshot({ path: `${SHOTS}/sketch-solved.png` });
});

const KEYS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };

/** The keys that win this game or lose it, by a search over all of its states. */
function keysToEnd(maze, wins) {
  const home = maze.goalCells[0];
  const cells = [...new Set(maze.passages())].filter((cell) => cell !== maze.startCell && cell !== home);
  const coins = cells.filter((cell) => maze.neighbours(cell).length === 1).slice(0, 5);
  const [queue, seen] = [[{ player: maze.startCell, ghost: home, coins, keys: [] }], new Set()];
  for (const state of queue) {
    for (const [heading, key] of Object.entries(KEYS)) {
      const player = maze.next(state.player, heading);
      if (player === undefined) continue;
      const next = {
        ...state,
        player,
        coins: state.coins.filter((it) => it !== player),
        keys: [...state.keys, key],
      };
      const isHome = player === home && next.coins.length === 0;
      if (next.keys.length % 3 === 0 && player !== next.ghost && !isHome) {
        next.ghost = maze.solve({ start: maze.address(next.ghost), goal: maze.address(player) }).cells[1];
      }
      const isCaught = next.ghost === player;
      if (wins ? isHome && !isCaught : isCaught) return next.keys;
      const name = [player, next.ghost, next.keys.length % 3, next.coins].join();
      if (!isCaught && !isHome && !seen.has(name)) queue.push(next);
      seen.add(name);
    }
  }
  assert.fail("the game cannot end so");
}

test("the game can be won and lost", async (t) => {
  const maze = generate({ size: "8x6", braid: 0.6, seed: 1 });
  const page = await open(t, "game.html?size=8x6&seed=1");
  for (const [wins, ending] of [
    [true, /^Home in \d+ moves/],
    [false, /^Caught/],
  ]) {
    await expect(page.getByRole("status")).toHaveText(/^Coins left: [1-5]/, PATIENCE);
    for (const key of keysToEnd(maze, wins)) await page.keyboard.press(key);
    await expect(page.getByRole("status")).toHaveText(ending);
    await page.keyboard.press("Enter");
  }
});

test("the game draws any grid", async (t) => {
  for (const grid of ["square", "polar"]) {
    const page = await open(t, `game.html?grid=${grid}&seed=2`);
    await expect.poll(() => pixels(page, 0xfdf6e3), PATIENCE).toBeGreaterThan(5000);
    await page.screenshot({ path: `${SHOTS}/game-${grid}.png` });
  }
});
