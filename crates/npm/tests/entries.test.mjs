// What only the full entry has, and how the main one refuses it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import { entry, inCheckout, write } from "./installed.mjs";

const [main, full] = [await entry("mazewright"), await entry("mazewright/full")];
const RECIPE = { size: "9x6", seed: 3 };
const maze = full.generate(RECIPE);
const png = maze.bytes({ format: "png" });
const head = (bytes) => Buffer.from(bytes.subarray(0, 4)).toString("latin1");

test("what the main entry leaves out, it names the full one for, and that has it", () => {
  const tiled = maze.files("maze.tmj")[0].bytes;
  const font = readFileSync(inCheckout("crates/formats/fonts/Nunito-Bold.ttf"));
  const works = [
    ...["png", "pdf", "gif", "stl", "dxf", "glb"].map(
      (format) => (it) => it.generate(RECIPE).bytes({ format }),
    ),
    (it) => it.generate(RECIPE).files("maze.tmj"),
    (it) => it.generate(RECIPE).svg({ startFigure: "rabbit" }),
    (it) => it.generate(RECIPE).svg({ goalIcon: png }),
    (it) => it.generate(RECIPE).svg({ title: "Hi", font }),
    (it) => it.generate({ mask: png, size: 40, onNote() {} }),
    (it) => it.generate({ maskText: "Zoë" }),
    (it) => it.read(png),
    (it) => it.read(maze.svg()),
    (it) => it.read(tiled),
    (it) => it.read(readFileSync(inCheckout("crates/formats/tests/text/version-1/run.mazerun"))).solve(),
    (it) => it.read(Buffer.from(`\uFEFF${maze}`, "utf16le")),
  ];
  for (const work of works) {
    assert.throws(() => work(main), { kind: "left-out", message: /"mazewright\/full"/ }, String(work));
    assert.ok(work(full));
  }
});

test("the full entry solves a picture, and draws on it", () => {
  for (const picture of [png, maze.svg()]) assert.equal(full.read(picture).solve().moves, maze.solve().moves);
  const [solved] = full.read(png).files("solved.jpg");
  assert.deepEqual([solved.mediaType, ...solved.bytes.subarray(0, 2)], ["image/jpeg", 0xff, 0xd8]);
  assert.throws(() => maze.text({ format: "png" }), /bytes\(\)/);
});

test("files come with those that belong beside them", () => {
  const names = (files) => files.map(({ name, bytes }) => [name, head(bytes)]);
  assert.deepEqual(names(maze.files("cave.tmj")).at(-1), ["cave-tiles.png", "\x89PNG"]);
  assert.deepEqual(
    names(full.book("book.pdf", { count: 2, size: 6, answers: "separate", seed: 1, onNote() {} })),
    [
      ["book.pdf", "%PDF"],
      ["book-answers.pdf", "%PDF"],
    ],
  );
});

test("a maze passes from one entry to the other", () => {
  const small = main.generate({ grid: "polar", size: 5, terrain: 0.3 });
  assert.equal(full.read(small).fingerprint, small.fingerprint);
});

test("an error that nothing catches is printed in a few lines", () => {
  const program = write("careless.js", 'import { generate } from "mazewright"; generate({ size: 0 });');
  const { stderr } = spawnSync(process.execPath, [program], { encoding: "utf8" });
  assert.match(stderr, /MazeError: .*size/);
  assert.ok(stderr.length < 3000, `${stderr.length} characters`);
});

test("a newcomer's slips are named", () => {
  assert.throws(() => main.read("mazes/first.txt"), { kind: "bad-value", message: /opens no file/ });
  assert.throws(() => maze.cell(1, 1), { kind: "bad-value", message: /\[column, row\]/ });
  assert.equal(inspect(maze), "Maze { 9x6 square }");
  const room = ["000000", "001100", "001100", "001100", "000000"].map((row) => [...row].map(Number));
  assert.equal(main.read(room, { wallValue: 1 }).solve().moves, 9);
});
