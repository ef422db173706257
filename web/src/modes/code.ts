/** Code of one's own. All but this is set up when a link or a tab first calls for it. */
import type { App } from "../app.ts";
import { loadKit } from "../code/load-kit.ts";
import { textBeforeReload } from "../code/reload.ts";
import type { Draft } from "../code/shelf.ts";
import { Workshop } from "../code/workshop.ts";
import { button, part } from "../dom.ts";
import type { Stage } from "../stage/stage.ts";
import { Inspect } from "./inspect.ts";

export class Code extends Inspect {
  #workshop: Workshop | undefined;
  /** What the last link to be followed held, until the editor has it. */
  #linked: Draft = { text: "", expect: "" };

  constructor(app: App, stage: Stage) {
    super(app, stage);
    for (const id of ["code-run", "race-run"]) button(id, () => this.#withWorkshop((it) => it.run()));
    button("race-read", () => app.change({ mode: "code" }));
    app.on("framed", (_, { mode, takes_code, judgement }) => {
      part("race-waiting").hidden = mode !== "race" || !takes_code || Boolean(judgement) || this.isAwaited;
    });
    app.on("opened", (about, _, isLink) => {
      if (isLink) {
        this.#workshop?.distrust();
        this.#linked = { text: textBeforeReload() ?? app.value("code"), expect: app.value("expect") };
      }
      if (about.takes_code || this.#workshop) this.#withWorkshop((it) => it.opened(app.about ?? about));
    });
  }

  /** Whether the code is running, and the stage has nothing of it to show yet. */
  get isAwaited(): boolean {
    const { about } = this.app;
    return Boolean(this.#workshop?.isBusy && about?.takes_code && !about.judgement);
  }

  #withWorkshop(action: (workshop: Workshop) => void): void {
    this.app.attempt(async () => {
      const workshop = this.#workshop ?? (await this.#setUp());
      const linked = this.#linked;
      this.#linked = { text: "", expect: "" };
      workshop.desk.follow(linked);
      action(workshop);
    });
  }

  async #setUp(): Promise<Workshop> {
    const kit = await loadKit();
    this.#workshop ??= new Workshop(this.app, kit);
    return this.#workshop;
  }
}
