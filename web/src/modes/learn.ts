/** The running algorithm in words and pseudo-code, with its counters. */
import type { App } from "../app.ts";
import { without } from "../doc.ts";
import { button, figures, grouped, make, part, render, setPressed, setText } from "../dom.ts";
import { Field } from "../panels/field.ts";
import { bind } from "../panels/form.ts";
import { carveWith, hasOwnSize } from "../panels/generator.ts";
import { OUTLINE_KEYS } from "../panels/mask.ts";
import { offerRecorded, solverChoices } from "../panels/solver.ts";
import { setUpStrips } from "../panels/strips.ts";
import type { Stage } from "../stage/stage.ts";
import type { About, Teaching } from "../types.ts";
import { offerTerrain } from "./example.ts";
import { Inspect } from "./inspect.ts";

/** A maze of about this many cells is carved in half a minute, and has room for its numbers. */
const LESSON_CELLS = 60;
/** The keys that would not suit such a maze. */
const NEED_ROOM = ["start", "goal", ...OUTLINE_KEYS, "difficulty", "rooms", "levels"];

export class Learn extends Inspect {
  #generator: Field;
  #solver: Field;

  constructor(app: App, stage: Stage) {
    super(app, stage);
    const { generators } = app.catalogue;
    this.#generator = new Field(
      { key: "generator", label: "Generator", kind: "menu", choices: generators },
      (generator) => carveWith(app, generator),
    );
    this.#solver = new Field(
      { key: "solver", label: "Solver", kind: "menu", choices: solverChoices(app) },
      (solver) => app.change({ solver }, "solving"),
    );
    part("lesson-picker").append(bind(app, this.#generator).element, bind(app, this.#solver).element);
    button("learn-carving", () => stage.player.seek(0));
    button("learn-solving", () => stage.player.goToSolving());
    button("lesson-shrink", () => this.#shrink());
    offerTerrain(app, "learn-terrain", { solver: "dijkstra" });
    setUpStrips(app);
    app.on("described", (about) => offerRecorded(this.#solver, about));
    app.on("framed", ({ teaching }, about) => teaching && this.#show(teaching, about));
  }

  #shrink(): void {
    const { app } = this;
    app.attempt(async () => {
      const size = await app.engine.call(
        "sizeFor",
        app.value("grid"),
        LESSON_CELLS,
        app.room(app.doc).aspect,
      );
      app.carve({ size, ...without(NEED_ROOM) });
    });
  }

  #show(teaching: Teaching, { custom, cells, genetic, unused }: About): void {
    // A genetic solver takes few steps on any maze, and its plot needs the room.
    const isLong = cells > 2.5 * LESSON_CELLS && !(genetic && teaching.solving);
    part("lesson-offer").hidden = custom || !isLong || hasOwnSize(this.app, this.app.value("generator"));
    part("lesson-choice").hidden = custom;
    setPressed(part("learn-carving"), !teaching.solving);
    setPressed(part("learn-solving"), teaching.solving);
    this.#generator.element.hidden = teaching.solving || custom;
    this.#solver.element.hidden = !teaching.solving || unused.includes("solver");
    setText(part("lesson-title"), teaching.title);
    setText(part("lesson-words"), teaching.words);
    const code = part("lesson-code");
    render(code, teaching.code, (lines) => lines.map(codeLine));
    for (const [index, line] of [...code.children].entries())
      line.ariaCurrent = index === teaching.line ? "step" : null;
    render(part("counters"), teaching.counters, (counters) =>
      figures(counters.map(([name, count]) => [name, grouped(count)])),
    );
  }
}

/** The indent is padding, so that a line that wraps keeps it. */
function codeLine(text: string): HTMLElement {
  const line = make("li", {}, text.trimStart());
  line.style.setProperty("--indent", String(text.length - text.trimStart().length));
  return line;
}
