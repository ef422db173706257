// A maze without end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { entry } from "./installed.mjs";

const { World, generate } = await entry("mazewright");

test("neighbours agree on their gates", () => {
  const world = new World({ size: [9, 6], generator: "prim" });
  const rows = (maze, wanted) => maze.gates.filter(({ side }) => side === wanted).map(({ cell }) => cell[1]);
  const [left, right] = [2n, 1n].map((before) => world.chunk(2n ** 63n - before, -5));
  assert.equal(rows(left, "east").length, 2);
  assert.deepEqual(rows(left, "east"), rows(right, "west"));
  assert.equal(generate({ ...world.recipe, chunk: [-1, 2] }).fingerprint, world.chunk(-1, 2).fingerprint);
  assert.throws(() => world.chunk(2 ** 60, 0), /exact/);
  assert.throws(() => new World({ grid: "hex" }), /hex/);
});
