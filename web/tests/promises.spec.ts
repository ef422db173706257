// The keys that a release took in a link. Add to them at each release, and change no row.
import { expect, test } from "./page.ts";

const PACKED =
  "eJwdjLsOgzAMRfd-hucMVA2thMQ_dOuAGNzUiqJWhNrpQyD-nQuL7XOudWf6ilrKAzVHRyohjULNTJYmbKr_nhxFGUS5ZIW5c3gWxRBFYiIPyAst-NK03fb-sMqW7RVd7XwPKKwFVLkKFDO_DNR5d-rBI5txFCg63wJff21Ly2EFSQ8wtQ";

/** Keys that name a maze, and the fingerprint that the release gave it. */
const MAZES = [
  ["size=7x5&grid=hex&generator=prim&seed=3", "87db54b491574d67"],
  ["difficulty=easy&seed=3", "70b78034981d7df2"],
  ["size=12&shape=heart&levels=2&seed=3", "e6433b8553b61604"],
  ["mask-text=Hi&seed=3", "2921f58eea0cdab6"],
  ["mask=7x3.0.2.3.4.3.4.3.2&size=8&seed=3", "a82700f2e9a5ff0f"],
  ["size=12&wrap=x&braid=0.5&weave=0.5&rooms=1&sparse=0.1&seed=3", "baacdc5ec8aa3b88"],
  [
    "size=9&generator=growing-tree&mix=oldest%3D1%2Cnewest%3D5&bias=down&straight=0.5&seed=3",
    "b65af0f02ed219dd",
  ],
  ["size=8&unicursal=true&seed=3", "4e4f05881a51e279"],
  ["size=8&ends=longest&seed=3", "a631f4523317b57b"],
  ["size=8&start=1,2&goal=5,5&goal=6,1&seed=3", "4c9586c8088602a4"],
  [`maze=${PACKED}`, "1ab20cbb30ebbff1"],
  ["seed=2&reveal-text=HI", "266047edf45b1ce1"],
  ["seed=2&difficulty=easy&reveal-shape=heart", "130869e76fdd57cd"],
  ["size=21x17&seed=2&reveal=3x3.1.1.1.3.1.1.1", "fd9d56ea186b7e1c"],
  ["size=12x9&terrain=0.4&braid=0.5&seed=3", "8f48e27abdec09f0"],
  ["size=9x7&blocked=true&braid=0.5&seed=3", "03a94df3064c962a"],
  ["size=9x7&chunk=-3,5&seed=3", "c320b0791e14f7fc"],
];

/** Keys that change only how the maze is solved, read or shown. The address keeps each. */
const SETTINGS = [
  "solver=wall-follower&hand=right&max-steps=9000",
  "solver=genetic&population=50&mutation=0.5&generations=900&fitness=closeness",
  "from=blocks&wall-value=X&no-diagonal=1",
  "picture=lattice&walls=dark&gap=2&two-tone=1",
  "heat=1&embed=1&speed=500",
  "mode=learn",
  "mode=race&race=bfs,dfs",
  "mode=edit",
  "mode=play&fog=1",
  "mode=code&code=function+solve(){}&expect=legal",
  "mode=race&race=bfs,code&code=function+solve(){}",
  "solver=micromouse&prove-shortest=1",
  "start-marker=A&goal-marker=B",
  "mode=play&chunk=-1,2&endless=1,3&scenery=neon&view=inside",
  "book-for=teens&book-count=30",
];

test("every released key of a recipe gives the maze that it gave", async ({ maze }) => {
  await maze.open("size=1");
  for (const [fragment, fingerprint] of MAZES) {
    await maze.follow(`${fragment}&speed=instant`);
    await expect(maze.stage, fragment).toHaveAttribute("data-fingerprint", fingerprint);
  }
});

test("every other released key is taken, and kept", async ({ maze }) => {
  for (const fragment of SETTINGS) {
    await maze.open(`size=4&seed=1&${fragment}`);
    // The page writes a link back with the size in full, and without any key that it did not take.
    await maze.expectKey("size", "4x4");
    for (const [key, value] of new URLSearchParams(fragment)) expect(maze.key(key), key).toBe(value);
  }
  await maze.open("size=4&seed=1&no-such-key=1");
  await expect(maze.status).toContainText("no-such-key");
  expect(maze.key("no-such-key")).toBeNull();
});

test("a link still names the file that its maze came from", async ({ maze }) => {
  await maze.open(`maze=${PACKED}&file=garden.maze&mode=watch&speed=instant`);
  await expect(maze.status).toHaveText(/^Solved/);
  expect(maze.key("file")).toBe("garden.maze");
});
