import { expect, flags, mazewright, test } from "./page.ts";

const BLOCKS = "#######\n#S..#.#\n###.#.#\n#....G#\n#######\n";
const RECIPE = "size=10x8&seed=7";

test("a maze comes in by picker, drop and paste", async ({ maze, context }) => {
  await maze.open("speed=instant");
  await maze.openFile("blocks.txt", BLOCKS);
  await expect(maze.status).toHaveText("Solved in 6 moves");
  await expect(maze.page.locator("#notice")).toContainText("blocks");
  await maze.drop("cut.txt", BLOCKS.replace("###.#.#", "#####.#"));
  await expect(maze.status).toHaveText("No path");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await maze.page.evaluate(() => navigator.clipboard.writeText("+--+--+--+\n|S      G|\n+--+--+--+\n"));
  await maze.page.keyboard.press("ControlOrMeta+v");
  await expect(maze.status).toHaveText("Solved in 2 moves");
});

test("an opened maze takes any solver, and its link needs no file", async ({ maze }) => {
  await maze.open("speed=instant");
  await maze.openFile("blocks.txt", BLOCKS);
  await maze.expectKey("file", "blocks.txt");
  await maze.button("Settings").click();
  await maze.field("solver").selectOption("flood");
  await expect(maze.page.getByLabel("Legend")).toContainText("Flooded");
  await maze.open(new URL(maze.page.url()).hash.slice(1));
  await expect(maze.status).toHaveText("Solved in 6 moves");
});

test("a map with diagonals greys out the solvers that cannot take them", async ({ maze }) => {
  await maze.open("speed=instant");
  await maze.openFile("open.map", "type octile\nheight 3\nwidth 3\nmap\n...\n...\n...\n");
  await expect(maze.status).toHaveText("Solved in 2 moves");
  await maze.button("Settings").click();
  await expect(maze.field("solver").locator("[value=bfs]")).toBeDisabled();
  await maze.unfold("How the file is read");
  await maze.field("no-diagonal").check();
  await expect(maze.status).toHaveText("Solved in 4 moves");
});

test("a file that is no maze gives a message, and the maze stays", async ({ maze }) => {
  await maze.open(`${RECIPE}&speed=instant`);
  await maze.openFile("notes.txt", "Dear all,\nthis is not a maze.\n");
  await expect(maze.status).toHaveClass("error");
  expect(maze.key("seed")).toBe("7");
  await maze.button("Restart").click();
  await expect.poll(() => maze.step()).toBe(0);
});

test("a picture of a square maze is read as that maze", async ({ maze }) => {
  const { moves } = JSON.parse(mazewright("solve", "--json", ...flags(RECIPE)).toString());
  await maze.open("size=2&speed=instant");
  await maze.drop("maze.png", mazewright("generate", "--format=png", ...flags(RECIPE)), "image/png");
  await expect(maze.status).toHaveText(`Solved in ${moves} moves`);
});

