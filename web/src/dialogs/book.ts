/** The dialog that makes a puzzle book. */
import type { App } from "../app.ts";
import { randomSeed } from "../doc.ts";
import { button, byId, clamp, part, setText } from "../dom.ts";
import { attempt, Engine } from "../engine/engine.ts";
import type { Attachments } from "../engine/worker.ts";
import { showImage } from "../files.ts";
import { Form, type Group } from "../panels/form.ts";
import { ATTACHMENT_GROUP, ATTACHMENT_KEYS, attach } from "./attachments.ts";
import { Saver } from "./saving.ts";

/** The first puzzle, after the title page and the copyright page. */
const FIRST_SHOWN = 3;

function groups(app: App): Group[] {
  const levels = app.catalogue.recipe.find(({ key }) => key === "difficulty")?.choices ?? [];
  const ranges = levels.flatMap((first, index) =>
    levels.slice(index).map((last) => (first === last ? [first] : [first, last])),
  );
  const choices = ranges.map((range) => ({ name: range.join(".."), title: range.join(" to ") }));
  const half = { whole: false };
  return [
    {
      fields: {
        title: { whole: false, unset: "Mazes" },
        author: { whole: false, unset: "none" },
        count: { ...half, label: "Mazes" },
        difficulty: { ...half, kind: "menu", choices, unset: "Any" },
        paper: { ...half, unset: "letter, a4, 6x9" },
        "per-page": { label: "Mazes a page", unset: "" },
        answers: { unset: "" },
        "answers-per-page": { label: "Answers a page", unset: "" },
        worksheet: {},
      },
    },
    {
      title: "Mazes",
      fields: {
        grid: { label: "Grids", unset: "square" },
        shape: { label: "Shapes", unset: "none" },
        generator: { choices: app.catalogue.generators },
        seed: half,
        size: { ...half, unset: "to fill the page" },
        braid: {},
        weave: {},
      },
    },
    { title: "Front pages", fields: { subtitle: {}, copyright: {} } },
    { title: "Lines", fields: { look: {}, joins: {}, marks: {}, "wall-width": half } },
    ATTACHMENT_GROUP,
  ];
}

export function setUpBook(app: App): void {
  const dialog = byId("book", HTMLDialogElement);
  const [slider, progress] = [
    byId("page-slider", HTMLInputElement),
    byId("book-progress", HTMLProgressElement),
  ];
  const previewer = new Engine();
  const attachments: Attachments = {};
  const shared = app.catalogue.recipe.filter(({ key }) =>
    ["generator", "seed", "size", "braid", "weave"].includes(key),
  );
  const form: Form = new Form(part("book-fields"), [...app.catalogue.book, ...shared], groups(app), (key) =>
    attach(app, form, attachments, key, plan),
  );
  const begin = (engine: Engine): Promise<number> =>
    engine.call("beginBook", form.fragment(ATTACHMENT_KEYS), attachments);
  let [page, pages, isDrawing] = [FIRST_SHOWN, 0, false];

  const saver = new Saver("book", async (maker) => {
    Object.assign(progress, { value: 0, hidden: false });
    try {
      await begin(maker);
      while (progress.value < 1) progress.value = await maker.call("stepBook");
      return await maker.call("finishBook");
    } finally {
      progress.hidden = true;
    }
  });

  const previewing = (work: () => Promise<void>): void =>
    void attempt(work, (message) => {
      showImage(byId("book-preview", HTMLImageElement), undefined);
      saver.say(message, true);
    });

  /** Pages that are passed over while one is being drawn are not drawn at all. */
  function turn(to: number): void {
    if (pages === 0) return;
    page = clamp(to, 1, pages);
    Object.assign(slider, { max: pages, value: page });
    setText(part("page-number"), `${page} of ${pages}`);
    if (isDrawing) return;
    isDrawing = true;
    const drawn = page;
    previewing(async () => {
      const svg = await previewer.call("bookPage", drawn - 1).finally(() => {
        isDrawing = false;
      });
      showImage(byId("book-preview", HTMLImageElement), new Blob([svg], { type: "image/svg+xml" }));
      if (page !== drawn) turn(page);
    });
  }

  function plan(): void {
    previewer.interrupt();
    pages = 0;
    previewing(async () => {
      pages = await begin(previewer);
      saver.say("");
      turn(page);
    });
  }

  for (const [key, value] of Object.entries({ count: "20", difficulty: "easy..expert", seed: randomSeed() }))
    form.set(key, value);
  button("page-back", () => turn(page - 1));
  button("page-forward", () => turn(page + 1));
  slider.addEventListener("input", () => turn(slider.valueAsNumber));
  button("show-book", () => {
    dialog.showModal();
    plan();
  });
  dialog.addEventListener("close", () => previewer.stop());
}
