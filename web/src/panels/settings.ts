/** The drawer that holds every setting of the maze and its solver. */
import type { App } from "../app.ts";
import { randomSeed, without } from "../doc.ts";
import { part } from "../dom.ts";
import type { Theme } from "../theme.ts";
import type { Setting } from "../types.ts";
import { Drawer } from "./drawer.ts";
import { Field } from "./field.ts";
import { bind, Form, type Group } from "./form.ts";
import { carveWith } from "./generator.ts";
import { changeMask, MASK_FIELDS, REVEAL_FIELDS } from "./mask.ts";
import { offerRecorded, solverChoices } from "./solver.ts";

/** After a change to one of these, an end that was placed by hand may be off the grid or in rock. */
const MOVES_ENDS = ["size", "levels", "ends", "difficulty", "sparse", "unicursal"];

function groups(app: App): Group[] {
  const { generators, solve, read } = app.catalogue;
  const plain = (settings: Setting[]): Group["fields"] =>
    Object.fromEntries(settings.map(({ key }) => [key, {}]));
  const fit = { icon: "fit", label: "Fit the size to the window", action: () => change(app, "size", "") };
  const draw = { icon: "dice", label: "Draw another seed", action: () => change(app, "seed", randomSeed()) };
  return [
    { title: "How the file is read", fields: plain(read) },
    {
      fields: {
        grid: { unset: "" },
        size: { whole: false, unset: "30x20", extra: fit },
        generator: { choices: generators, unset: "", whole: true, help: "" },
        solver: {
          kind: "menu",
          label: "Solver",
          choices: solverChoices(app),
          unset: "",
          whole: true,
          help: "",
        },
        difficulty: { unset: "Any" },
        seed: { whole: false, unset: "random", extra: draw },
        braid: {},
        terrain: {},
      },
    },
    {
      title: "Shape",
      fields: {
        shape: { label: "Shape or silhouette", unset: "None" },
        wrap: { unset: "None" },
        ...MASK_FIELDS,
        levels: { unset: "1" },
        weave: {},
        chunk: { label: "Chunk of an endless maze", whole: true, unset: "x,y" },
      },
    },
    { title: "Hidden picture", fields: REVEAL_FIELDS },
    {
      title: "Texture",
      fields: { bias: {}, straight: {}, mix: {}, rooms: { unset: "0" }, sparse: {}, unicursal: {} },
    },
    {
      title: "Start and goal",
      fields: {
        ends: { whole: true },
        start: { whole: false, unset: "column,row" },
        goal: { whole: false, unset: "column,row …" },
        blocked: {},
      },
    },
    { title: "Solver options", fields: plain(solve.filter(({ key }) => key !== "solver")) },
  ];
}

function change(app: App, key: string, value: string): void {
  const { about, catalogue } = app;
  const isIn = (settings: Setting[]): boolean => settings.some((setting) => setting.key === key);
  const ends = without(["start", "goal"]);
  if (!about || changeMask(app, key, value)) return;
  if (key === "start" || key === "goal") {
    const cells = value.replaceAll(/\s*,\s*/g, ",").split(/[\s;]+/);
    app.change({ [key]: cells }, "solving");
  } else if (key === "solver" || (isIn(catalogue.solve) && key !== "seed"))
    app.change({ [key]: value }, "solving");
  else if (isIn(catalogue.read)) app.change({ [key]: value, ...ends });
  else if (key === "generator") carveWith(app, value);
  else if (key === "grid") {
    // A size means something else on each grid, so the count of cells is what is kept.
    app.attempt(async () => {
      const size = await app.engine.call("sizeFor", value, about.area, app.room(app.doc).aspect);
      app.carve({ grid: value, size: about.has_natural_size ? undefined : size, ...ends });
    });
  } else {
    const resized = key === "difficulty" && { size: undefined };
    // The first solver is blind to terrain, so the engine chooses again.
    const solver = key === "terrain" && app.value("solver") === "bfs" && { solver: undefined };
    app.carve({ [key]: value, ...resized, ...solver, ...(MOVES_ENDS.includes(key) && ends) });
  }
}

export function setUpSettings(app: App, theme: Theme): void {
  const { recipe, solve, read } = app.catalogue;
  const form = new Form(part("settings-fields"), [...recipe, ...solve, ...read], groups(app), (key, value) =>
    change(app, key, value),
  );
  for (const field of form.fields.values()) bind(app, field);
  const isForFile = (key: string): boolean => read.some((setting) => setting.key === key);
  app.on("described", (about) => {
    form.showOnly((key) => (isForFile(key) ? Boolean(app.doc.file) : !about.unused.includes(key)));
    offerRecorded(form.fields.get("solver"), about);
  });

  const choices = [
    { name: "light", title: "Light" },
    { name: "dark", title: "Dark" },
  ];
  const colours = new Field(
    { key: "colours", label: "Colours", kind: "menu", unset: "As the system", choices, whole: true },
    (choice) => theme.choose(choice),
  );
  colours.value = theme.choice;
  part("page-fields").append(colours.element);
  new Drawer("settings");
}
