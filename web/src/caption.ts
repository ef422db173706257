/** The words round the maze: the status, the legend, notices, and what a pointed cell says. */
import type { App } from "./app.ts";
import { button, clamp, make, part, render, sentence, setText, speak } from "./dom.ts";
import type { Stage } from "./stage/stage.ts";
import type { LegendEntry, State } from "./types.ts";

export class Caption {
  /** A mode may put the engine's status in its own words. */
  wording = (state: State): string => state.status;
  #status = part("status");
  /** A refusal stays until the user moves on. */
  #refused = false;

  constructor(
    app: App,
    readonly stage: Stage,
  ) {
    app.on("opening", () => this.say("Working…"));
    app.on("described", () => {
      this.#refused = false;
    });
    app.on("refused", (message) => this.say(sentence(message), true));
    // Turning back to the maze shows that it has been read.
    for (const type of ["pointerdown", "keydown"]) {
      document.addEventListener(type, ({ target }) => {
        const isBack = target instanceof Element && target.closest("#stage, #transport, #game");
        if (isBack || (type === "keydown" && target === document.body)) this.#refused = false;
      });
    }
    app.on("framed", (state) => this.#show(state));

    let noted = "";
    app.on("opened", ({ notes }) => {
      const text = notes.map((note) => sentence(note).replace(/\.?$/, ".")).join(" ");
      this.#notify(text === noted ? "" : text, false);
      noted = text;
    });
    app.on("replaced", () => this.#notify("A new maze has taken the place of yours.", true));
    button("notice-undo", () => app.undo());
    button("notice-close", () => this.#notify("", false));
  }

  /** Says something in the status, in place of any refusal. */
  say(text: string, refused = false): void {
    this.#refused = refused;
    setText(this.#status, text);
    this.#status.classList.toggle("error", this.#refused);
  }

  #notify(text: string, undoable: boolean): void {
    part("notice").hidden = text === "";
    part("notice-undo").hidden = !undoable;
    setText(part("notice-text"), text);
    if (text) speak(text);
  }

  #show(state: State): void {
    if (!this.#refused) this.say(this.wording(state));
    render(part("legend"), state.legend, (legend) => legend.map(legendItem));
    if (state.spoken !== undefined) speak(state.spoken);

    const bubble = part("pointed");
    bubble.hidden = !state.pointed;
    if (!state.pointed) return;
    setText(bubble, state.pointed.words);
    const { camera } = this.stage;
    const { x, y } = camera.toCanvas(state.pointed.at);
    const gap = camera.scale * 0.6 + 10;
    const below = y - gap < bubble.offsetHeight;
    bubble.style.left = `${clamp(x - bubble.offsetWidth / 2, 4, camera.canvas.width - bubble.offsetWidth)}px`;
    bubble.style.top = `${below ? y + gap : y - gap - bubble.offsetHeight}px`;
  }
}

function legendItem({ ink, sign, label }: LegendEntry): HTMLElement {
  const swatch = make("span", { className: `swatch ${sign}` });
  swatch.style.setProperty("--ink", `var(--${ink})`);
  return make("li", {}, swatch, label);
}
