/** The dialog that saves the maze in any format, with a preview. */
import type { App } from "../app.ts";
import { button, byId, grouped, part, setText } from "../dom.ts";
import { attempt } from "../engine/engine.ts";
import type { Preview } from "../engine/worker.ts";
import { blobOf, showImage } from "../files.ts";
import { told } from "../notes.ts";
import { Form, type Group } from "../panels/form.ts";
import { laneMenu } from "../panels/lane.ts";
import { Attached } from "./attachments.ts";
import { Pager } from "./pager.ts";
import { Previewer } from "./previewer.ts";
import { Saver } from "./saving.ts";
import { copyLink } from "./share.ts";

/** With more cells, drawing a preview would take longer than it is worth. */
const MOST_PREVIEWED_CELLS = 40_000;
const MOST_PREVIEWED_TEXT = 20_000;
const FIRST_FORMATS = ["svg", "png", "pdf", "gif", "maze"];

function groups(app: App): Group[] {
  const rank = (name: string): number => [...FIRST_FORMATS, name].indexOf(name);
  const formats = app.catalogue.formats.toSorted((a, b) => rank(a.name) - rank(b.name));
  const choices = formats.map(({ name, title }) => ({ name, title: `${name}: ${title}` }));
  choices.push({ name: "original", title: "png: The solution, drawn on your picture" });
  choices.push({ name: "recording", title: "mazerun: The run of your own algorithm, to open again" });
  const half = { whole: false };
  return [
    {
      fields: {
        format: { kind: "menu", choices, unset: "", whole: true, help: "" },
        solution: { label: "With the solution", help: "" },
        theme: {},
        title: { whole: false, unset: "none" },
        cylinder: { label: "Roll it into a cylinder" },
        geometry: { label: "With centres and walls" },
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
        paper: { unset: "A4, turned to suit the maze" },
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
        "background-colour": {},
        "wall-colour": {},
        "solution-colour": {},
        "start-colour": {},
        "goal-colour": {},
      },
    },
    {
      title: "Figures, icons and font",
      fields: {
        "start-figure": { unset: "None" },
        "goal-figure": { unset: "None" },
        "start-icon": {},
        "goal-icon": {},
        font: {},
      },
    },
  ];
}

/** It returns what shows the dialog. */
export function setUpExport(app: App): () => void {
  const dialog = byId("export", HTMLDialogElement);
  const [previewer, attached] = [new Previewer(app), new Attached(app)];
  part("export-fields").append(laneMenu(app));
  const form: Form = new Form(part("export-fields"), app.catalogue.output, groups(app), (key) =>
    attached.change(form, key, refresh),
  );
  /** The settings that were last previewed, and the work of finding which have an effect. */
  let [previewed, settled] = ["", Promise.resolve()];

  const saver = new Saver("export", async (engine) => {
    await app.opened();
    if (form.fragment(() => true) !== previewed) refresh(false);
    await Promise.all([engine.call("beginExport", app.subject), settled]);
    return engine.call("write", form.fragment(), attached.shownIn(form));
  });

  const previewing = (work: () => Promise<void>): Promise<void> =>
    attempt(work, (message) => {
      showPreview(undefined, "");
      pager.count(1);
      saver.say(message, true);
    });
  const pager = new Pager("export", (page) => previewing(() => draw(page)));

  async function draw(page: number): Promise<void> {
    const preview = await previewer.call("preview", form.fragment(), attached.shownIn(form), page);
    pager.count(preview.pages);
    const [unit, each] = form.value("format") === "glb" ? ["m", 1000] : ["mm", 1];
    const size = preview.millimetres.map((length) => grouped(length / each)).join(" × ");
    const pages =
      form.value("format") === "pdf" ? `${preview.pages} ${preview.pages > 1 ? "pages" : "page"} of ` : "";
    showPreview(preview, size && `${pages}${size} ${unit}`);
    saver.say(told(preview.notes));
  }

  function refresh(outdates = true): void {
    if (outdates) saver.outdate();
    previewed = form.fragment(() => true);
    saver.say("");
    setText(part("export-caption"), "Working…");
    previewer.restart();
    // A value that is refused must not hide the field in which it can be mended.
    const inUse = previewer.call("exportSettings", previewed).catch(() =>
      previewer.call(
        "exportSettings",
        form.fragment((key) => ["format", "solution"].includes(key)),
      ),
    );
    settled = previewing(async () => {
      const keys = await inUse;
      form.showOnly((key) => keys.includes(key));
    });
    const isDrawn = (app.about?.cells ?? 0) <= MOST_PREVIEWED_CELLS || isOnPicture();
    if (isDrawn) void settled.then(() => previewing(() => draw(pager.page - 1)));
    else {
      showPreview(undefined, "This maze is too large to preview.");
      pager.count(1);
    }
  }

  function isOnPicture(): boolean {
    return Boolean(app.about?.from_picture) && ["original", "pdf"].includes(form.value("format"));
  }

  function suitMaze(): void {
    const hasPicture = Boolean(app.about?.from_picture);
    const formats = form.fields.get("format");
    const { hasRun } = app;
    formats?.refuse((format) => {
      if (format === "recording" && !hasRun) return "no code of your own has run on this maze";
      return format === "original" && !hasPicture ? "this maze is not from a picture" : undefined;
    });
    if (!hasRun && form.value("format") === "recording") form.set("format", "svg");
    if (hasPicture || form.value("format") === "original")
      form.set("format", hasPicture ? "original" : "svg");
    refresh();
  }

  form.whileTyping(
    () => form.fragment(() => true) !== previewed && refresh(),
    () => saver.outdate(),
  );
  button("copy-link", () => void copyLink(app.doc, (message, failed) => saver.say(message, failed)));
  app.on("subject", () => dialog.open && suitMaze());
  app.on("refused", (message) => dialog.open && saver.say(message, true));
  dialog.addEventListener("close", () => previewer.stop());
  return (): void => {
    dialog.showModal();
    suitMaze();
  };
}

function showPreview(preview: Preview | undefined, caption: string): void {
  const file = preview?.file;
  const isPicture = file?.mediaType.startsWith("image/");
  showImage(byId("export-preview", HTMLImageElement), file && isPicture ? blobOf(file) : undefined);
  part("export-text").hidden = !file || Boolean(isPicture);
  if (file && !isPicture)
    setText(part("export-text"), new TextDecoder().decode(file.bytes.subarray(0, MOST_PREVIEWED_TEXT)));
  setText(part("export-caption"), caption);
}
