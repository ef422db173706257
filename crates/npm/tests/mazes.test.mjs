// What both entries can do.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { entry, inCheckout } from "./installed.mjs";

const BIN = process.env.MAZEWRIGHT_BIN ?? inCheckout("target/debug/mazewright");
const cli = (args, input) => execFileSync(BIN, args.split(" "), { input, encoding: "utf8", stdio: "pipe" });
const quiet = { onNote() {} };

const rowsOf = (file) =>
  readFileSync(inCheckout(file), "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split("\t"));

/** A link's keys as options. */
function optionsOf(query) {
  const keys = new URLSearchParams(query);
  const camel = (key) => key.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries([...keys.keys()].map((key) => [camel(key), keys.getAll(key)]));
}

const chunks = (numbers, size) =>
  Array.from({ length: numbers.length / size }, (_, at) => [...numbers.subarray(at * size, (at + 1) * size)]);

/** Whether two lines cross, ends apart. */
function cross([ax, ay, bx, by], [cx, cy, dx, dy]) {
  const turn = (px, py, qx, qy, x, y) => (qx - px) * (y - py) - (qy - py) * (x - px);
  const splits = (one, other) => one * other < -1e-9;
  return (
    splits(turn(ax, ay, bx, by, cx, cy), turn(ax, ay, bx, by, dx, dy)) &&
    splits(turn(cx, cy, dx, dy, ax, ay), turn(cx, cy, dx, dy, bx, by))
  );
}

const lengthOf = (lines) => chunks(lines, 4).reduce((sum, [a, b, c, d]) => sum + Math.hypot(c - a, d - b), 0);
const pairKey = (a, b) => `${Math.min(a, b)}-${Math.max(a, b)}`;

for (const name of ["mazewright", "mazewright/full"]) {
  const { carve, catalogue, generate, MazeError, read } = await entry(name);
  const { grids, generators, solvers } = catalogue();
  const refuses = (work, kind, words) =>
    assert.throws(work, (error) => {
      assert.ok(error instanceof MazeError, error);
      assert.equal(error.kind, kind, error.message);
      assert.match(error.message, words);
      return true;
    });

  describe(name, () => {
    test("every fingerprint holds", () => {
      const rows = rowsOf("crates/mazewright/tests/fingerprints.tsv");
      assert.ok(rows.length > 200);
      for (const [query, fingerprint] of rows) {
        assert.equal(generate({ ...optionsOf(query), ...quiet }).fingerprint, fingerprint, query);
      }
    });

    test("every stored file opens as the maze that it was", () => {
      const folder = "crates/formats/tests/text/version-1";
      for (const [what, description, file] of rowsOf(`${folder}/files.tsv`)) {
        assert.equal(read(file, quiet).fingerprint, description.split(" ")[0], what);
      }
    });

    test("a solution, the measures and the files are the command line's", () => {
      const [maze, flags] = [
        generate({ size: "12x9", braid: 0.3, seed: 7 }),
        "--size 12x9 --braid 0.3 --seed 7",
      ];
      for (const { name: solver } of solvers.filter((it) => !it.name.startsWith("genetic"))) {
        const {
          notes: _,
          doubtful: __,
          ...expected
        } = JSON.parse(cli(`solve ${flags} --solver ${solver} --json`));
        const { cells, ...solution } = maze.solve({ solver });
        assert.deepEqual(solution, expected);
        assert.deepEqual(
          [...cells],
          solution.path.map((address) => maze.cell(address)),
        );
      }
      const measures = JSON.parse(cli(`analyze ${flags} --json`));
      assert.deepEqual([maze.analyze().deadEnds, maze.analyze().loops], [measures.dead_ends, measures.loops]);
      for (const format of ["text", "ascii", "blocks", "csv", "maze", "graph", "svg"]) {
        assert.equal(
          maze.text({ format, solution: true }),
          cli(`generate ${flags} --solution --format ${format}`),
        );
      }
      assert.equal(maze.svg({ wallColor: "navy" }), cli(`generate ${flags} --format svg --wall-colour navy`));
    });

    test("options take numbers, arrays and bigints", () => {
      const print = (options) => generate({ seed: 1, ...options }).fingerprint;
      assert.equal(print({ size: [9, 4] }), print({ size: "9x4" }));
      assert.equal(print({ seed: 2n ** 64n - 1n }), print({ seed: "18446744073709551615" }));
      assert.equal(print({ straight: true }), print({ straight: 0.75 }));
      assert.equal(print({ straight: false, unicursal: false, grid: undefined }), print({}));
      const ends = {
        start: [1, 2],
        goal: [
          [0, 0],
          [3, 3],
        ],
      };
      const maze = generate({ size: 5, ...ends });
      assert.deepEqual({ start: maze.start, goal: maze.goals }, ends);
      assert.equal(generate(maze.recipe).fingerprint, maze.fingerprint);
      assert.notEqual(generate().fingerprint, generate().fingerprint);
    });

    test("a solver takes ends and a seed of its own, and leaves the maze as it was", () => {
      const maze = generate({ size: 8, levels: 2, seed: 1 });
      const { fingerprint } = maze;
      const { path } = maze.solve({ start: [1, 2, 1], goal: [3, 3] });
      assert.deepEqual([path[0], path.at(-1), maze.fingerprint], [[1, 2, 1], [3, 3, 0], fingerprint]);
      const steps = (seed) => maze.solve({ solver: "random-mouse", seed }).steps;
      assert.equal(steps(5), steps(5));
      assert.notEqual(steps(5), steps(6));
      const { status, moves, cells } = read(["#####", "#S#G#", "#####"], quiet).solve();
      assert.deepEqual([status, moves, cells.length], ["no-path", null, 0]);
    });

    test("it reads text, bytes, rows and its own JSON", () => {
      const maze = generate({ size: "7x5", seed: 2 });
      for (const source of [
        String(maze),
        maze.bytes(),
        maze.bytes().buffer,
        `\uFEFF${maze}`,
        maze,
        JSON.stringify(maze),
      ]) {
        assert.equal(read(source).fingerprint, maze.fingerprint);
      }
      const { data, width, start, goals } = maze.tiles();
      for (const rows of [chunks(data, width), chunks(data, width).map((row) => Uint8Array.from(row))]) {
        assert.equal(read(rows, { start, goal: goals }).solve().moves, 2 * maze.solve().moves);
      }
    });

    test("tiles are those of the CSV, at any corridor", () => {
      const maze = generate({ size: "7x5", rooms: 1, seed: 3 });
      for (const corridor of [1, 3]) {
        const { data, width, height, start } = maze.tiles(corridor);
        const rows = maze.text({ format: "csv", corridor }).trim().split("\n");
        assert.deepEqual(
          chunks(data, width),
          rows.map((row) => row.split(",").map((it) => Number(it === "1"))),
        );
        assert.deepEqual([height, data[start[1] * width + start[0]]], [rows.length, 0]);
      }
    });

    test("a square maze has each of its walls once", () => {
      // Of the 7×6 + 8×5 edges, a tree opens one less than its cells, and the doors two.
      assert.equal(generate({ size: "7x5" }).walls().length / 4, 82 - 34 - 2);
    });

    for (const { name: grid } of grids) {
      test(`on ${grid}, the walls stand between the centres, and the route passes them`, () => {
        const maze = generate({
          grid,
          size: 9,
          shape: grid === "polar" ? undefined : "circle",
          seed: 4,
          ...quiet,
        });
        const [walls, centres, costs] = [chunks(maze.walls(), 4), chunks(maze.centres(), 2), maze.costs()];
        const cells = [...costs.keys()].filter((cell) => costs[cell] > 0);
        assert.deepEqual([centres.length, cells.length], [maze.slots, maze.analyze().cells]);
        assert.equal(centres.filter(([x]) => Number.isNaN(x)).length, maze.slots - cells.length);
        for (const [x, y] of chunks(maze.walls(), 2)) {
          assert.ok(x > -0.05 && y > -0.05 && x < maze.width + 0.05 && y < maze.height + 0.05);
        }
        for (const cell of cells) {
          assert.equal(maze.cellAt(...centres[cell]), cell);
          assert.equal(maze.cell(maze.address(cell)), cell);
          // Just beyond each edge lies a cell that a passage joins, or else there is a wall in the way.
          const corners = chunks(maze.outline(cell), 2);
          for (const [at, [x1, y1]] of corners.entries()) {
            const [x2, y2] = corners[(at + 1) % corners.length];
            const [x, y, scale] = [
              0.57 * x1 + 0.43 * x2,
              0.57 * y1 + 0.43 * y2,
              0.03 / Math.hypot(x2 - x1, y2 - y1),
            ];
            const [dx, dy] = [(y2 - y1) * scale, (x1 - x2) * scale];
            const other = maze.cellAt(x + dx, y + dy);
            if (other === undefined && [maze.startCell, ...maze.goalCells].includes(cell)) continue;
            const inTheWay = walls.filter((wall) => cross(wall, [x - dx, y - dy, x + dx, y + dy]));
            assert.equal(
              inTheWay.length,
              maze.neighbours(cell).includes(other) ? 0 : 1,
              `${cell} to ${other}`,
            );
          }
        }
        const solution = maze.solve();
        const route = maze.route(solution.cells);
        assert.ok(lengthOf(route) > solution.moves / 2);
        assert.ok(chunks(route, 4).every((line) => !walls.some((wall) => cross(wall, line))));
      });
    }

    test("the headings reach every neighbour, on every grid", () => {
      const flat = ["north", "south"].flatMap((it) => [it, `${it}-east`, `${it}-west`]);
      const headings = [...flat, "east", "west", "upstairs", "downstairs"];
      for (const { name: grid } of grids) {
        const maze = generate({ grid, size: 4, levels: 2, seed: 1 });
        for (let cell = 0; cell < maze.slots; cell++) {
          const reached = headings
            .map((heading) => maze.next(cell, heading))
            .filter((it) => it !== undefined);
          assert.deepEqual(new Set(reached), new Set(maze.neighbours(cell)));
        }
      }
    });

    test("the events of a carving add up to the maze that generate gives", () => {
      const recipes = generators.flatMap((it) =>
        it.grids.map((grid) => ({ generator: it.name, grid, size: it.name === "contest" ? 16 : 6 })),
      );
      for (const recipe of [...recipes, { size: 12, weave: 1, braid: 0.5, rooms: 1, sparse: 0.2 }]) {
        const [carving, open] = [carve({ ...recipe, seed: 5 }), new Set()];
        assert.equal(carving.maze.passages().length, 0);
        for (const events of carving) {
          for (const { type, cell, to } of events) {
            if (type === "opened" || type === "tunnelled") open.add(pairKey(cell, to));
            if (type === "closed") open.delete(pairKey(cell, to));
            if (type === "filled")
              for (const key of open) if (key.split("-").includes(`${cell}`)) open.delete(key);
          }
        }
        const maze = generate({ ...recipe, seed: 5 });
        assert.deepEqual(
          open,
          new Set(chunks(maze.passages(), 2).map(([a, b]) => pairKey(a, b))),
          JSON.stringify(recipe),
        );
        assert.deepEqual([carving.maze.fingerprint, carving.step()], [maze.fingerprint, undefined]);
      }
    });

    test("stepping a solver ends as running it does, and names only the maze's cells", () => {
      const maze = generate({ size: 6, braid: 0.3, seed: 6 });
      for (const { name: solver } of solvers) {
        const search = maze.search({ solver });
        assert.equal(search.solution, undefined);
        const events = [...search].flat();
        assert.ok(events.length > 0, solver);
        assert.ok(
          events.every(({ cell = 0, to = 0 }) => cell < maze.slots && to < maze.slots),
          solver,
        );
        assert.deepEqual(search.solution, maze.solve({ solver }));
      }
    });

    test("notes name options, and go to the console unless they are heard", (t) => {
      const [maze, warn, notes] = [generate({ size: 4 }), t.mock.method(console, "warn", () => {}), []];
      maze.text({ wallColour: "red", onNote: (note) => notes.push(note) });
      assert.deepEqual(
        notes.map((note) => note.kind),
        ["unused"],
      );
      assert.match(notes[0].message, /wallColour has no effect/);
      assert.equal(warn.mock.callCount(), 0);
      maze.search({ hand: "right" });
      assert.match(warn.mock.calls[0].arguments[0], /hand has no effect on bfs/);
    });

    test("a title stays text", () => {
      assert.match(generate().svg({ title: "<b>Zoë</b>" }), /&lt;b&gt;Zoë&lt;\/b&gt;<\/text>/);
    });

    test("bad input is refused by name, and the engine goes on", () => {
      const maze = generate({ size: 4, seed: 1 });
      refuses(() => generate({ generator: "prin" }), "bad-value", /"prin": use backtracker, prim/);
      refuses(() => generate({ sise: 4 }), "bad-value", /"sise": use size, .*maskText/);
      refuses(() => generate({ solver: "bfs" }), "bad-value", /"solver"/);
      refuses(() => generate(20), "bad-value", /must be an object/);
      refuses(() => generate({ size: { width: 3 } }), "bad-value", /size cannot be/);
      refuses(() => generate({ size: true }), "bad-value", /size takes a value/);
      refuses(() => generate({ seed: 2 ** 60 }), "bad-value", /bigint/);
      refuses(() => generate({ seed: 0.5 }), "bad-value", /whole number/);
      refuses(() => generate({ size: 100_000 }), "too-large", /400,000,000/);
      refuses(() => maze.solve({ size: 5 }), "bad-value", /"size"/);
      refuses(() => maze.solve({ solver: "all" }), "bad-value", /"all"/);
      refuses(() => maze.solve({ goal: [9, 9] }), "unsupported", /off the grid/);
      for (const cell of [-1, 16, 0.5, Number.NaN, 2 ** 32, null, "1", [0, 0]]) {
        refuses(() => maze.neighbours(cell), "bad-value", /cell/);
        refuses(() => maze.route([0, cell]), "bad-value", /cell/);
      }
      assert.deepEqual(
        [maze.cell([-1, 0]), maze.cell([2 ** 32, 0]), maze.cellAt(-3, 1)],
        [undefined, undefined, undefined],
      );
      refuses(() => maze.tiles(0), "bad-value", /corridor/);
      refuses(() => generate({ grid: "hex" }).tiles(), "unsupported", /square/);
      refuses(() => read(""), "unreadable", /empty/);
      refuses(() => read("no maze"), "unreadable", /./);
      refuses(() => read("maze.txt"), "bad-value", /opens no file/);
      for (const source of [undefined, null, 7, new Blob(["#"]), new URL("file:///maze.txt")]) {
        refuses(() => read(source), "bad-value", /text or bytes/);
      }
      assert.equal(maze.solve().status, "solved");
      maze.free();
      maze.free();
      refuses(() => maze.solve(), "unsupported", /freed/);
    });

    test("what is freed takes no memory", () => {
      const make = (count) => {
        for (let seed = 0; seed < count; seed++)
          generate({ size: 500, generator: "binary-tree", seed }).free();
        return process.memoryUsage().rss;
      };
      // Were they kept, these would take 50 MB.
      const before = make(2);
      assert.ok(make(200) - before < 25e6);
    });
  });
}
