/** The dialog that saves the maze in any format, with a preview. */
import type { App } from "../app.ts";
import { button, byId, part, setText } from "../dom.ts";
import { attempt, Engine } from "../engine/engine.ts";
import type { Attachments, Saving } from "../engine/worker.ts";
import { blobOf, showImage } from "../files.ts";
import { Form, type Group } from "../panels/form.ts";
import { ATTACHMENT_GROUP, ATTACHMENT_KEYS, attach } from "./attachments.ts";
import { Saver } from "./saving.ts";

/** With more cells, drawing a preview would take longer than it is worth. */
const MOST_PREVIEWED_CELLS = 40_000;
const MOST_PREVIEWED_TEXT = 20_000;

const PICTURES = ["svg", "png", "pdf", "gif"];
const SOLIDS = ["stl", "dxf"];
/** The formats that each option means something to, where they are not just the pictures. */
const APPLIES: Record<string, string[]> = {
  "cell-size": [...PICTURES, ...SOLIDS, "tiled"],
  "wall-width": [...PICTURES, ...SOLIDS],
  solution: ["svg", "png", "pdf", "text", "ascii", "blocks", "maze", "graph", "tiled"],
  dpi: ["png"],
  "pixel-tiles": ["png"],
  corridor: ["blocks", "csv", "movingai", "tiled", "png"],
  paper: ["pdf"],
  poster: ["pdf"],
  duration: ["gif"],
  "wall-height": ["stl"],
  "floor-height": ["stl"],
};

function groups(app: App): Group[] {
  const rank = (name: string): number => [...PICTURES, "maze", name].indexOf(name);
  const formats = app.catalogue.formats.toSorted((a, b) => rank(a.name) - rank(b.name));
  const choices = formats.map(({ name, title }) => ({ name, title: `${name}: ${title}` }));
  choices.push({ name: "original", title: "png: The solution, drawn on your picture" });
  const half = { whole: false };
  const colour = { whole: false, unset: "ivory, #1c5bb8" };
  return [
    {
      fields: {
        format: { kind: "menu", choices, unset: "", whole: true },
        solution: { label: "With the solution" },
        theme: {},
        title: { whole: false, unset: "none" },
      },
    },
    {
      title: "Lines",
      fields: {
        look: {},
        joins: {},
        marks: {},
        "wall-width": { ...half, unset: "3, 0.5mm, 20%" },
        smooth: {},
        heat: {},
      },
    },
    {
      title: "Size",
      fields: {
        "cell-size": {},
        margin: half,
        dpi: { ...half, label: "DPI" },
        paper: {},
        poster: {},
        "pixel-tiles": {},
        corridor: {},
        duration: {},
        "wall-height": half,
        "floor-height": half,
      },
    },
    {
      title: "Colours",
      fields: {
        "background-colour": colour,
        "wall-colour": colour,
        "solution-colour": colour,
        "start-colour": colour,
        "goal-colour": colour,
      },
    },
    ATTACHMENT_GROUP,
  ];
}

export function setUpExport(app: App): void {
  const dialog = byId("export", HTMLDialogElement);
  const [previewer, attachments] = [new Engine(), {} as Attachments];
  const form: Form = new Form(part("export-fields"), app.catalogue.style, groups(app), (key) =>
    attach(app, form, attachments, key, preview),
  );
  const write = (engine: Engine, format: string): Promise<Saving[]> =>
    engine.call("write", app.doc, format, form.fragment(["format", ...ATTACHMENT_KEYS]), attachments);
  const saver = new Saver("export", (engine) => write(engine, form.value("format")));

  function preview(): void {
    const format = form.value("format");
    form.showOnly((key) => key === "format" || (APPLIES[key] ?? PICTURES).includes(format));
    const isSmall = (app.about?.cells ?? 0) <= MOST_PREVIEWED_CELLS || format === "original";
    previewer.interrupt();
    saver.say("");
    const work = async (): Promise<void> =>
      showPreview(
        isSmall
          ? (await write(previewer, ["pdf", ...SOLIDS].includes(format) ? "svg" : format))[0]
          : undefined,
      );
    setText(part("export-no-preview"), isSmall ? "" : "This maze is too large to preview.");
    void attempt(work, (message) => {
      showPreview(undefined);
      saver.say(message, true);
    });
  }

  button("copy-link", () => {
    const work = async (): Promise<void> => {
      await navigator.clipboard.writeText(location.href);
      saver.say("The link is copied.");
    };
    void attempt(work, () => saver.say("The link could not be copied: take it from the address bar.", true));
  });
  button("show-export", () => {
    const hasPicture = Boolean(app.about?.from_picture);
    form.fields
      .get("format")
      ?.refuse((format) =>
        format === "original" && !hasPicture ? "this maze is not from a picture" : undefined,
      );
    if (hasPicture || form.value("format") === "original")
      form.set("format", hasPicture ? "original" : "svg");
    dialog.showModal();
    preview();
  });
  dialog.addEventListener("close", () => previewer.stop());
}

function showPreview(file: Saving | undefined): void {
  const isPicture = file?.mediaType.startsWith("image/");
  showImage(byId("export-preview", HTMLImageElement), file && isPicture ? blobOf(file) : undefined);
  part("export-text").hidden = !file || Boolean(isPicture);
  if (file && !isPicture)
    setText(part("export-text"), new TextDecoder().decode(file.bytes.subarray(0, MOST_PREVIEWED_TEXT)));
}