test("a drawing with no ends takes them from two clicks, and its path keeps off the walls", async ({
  maze,
}) => {
  const circle = (radius: number) =>
    `M${150 - radius} 150a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  await maze.open("size=2&speed=instant");
  await maze.openFile(
    "rings.png",
    await maze.png(300, `${circle(140)}M135 55A96 96 0 1 0 165 55M135 200A52 52 0 1 1 165 200`, 5),
  );
  await expect(maze.status).toContainText("Click the start");
  const at = await maze.screen(300, 300);
  // Ends that will not do are asked for again.
  for (const corner of [at(1, 1), at(298, 298)]) await maze.page.mouse.click(...corner);
  await expect(maze.status).toHaveText(/outside.*Click the start/);
  await maze.page.mouse.click(...(await maze.screen(300, 300))(150, 75));
  await expect(maze.status).toHaveText("Now click the goal.");
  await maze.page.mouse.click(...(await maze.screen(300, 300))(150, 150));
  await expect(maze.status).toHaveText(/^Solved in \d{2,} moves$/);
  expect((await maze.download("original")).bytes.readUInt32BE(16)).toBe(300);

  // The way round is 74 pixels from the centre, midway between two rings.
  const shown = await maze.screen(300, 300);
  const sides = await Promise.all([76, 224].map((x) => maze.colourAt(shown(x, 150))));
  expect(sides).toContain("#d9560b");
});

test("every format downloads as the command line writes it", async ({ maze }) => {
  await maze.open(`${RECIPE}&speed=instant`);
  const { formats } = JSON.parse(mazewright("list", "--json").toString());
  // A maz file holds only a contest's sizes, and is tried with those.
  for (const { name } of formats.filter(({ name }) => name !== "maz")) {
    const { bytes } = await maze.download(name);
    // A Tiled map names its tileset, which the command line names after the map.
    if (name === "tiled") expect(JSON.parse(bytes.toString()).width).toBe(21);
    else expect(bytes.equals(mazewright("generate", `--format=${name}`, ...flags(RECIPE))), name).toBe(true);
  }
});

test("the drawing options reach the preview and the file", async ({ maze }) => {
  await maze.open(`${RECIPE}&speed=instant`);
  await maze.button("Download").click();
  const preview = maze.page.getByAltText("Preview of the download");
  await expect(preview).toBeVisible();
  const plain = await preview.getAttribute("src");
  await maze.field("theme").selectOption("blueprint");
  await maze.page.getByLabel("With the solution").check();
  await maze.unfold("Lines");
  await maze.type("wall-width", "5");
  await expect(preview).not.toHaveAttribute("src", plain);
  const { name, bytes } = await maze.saved("#export-save");
  expect(name).toBe("maze-7-solved.svg");
  expect(bytes).toEqual(
    mazewright(
      "generate",
      "--format=svg",
      "--solution",
      "--theme=blueprint",
      "--wall-width=5",
      ...flags(RECIPE),
    ),
  );

  await maze.unfold("Icons and font");
  await maze.choose(maze.field("start-icon"), "dot.png", await maze.png(16, "M2 2h12v12z"));
  await expect(maze.field("start-icon")).toHaveText("Remove");
  expect((await maze.saved("#export-save")).bytes.toString()).toContain("<image");
  await maze.type("wall-width", "thick");
  await expect(maze.page.locator("#export-message")).toContainText('cannot be "thick"');
});

test("an SVG is read, and a PDF asks for a picture of its page", async ({ maze }) => {
  const { moves } = JSON.parse(mazewright("solve", "--json", ...flags(RECIPE)).toString());
  await maze.open("size=2&speed=instant");
  await maze.openFile("maze.svg", mazewright("generate", "--format=svg", ...flags(RECIPE)));
  await expect(maze.status).toHaveText(`Solved in ${moves} moves`);
  await maze.openFile("maze.pdf", mazewright("generate", "--format=pdf", ...flags(RECIPE)));
  await expect(maze.status).toHaveText(/^Cannot open maze\.pdf: .*picture/);
});

test("a picture is shown turned as it is read", async ({ maze }) => {
  await maze.open("size=2&speed=instant");
  // Two rings, of which the inner has its gap at the top.
  const png = await maze.png(
    300,
    "M10 150a140 140 0 1 0 280 0a140 140 0 1 0 -280 0M135 55A96 96 0 1 0 165 55M135 200A52 52 0 1 1 165 200",
    9,
  );
  const plain = Buffer.from(
    await maze.page.evaluate(
      async (bytes) => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
        canvas.getContext("2d").drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return canvas.toDataURL("image/webp", 1).split(",")[1];
      },
      [...png],
    ),
    "base64",
  );
  // The header gains the flag for EXIF, whose one tag says to turn a quarter clockwise.
  const exif = Buffer.from("455849461a00000049492a0008000000010012010300010000000600000000000000", "hex");
  const turned = Buffer.concat([plain, exif]);
  expect(turned.toString("latin1", 12, 16)).toBe("VP8X");
  turned[20] |= 8;
  turned.writeUInt32LE(turned.length - 8, 4);
  await maze.openFile("turned.webp", turned);
  await expect(maze.status).toContainText("Click the start");
  const at = await maze.screen(300, 300);
  await expect.poll(() => maze.colourAt(at(55, 150))).toBe("#000000");
  expect([await maze.colourAt(at(150, 55)), await maze.colourAt(at(245, 150))]).toEqual([
    "#000000",
    "#ffffff",
  ]);
});

test("clicks on a lattice name its cells", async ({ maze }) => {
  await maze.open("size=2&speed=instant");
  const drawing = mazewright("generate", "--format=png", "--cell-size=20", "--margin=9", ...flags(RECIPE));
  await maze.openFile("maze.png", drawing);
  await maze.button("Pick the ends again").click();
  await expect(maze.status).toHaveText("Click the start.");
  const at = await maze.screen(220, 180);
  for (const point of [at(60, 40), at(120, 100)]) await maze.page.mouse.click(...point);
  await maze.expectKey("goal", "5,4");
  expect([maze.key("start"), maze.key("picture")]).toEqual(["2,1", null]);
});
