import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, flags, mazewright, test } from "./page.ts";

test("a link and the same flags give the same maze and the same outcome", async ({ maze }) => {
  const links = [
    ["size=20x20&generator=prim&seed=7", "bfs"],
    ["seed=5", "astar"],
    ["size=9&grid=polar&generator=wilson&seed=2&braid=0.5", "tremaux"],
    ["mask-text=Hi&grid=cairo&seed=9", "dfs"],
    ["size=8x8&levels=2&weave=0.6&seed=4&braid=0.3", "genetic"],
  ];
  await maze.open();
  for (const [recipe, solver] of links) {
    await maze.follow(`${recipe}&solver=${solver}&speed=instant`);
    const { moves } = JSON.parse(
      mazewright("solve", "--json", `--solver=${solver}`, ...flags(recipe)).toString(),
    );
    await expect(maze.status).toHaveText(`Solved in ${moves} moves`);
    expect((await maze.download("graph")).bytes).toEqual(
      mazewright("generate", "--format=graph", ...flags(recipe)),
    );
  }
});

test("every promised recipe has its fingerprint in the browser", async ({ maze }) => {
  test.slow();
  const table = readFileSync(
    new URL("../../crates/mazewright/tests/fingerprints.tsv", import.meta.url),
    "utf8",
  );
  const rows = table
    .split(/\r?\n/)
    .filter((line) => line.includes("\t"))
    .map((line) => line.split("\t"));
  expect(rows.length).toBeGreaterThan(50);
  await maze.open("size=1&speed=instant");
  for (const [recipe, fingerprint] of rows) {
    await maze.follow(`${recipe}&speed=instant`);
    await expect(maze.stage, recipe).toHaveAttribute("data-fingerprint", fingerprint.padStart(16, "0"));
  }
});

test("the smallest mazes, and a solver that gives up, are told plainly", async ({ maze }) => {
  await maze.open("size=1x1&speed=instant");
  await expect(maze.status).toHaveText("Solved in 0 moves");
  await maze.follow("size=1x6&speed=instant");
  await expect(maze.status).toHaveText("Solved in 5 moves");
  await maze.follow("size=30&max-steps=10&speed=instant");
  await expect(maze.status).toHaveText("Gave up after 10 steps");
});

test("a damaged link says what is wrong, and leaves the page usable", async ({ maze }) => {
  const bomb = deflateSync(Buffer.alloc(100_000_000)).toString("base64url");
  const links: [string, RegExp][] = [
    ["size=0x5", /^Size cannot be "0x5"/],
    ["generator=prum", /"prum": use backtracker/],
    ["sise=20", /no setting "sise"/],
    ["size=5&start=9,9", /off the grid/],
    ["grid=polar&generator=sidewinder", /backtracker/],
    ["speed=warp", /^Speed cannot be "warp"/],
    ["mode=race&race=bfs", /two to four/],
    ["size=4097x4096", /the limit is 16,777,216/],
    ["size=4000000000x4000000000", /the limit is 16,777,216/],
    ["size=99999999999999999999999", /the limit is/],
    ["maze=eJwrSS0uAQAEXQ", /damaged/],
    [`maze=${bomb}`, /the limit is/],
    ["file=big.png", /open the file again/],
    ["seed=%E0%A4%A", /^Seed cannot be/],
  ];
  await maze.open("braid=2");
  await expect(maze.status).toHaveText(/^Braid cannot be "2"/);
  for (const [fragment, message] of links) {
    await maze.follow(fragment);
    await expect(maze.status).toHaveText(message);
  }
  await maze.button("New maze").click();
  await expect.poll(() => maze.key("seed")).toMatch(/^\d+$/);
  await maze.button("Skip to the end").click();
  await expect(maze.status).toHaveText(/^Solved/);
});

test("Back and Forward move between mazes", async ({ maze }) => {
  await maze.open("size=10x10&seed=7&speed=instant");
  await expect(maze.status).toHaveText(/^Solved/);
  const first = await maze.stage.getAttribute("data-fingerprint");
  await maze.button("New maze").click();
  await expect.poll(() => maze.key("seed")).not.toBe("7");
  await expect(maze.status).toHaveText(/^Solved/);
  const second = await maze.stage.getAttribute("data-fingerprint");
  expect(second).not.toBe(first);
  await maze.page.goBack();
  await expect(maze.stage).toHaveAttribute("data-fingerprint", first);
  await maze.page.goForward();
  await expect(maze.stage).toHaveAttribute("data-fingerprint", second);
});

test("text stays text", async ({ maze }) => {
  const markup = `<img src=x onerror=alert(1)><script>")`;
  const elements = maze.page.locator("img:not([id]), script");
  await maze.open(`generator=${encodeURIComponent(markup)}`);
  await expect(maze.status).toContainText("<img src=x onerror=alert(1)><script>");
  await maze.follow(`file=${encodeURIComponent(markup)}`);
  await expect(maze.status).toContainText("<img src=x");
  await maze.follow(`mask-text=${encodeURIComponent("<b>")}`);
  await maze.openFile(markup, "S.\n#G\n..\n");
  await maze.expectKey("file", markup);
  await maze.button("Download").click();
  await maze.type("title", markup);
  expect((await maze.saved("#export-save")).bytes.toString()).toContain("&lt;script&gt;");
  await expect(elements).toHaveCount(4);
});

test("a maze at the page's limit opens, and can be left while it is being carved", async ({ maze }) => {
  await maze.open("size=4096x4096&seed=1");
  await expect(maze.status).toHaveText("Carving…");
  await maze.follow("size=4x1&speed=instant");
  await expect(maze.status).toHaveText("Solved in 3 moves");
});

test("every mode runs without the whole module, and a file needs it", async ({ maze }) => {
  await maze.open("size=4x1&speed=instant");
  await maze.page.locator("#whole-module").evaluate((script) => script.replaceChildren("((((("));
  for (const mode of ["Learn", "Race", "Edit", "Play", "Watch"]) {
    await maze.button(mode).click();
    await expect(maze.button(mode)).toHaveAttribute("aria-pressed", "true");
  }
  await expect(maze.status).toHaveText("Solved in 3 moves");
  await maze.openFile("row.txt", "#####\n#S G#\n#####\n");
  await expect(maze.status).toHaveClass(/error/);
});
