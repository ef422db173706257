// The glb, as Khronos's validator sees it, and as the page saves it.
import { validateBytes } from "gltf-validator";
import { expect, flags, mazewright, test } from "./page.ts";

const GRIDS = ["square", "hex", "triangle", "polar", "octagon", "cairo"];

test("a glb of any maze passes the validator", async () => {
  const recipes = [
    ...GRIDS.flatMap((grid) => [
      `grid=${grid}&size=1`,
      `grid=${grid}&size=6&levels=2&sparse=0.2&terrain=0.4`,
    ]),
    "size=12&weave=1&rooms=2&goal=3,3&goal=9,9",
    "size=12x6&wrap=x&levels=2&weave=1",
  ];
  for (const recipe of recipes) {
    const more = recipe.includes("wrap") ? ["--cylinder"] : [];
    const bytes = mazewright("generate", "--seed=1", "--format=glb", "--solution", ...more, ...flags(recipe));
    const { issues } = await validateBytes(new Uint8Array(bytes));
    expect(
      issues.messages.filter(({ severity }) => severity < 2),
      recipe,
    ).toEqual([]);
  }
});

test("the page previews a glb in metres, and saves the command line's bytes", async ({ maze, page }) => {
  const recipe = "grid=polar&size=3&seed=2";
  await maze.open(recipe);
  const { name, bytes } = await maze.download("glb");
  expect(name).toBe("maze-2.glb");
  expect(bytes.equals(mazewright("generate", "--format=glb", ...flags(recipe)))).toBe(true);
  await page.locator("#show-export").click();
  await expect(page.locator("#export")).toContainText(/× 2\.7 m/);
});
